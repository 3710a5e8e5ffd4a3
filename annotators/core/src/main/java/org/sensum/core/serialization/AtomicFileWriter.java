package org.sensum.core.serialization;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.sensum.core.SensumException;

/** Writes a file atomically. */
public final class AtomicFileWriter {
  /** The bytes of a file. */
  @FunctionalInterface
  public interface Content {
    /**
     * Writes the bytes.
     *
     * @param out the target, which may be closed
     * @throws IOException if writing fails
     */
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFileWriter() {}

  /**
   * Writes a hidden temporary file in the target's directory, and renames it.
   *
   * @param target the file to create or replace; missing parent directories are created
   * @param content its bytes
   */
  public static void write(Path target, Content content) {
    Path temporaryFile =
        target
            .toAbsolutePath()
            .resolveSibling(".sensum-%x.partial".formatted(ThreadLocalRandom.current().nextLong()));
    try {
      Files.createDirectories(temporaryFile.getParent());
      try {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(temporaryFile))) {
          content.writeTo(out);
        }
        Files.move(temporaryFile, target, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(temporaryFile);
      }
    } catch (IOException e) {
      throw new SensumException("cannot write " + target + ": " + IoErrorMessages.describe(e), e);
    }
  }
}
