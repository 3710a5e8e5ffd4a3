package org.sensum.io.read;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.IoErrorMessages;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.text.Whitespace;

/** Converts exceptions to failures, so that one invalid input does not end a batch. */
public final class InputErrors {
  private InputErrors() {}

  /**
   * Runs a parser.
   *
   * @param id the ID of the failure, if there is one
   * @param parser produces the input
   * @return the result of {@code parser}, or a failure that describes its exception
   */
  public static Input catchFailure(String id, Callable<Input> parser) {
    try {
      return parser.call();
    } catch (Exception | StackOverflowError | OutOfMemoryError | LinkageError e) {
      return createFailure(id, e);
    }
  }

  /**
   * Describes an exception.
   *
   * @param id the ID of the input
   * @param error what reading it threw
   * @return a failure with a one-line message
   */
  public static Failure createFailure(String id, Throwable error) {
    String message =
        switch (error) {
          case IOException e -> IoErrorMessages.describe(e);
          case UncheckedIOException e when e.getCause() != null ->
              IoErrorMessages.describe(e.getCause());
          case StackOverflowError _ -> "invalid file: elements are nested too deeply";
          case OutOfMemoryError _ ->
              "too large to read in the Java heap; raise it with SENSUM_OPTS=-Xmx";
          case LinkageError _ -> "cannot load the parser: " + error;
          default -> SensumException.findMessage(error);
        };
    return new Failure(id, Whitespace.normalizeWhitespace(message));
  }
}
