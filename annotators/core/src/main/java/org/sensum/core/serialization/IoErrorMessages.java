package org.sensum.core.serialization;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.sensum.core.SensumException;

/** Messages for I/O exceptions, whose own message is often only a path, or null. */
public final class IoErrorMessages {
  private IoErrorMessages() {}

  /**
   * Describes an I/O error.
   *
   * @param exception the error
   * @return its cause, to follow the path in a message
   */
  public static String describe(IOException exception) {
    return switch (exception) {
      case NoSuchFileException _ -> "no such file";
      case AccessDeniedException _ -> "permission denied";
      case FileAlreadyExistsException e -> "file already exists: " + e.getFile();
      case EOFException _ -> "unexpected end of file";
      case FileSystemException e when e.getReason() != null -> e.getReason();
      default -> SensumException.findMessage(exception);
    };
  }
}
