package org.sensum.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.uima.UIMAFramework;
import org.apache.uima.resource.ResourceManager;
import org.sensum.core.SensumException;

/** Makes a user's jars visible to UIMA, and to the threads that start while it is open. */
final class ExtraJars implements AutoCloseable {
  private final ClassLoader previousLoader = Thread.currentThread().getContextClassLoader();
  private final URLClassLoader loader;

  ExtraJars(List<Path> jars) {
    loader =
        new URLClassLoader(jars.stream().map(ExtraJars::toUrl).toArray(URL[]::new), previousLoader);
    // uimaFIT and DKPro Core look for resources here.
    Thread.currentThread().setContextClassLoader(loader);
  }

  ResourceManager createResourceManager() {
    ResourceManager resourceManager = UIMAFramework.newDefaultResourceManager();
    resourceManager.setExtensionClassLoader(loader, true);
    return resourceManager;
  }

  @Override
  public void close() {
    Thread.currentThread().setContextClassLoader(previousLoader);
    try {
      loader.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static URL toUrl(Path jar) {
    if (!Files.exists(jar)) {
      throw new SensumException("cannot read --jar " + jar + ": no such file");
    }
    try {
      return jar.toUri().toURL();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
