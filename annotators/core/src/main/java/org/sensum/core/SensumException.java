package org.sensum.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A user-correctable error. The CLI prints its one-line message without a stack trace. */
public class SensumException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * Creates an exception.
   *
   * @param message one line that names the parameter and the value
   */
  public SensumException(String message) {
    super(message);
  }

  /**
   * Creates an exception with a cause.
   *
   * @param message one line that names the parameter and the value
   * @param cause the underlying exception, or null
   */
  public SensumException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /**
   * Finds the message to show for an exception that a framework may have wrapped.
   *
   * @param error any exception
   * @return the message of the outermost {@code SensumException} in its chain, else of its root
   *     cause
   */
  public static String findMessage(Throwable error) {
    Throwable cause = error;
    while (!(cause instanceof SensumException) && cause.getCause() != null) {
      cause = cause.getCause();
    }
    return Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
  }
}
