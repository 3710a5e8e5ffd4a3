package org.sensum.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Turns a write error into an unchecked exception, which PrintStream and PrintWriter propagate. */
final class StandardOutput extends OutputStream {
  /** Standard output is not writable. */
  static final class WriteException extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    WriteException(IOException cause) {
      super("cannot write to standard output: " + cause.getMessage(), cause);
    }

    /** Returns whether the reader, such as {@code head}, closed the pipe. */
    boolean isBrokenPipe() {
      return String.valueOf(getMessage()).endsWith("Broken pipe");
    }
  }

  private final OutputStream out;

  StandardOutput(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      throw new WriteException(e);
    }
  }
}
