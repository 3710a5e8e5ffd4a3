package org.sensum.runner;

import org.apache.uima.UIMAException;
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.SensumException;

/** Error messages for failed pipeline initialization. */
public final class InitializationErrors {
  private InitializationErrors() {}

  /**
   * Formats an initialization error.
   *
   * @param exception the exception that UIMA threw
   * @return a one-line message, prefixed with the annotator class unless the cause is a {@link
   *     SensumException}
   */
  public static String describe(UIMAException exception) {
    String classPrefix = "";
    for (Throwable cause = exception; cause != null; cause = cause.getCause()) {
      if (cause instanceof SensumException) {
        return SensumException.findMessage(cause);
      }
      if (cause.getCause() instanceof ClassNotFoundException) {
        return String.valueOf(cause.getMessage());
      }
      if (cause instanceof ResourceInitializationException failure
          && ResourceInitializationException.ANNOTATOR_INITIALIZATION_FAILED.equals(
              failure.getMessageKey())) {
        classPrefix = failure.getArguments()[0] + ": ";
      }
    }
    return classPrefix + SensumException.findMessage(exception);
  }
}
