package org.sensum.core.serialization;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/**
 * The container format of stored models: a line with the format's name and version, then a gzip
 * stream of big-endian fields. The gzip checksum detects corruption.
 */
public record StoredFormat(String name, int version) {
  private static final int BUFFER_SIZE = 1 << 16;

  /** Writes the payload that follows the header line. */
  public interface PayloadWriter {
    void writeTo(DataOutputStream out) throws IOException;
  }

  public void write(OutputStream out, PayloadWriter fields) throws IOException {
    out.write((name + " " + version + "\n").getBytes(US_ASCII));
    try (DataOutputStream data =
        new DataOutputStream(
            new BufferedOutputStream(new GZIPOutputStream(out, BUFFER_SIZE), BUFFER_SIZE))) {
      fields.writeTo(data);
    }
  }

  /** Whether the path is a file that begins with this format's name. */
  public boolean isSavedAt(Path path) {
    // Reading the header would consume bytes of a pipe.
    if (!Files.isRegularFile(path)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(path)) {
      return readName(in);
    } catch (IOException e) {
      return false;
    }
  }

  private boolean readName(InputStream in) throws IOException {
    return new String(in.readNBytes(name.length() + 1), US_ASCII).equals(name + " ");
  }

  /**
   * Accepts every version up to {@link #version}. The parser signals invalid content with an {@link
   * IllegalArgumentException}.
   */
  public <T> T read(InputStream in, Function<ByteBuffer, T> parser) throws IOException {
    if (!readName(in)) {
      throw new IOException("not a " + name + " file");
    }
    try {
      int fileVersion = readVersion(in);
      if (fileVersion > version) {
        throw new IOException(
            "it has format version " + fileVersion + ", which needs a newer Sensum than this one");
      }
      require(fileVersion >= 1, "format version", fileVersion);
      try (InputStream fields = new GZIPInputStream(in, BUFFER_SIZE)) {
        return parser.apply(ByteBuffer.wrap(fields.readAllBytes()));
      }
    } catch (ZipException | BufferUnderflowException | IllegalArgumentException e) {
      IOException corrupt =
          new IOException(
              "corrupt %s file: %s"
                  .formatted(name, requireNonNullElse(e.getMessage(), "invalid payload")));
      // Suppressed and not chained, since messages are taken from the root cause.
      corrupt.addSuppressed(e);
      throw corrupt;
    }
  }

  private static int readVersion(InputStream in) throws IOException {
    StringBuilder digits = new StringBuilder();
    for (int c = in.read(); c != '\n'; c = in.read()) {
      if (c < 0) {
        throw new EOFException();
      }
      require(Character.isDigit(c) && digits.append((char) c).length() < 10, "version byte", c);
    }
    return Integer.parseInt(digits.toString());
  }

  /**
   * Rejects the file unless {@code valid}, with a message that names {@code field} and {@code
   * value}.
   */
  public static void require(boolean valid, String field, long value) {
    if (!valid) {
      throw new IllegalArgumentException(field + " out of range: " + value);
    }
  }

  public static void writeText(DataOutputStream out, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  public static String readText(ByteBuffer in) {
    byte[] bytes = new byte[readCount(in, 1)];
    in.get(bytes);
    return new String(bytes, UTF_8);
  }

  public static void writeInts(DataOutputStream out, int[] values) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Integer.BYTES);
    bytes.asIntBuffer().put(values);
    out.writeInt(values.length);
    out.write(bytes.array());
  }

  /** Reads an array whose values must be in [0, {@code bound}). */
  public static int[] readInts(ByteBuffer in, int bound) {
    int[] values = new int[readCount(in, Integer.BYTES)];
    in.asIntBuffer().get(values);
    in.position(in.position() + values.length * Integer.BYTES);
    for (int value : values) {
      require(value >= 0 && value < bound, "index", value);
    }
    return values;
  }

  public static void writeFloats(DataOutputStream out, float[] values) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES);
    bytes.asFloatBuffer().put(values);
    out.writeInt(values.length);
    out.write(bytes.array());
  }

  public static float[] readFloats(ByteBuffer in) {
    float[] values = new float[readCount(in, Float.BYTES)];
    in.asFloatBuffer().get(values);
    in.position(in.position() + values.length * Float.BYTES);
    return values;
  }

  /** Reads an element count, which must fit in the remaining bytes. */
  public static int readCount(ByteBuffer in, int elementSize) {
    int count = in.getInt();
    require(count >= 0 && count <= in.remaining() / elementSize, "element count", count);
    return count;
  }
}
