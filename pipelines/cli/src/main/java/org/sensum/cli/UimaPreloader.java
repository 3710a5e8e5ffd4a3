package org.sensum.cli;

import java.lang.management.ManagementFactory;
import java.util.function.Supplier;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.CasCreationUtils;
import org.sensum.core.SensumException;
import org.sensum.runner.Descriptors;

/** Initializes UIMA and the JCas classes on another thread, to shorten start-up. */
final class UimaPreloader {
  private UimaPreloader() {}

  /**
   * Returns the result of {@code action} when the preloading has finished too. {@code action} must
   * not use UIMA, whose classes can deadlock if two threads initialize them.
   */
  static <T> T preloadDuring(Supplier<T> action) {
    Thread thread =
        Thread.ofPlatform()
            .name("sensum-uima-loader")
            // The pipeline repeats these steps, and reports their exceptions.
            .uncaughtExceptionHandler((_, _) -> {})
            .start(UimaPreloader::createCas);
    try {
      T result = action.get();
      // UIMA registers every engine with this server.
      ManagementFactory.getPlatformMBeanServer();
      return result;
    } finally {
      try {
        thread.join();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static void createCas() {
    try {
      CasCreationUtils.createCas(
          (TypeSystemDescription)
              Descriptors.read("org.sensum.type.Sensum", UIMAFramework.newDefaultResourceManager()),
          null,
          null);
    } catch (UIMAException e) {
      throw new SensumException("cannot create a CAS", e);
    }
  }
}
