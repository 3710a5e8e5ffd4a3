package org.sensum.io.directory;

import java.io.IOException;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.IoErrorMessages;

/** An error of the output target, such as a full disk. Unlike a task's error, it ends the batch. */
public final class OutputException extends SensumException {
  private static final long serialVersionUID = 1;

  /**
   * Creates the exception.
   *
   * @param target the path or stream that was written to
   * @param cause the I/O error
   */
  public OutputException(Object target, IOException cause) {
    super("cannot write to " + target + ": " + IoErrorMessages.describe(cause), cause);
  }
}
