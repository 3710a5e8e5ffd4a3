package org.sensum.io.write;

import java.util.function.Consumer;
import org.apache.uima.resource.ResourceManager;
import org.apache.uima.resource.impl.ResourceManager_impl;

/** A resource manager that receives the notices of its writers about output file names. */
@SuppressWarnings({"unchecked", "overrides"}) // ResourceManager_impl has raw overrides.
public class NoticeResourceManager extends ResourceManager_impl {
  private final Consumer<String> noticeHandler;

  /**
   * Creates a manager without resources.
   *
   * @param classSource the manager whose extension class loader is used
   * @param noticeHandler receives each notice, from any thread
   */
  @SuppressWarnings("this-escape") // The setter only stores the loader.
  public NoticeResourceManager(ResourceManager classSource, Consumer<String> noticeHandler) {
    this.noticeHandler = noticeHandler;
    if (classSource.getExtensionClassLoader() != null) {
      setExtensionClassLoader(classSource.getExtensionClassLoader(), true);
    }
  }

  final void reportNotice(String notice) {
    noticeHandler.accept(notice);
  }
}
