package org.sensum.io.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.sensum.core.task.Task;

/** An open input as a {@link DocumentParser} sees it. */
public final class InputSource {
  private final InputFile file;
  private final InputStream stream;
  private final int maxBytes;
  private final ReadOptions options;

  InputSource(InputFile file, InputStream stream, int maxBytes, ReadOptions options) {
    this.file = file;
    this.stream = stream;
    this.maxBytes = maxBytes;
    this.options = options;
  }

  /**
   * Names the input.
   *
   * @return the path as it was given, or {@code -} for standard input
   */
  public String id() {
    return file.id();
  }

  /**
   * Gives access to the user's options.
   *
   * @return the options of this run
   */
  public ReadOptions options() {
    return options;
  }

  /**
   * Gives access to a file of records, whose total size is unlimited. The parser must limit each
   * record to {@link Limits#MAX_TEXT_BYTES}.
   *
   * @return the decompressed bytes
   */
  public InputStream stream() {
    return stream;
  }

  /**
   * Reads the whole file on the calling thread.
   *
   * @return the decompressed bytes
   * @throws IOException if the file cannot be read
   * @throws org.sensum.core.SensumException if it exceeds the size limit of its format
   */
  public byte[] readBytes() throws IOException {
    return Limits.readBounded(stream, maxBytes);
  }

  /**
   * Defers reading and parsing a file that is one task.
   *
   * @param parser converts the decompressed bytes, which are within the format's size limit
   * @return the one pending task
   * @throws IOException if the input is a pipe, which is read at once, and reading fails
   */
  public Stream<PendingInput> deferBytes(IOFunction<byte[], Task> parser) throws IOException {
    // A regular file is reopened by the worker thread, so that queued inputs use no memory.
    byte[] piped = file.isRegularFile() ? null : readBytes();
    Callable<byte[]> content = piped == null ? this::rereadBytes : () -> piped;
    return Stream.of(() -> InputErrors.catchFailure(id(), () -> parser.apply(content.call())));
  }

  /**
   * Defers reading, decoding and parsing a text file that is one task.
   *
   * @param parser converts the text, which is within the task limits
   * @return the one pending task
   * @throws IOException if the input is a pipe, which is read at once, and reading fails
   */
  public Stream<PendingInput> deferText(Function<String, Task> parser) throws IOException {
    return deferBytes(bytes -> {
      String text = decodeText(bytes);
      new Limits.TextCounter().addText(text);
      return parser.apply(text);
    });
  }

  /**
   * Decodes text in the encoding of the options, or else in the detected one.
   *
   * @param bytes the encoded text
   * @return the text, without a byte-order mark
   */
  public String decodeText(byte[] bytes) {
    return TextDecoder.decodeText(bytes, options.encoding());
  }

  private byte[] rereadBytes() throws IOException {
    if (file.path() != null && Files.size(file.path()) > maxBytes) {
      throw Limits.createSizeError(maxBytes);
    }
    try (InputStream in = file.openStream()) {
      return Limits.readBounded(in, maxBytes);
    }
  }
}
