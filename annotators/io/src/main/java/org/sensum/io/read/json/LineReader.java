package org.sensum.io.read.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import org.sensum.io.read.Limits;
import org.sensum.io.read.TextDecoder;

/** Splits a stream into lines of bounded length, and leaves their decoding to the caller. */
final class LineReader {
  private final Reader reader;
  private final @Nullable Charset encoding;

  /** Except in UTF-16 and UTF-32, lines are split as bytes, each stored in one char. */
  private final boolean linesAreBytes;

  private final char[] buffer = new char[1 << 16];
  private int position;
  private int bufferLength;
  private char previousTerminator;
  private boolean endOfInput;

  LineReader(InputStream in, @Nullable Charset encoding) throws IOException {
    this.encoding = encoding;
    BOMInputStream bomStream =
        BOMInputStream.builder().setInputStream(in).setByteOrderMarks(UTF_16LE, UTF_16BE).get();
    Charset charset =
        bomStream.hasBOM() ? Charset.forName(bomStream.getBOMCharsetName()) : encoding;
    Charset wideCharset =
        charset != null && charset.name().matches("UTF-(16|32).*") ? charset : null;
    linesAreBytes = wideCharset == null;
    reader = new InputStreamReader(bomStream, wideCharset == null ? ISO_8859_1 : wideCharset);
  }

  boolean hasMoreLines() {
    return !endOfInput;
  }

  void stopReading() {
    endOfInput = true;
  }

  /** Decodes a result of {@link #readLine}. Thread-safe. */
  String decodeLine(String line) {
    return linesAreBytes ? TextDecoder.decodeText(line.getBytes(ISO_8859_1), encoding) : line;
  }

  /** Truncates an oversized line to a length that still exceeds {@link Limits#MAX_TEXT_BYTES}. */
  String readLine() throws IOException {
    StringBuilder line = new StringBuilder();
    long length = 0;
    while (position < bufferLength || fillBuffer()) {
      if (previousTerminator == '\r' && buffer[position] == '\n') {
        position++;
      }
      previousTerminator = 0;
      int start = position;
      while (position < bufferLength && buffer[position] != '\n' && buffer[position] != '\r') {
        position++;
      }
      if (length <= Limits.MAX_TEXT_BYTES) {
        line.append(buffer, start, position - start);
      }
      length += position - start;
      if (length > Limits.MAX_BINARY_BYTES) {
        // Do not scan for the end of the line: a compressed file can expand to terabytes.
        throw Limits.createSizeError(Limits.MAX_TEXT_BYTES);
      }
      if (position < bufferLength) {
        previousTerminator = buffer[position++];
        break;
      }
    }
    return line.toString();
  }

  private boolean fillBuffer() throws IOException {
    position = 0;
    bufferLength = reader.read(buffer);
    endOfInput = bufferLength < 0;
    return !endOfInput;
  }
}
