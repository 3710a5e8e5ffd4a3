package org.sensum.core.serialization;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;

/**
 * Loads one kind of model from a location: a path, a {@code file:} or {@code jar:file:} URL, or a
 * resource name after {@code classpath:}, as in DKPro Core. It caches nothing; engines share models
 * through {@code org.sensum.engines.resources.ModelResource}.
 *
 * @param <T> the model's type
 * @param name the kind of model in error messages, such as "sense base"
 * @param type the model's class
 * @param decoder deserializes the model
 */
public record ModelLoader<T>(String name, Class<T> type, Decoder<T> decoder) {
  private static final String CLASSPATH_PREFIX = "classpath:";

  /**
   * Deserializes a thread-safe model.
   *
   * @param <T> the model's type
   */
  @FunctionalInterface
  public interface Decoder<T> {
    /**
     * Reads the model.
     *
     * @param in the model's bytes; the caller closes the stream
     * @return the model
     * @throws IOException if the bytes are unreadable or corrupt
     */
    T decode(InputStream in) throws IOException;
  }

  /**
   * Loads a model, resolving {@code classpath:} with the thread's context class loader.
   *
   * @param location a path, a file URL or a {@code classpath:} location
   * @return a new instance of the model
   * @throws SensumException if the model is missing or corrupt
   */
  public T load(String location) {
    return load(location, Thread.currentThread().getContextClassLoader());
  }

  /**
   * Loads a model.
   *
   * @param location a path, a file URL or a {@code classpath:} location
   * @param classLoaders searched in order for a {@code classpath:} location, before Sensum's own
   * @return a new instance of the model
   * @throws SensumException if the model is missing or corrupt
   */
  public T load(String location, @Nullable ClassLoader... classLoaders) {
    try (InputStream in = new BufferedInputStream(openStream(location, classLoaders), 1 << 16)) {
      return decoder.decode(in);
    } catch (IOException e) {
      throw new SensumException(
          "cannot read the " + name + " " + location + ": " + IoErrorMessages.describe(e), e);
    }
  }

  private static InputStream openStream(String location, @Nullable ClassLoader[] classLoaders)
      throws IOException {
    if (location.startsWith(CLASSPATH_PREFIX)) {
      String resourceName = location.substring(CLASSPATH_PREFIX.length()).replaceFirst("^/", "");
      for (ClassLoader classLoader : classLoaders) {
        InputStream in = classLoader == null ? null : classLoader.getResourceAsStream(resourceName);
        if (in != null) {
          return in;
        }
      }
      InputStream in = ModelLoader.class.getResourceAsStream("/" + resourceName);
      if (in == null) {
        throw new NoSuchFileException(location);
      }
      return in;
    }
    try {
      return location.startsWith("file:") || location.startsWith("jar:file:")
          ? URI.create(location.replace(" ", "%20")).toURL().openStream()
          : Files.newInputStream(Path.of(location));
    } catch (IllegalArgumentException e) {
      throw new IOException("invalid path or URL", e);
    }
  }
}
