package org.sensum.io.read;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;

/** Decompresses gzip, xz and bzip2, which it detects by their magic numbers. */
public final class Decompressor {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int MAGIC_BYTES = 6;
  private static final int MAX_XZ_MEMORY_KIB = 256 << 10;

  private Decompressor() {}

  /**
   * Wraps a stream that may be compressed. Concatenated members are read as one stream.
   *
   * @param raw the file's bytes; closed with the result, or at once if this method throws
   * @return a buffered stream of the decompressed bytes, which supports {@code mark}
   * @throws IOException if {@code raw} cannot be read or has a corrupt header
   */
  public static InputStream decompress(InputStream raw) throws IOException {
    InputStream in = new BufferedInputStream(raw, BUFFER_BYTES);
    try {
      // A line of JSON in a pipe may be shorter than a magic number, none of which has a line feed.
      byte[] magic = peekLine(in, MAGIC_BYTES);
      if (GzipCompressorInputStream.matches(magic, magic.length)) {
        in =
            GzipCompressorInputStream.builder()
                .setInputStream(in)
                .setDecompressConcatenated(true)
                .get();
      } else if (XZCompressorInputStream.matches(magic, magic.length)) {
        in =
            XZCompressorInputStream.builder()
                .setInputStream(in)
                .setDecompressConcatenated(true)
                .setMemoryLimitKiB(MAX_XZ_MEMORY_KIB)
                .get();
      } else if (BZip2CompressorInputStream.matches(magic, magic.length)) {
        in = new BZip2CompressorInputStream(in, /* decompressConcatenated= */ true);
      }
      return in.markSupported() ? in : new BufferedInputStream(in, BUFFER_BYTES);
    } catch (IOException e) {
      raw.close();
      throw e;
    }
  }

  /**
   * Removes the extension of a compression format.
   *
   * @param fileName a file name
   * @return {@code fileName} without a final .gz, .xz or .bz2
   */
  public static String stripExtension(String fileName) {
    return fileName.replaceFirst("(?i)\\.(?:gz|xz|bz2)$", "");
  }

  static byte[] peekBytes(InputStream in, int byteCount) throws IOException {
    in.mark(byteCount);
    byte[] head = in.readNBytes(byteCount);
    in.reset();
    return head;
  }

  /**
   * Peeks through the line feed of the first line that is not blank, or {@code maxByteCount} bytes.
   */
  static byte[] peekLine(InputStream in, int maxByteCount) throws IOException {
    in.mark(maxByteCount);
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    boolean isBlank = true;
    for (int next; line.size() < maxByteCount && (next = in.read()) >= 0; ) {
      line.write(next);
      if (next == '\n' && !isBlank) {
        break;
      }
      isBlank &= next <= ' ';
    }
    in.reset();
    return line.toByteArray();
  }
}
