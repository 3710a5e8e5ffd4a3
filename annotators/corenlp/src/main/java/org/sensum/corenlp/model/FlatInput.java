// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.model;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.sensum.core.serialization.ModelLoader;

/** Reads what {@link FlatOutput} wrote, by bulk copies: that is why a model loads at once. */
public final class FlatInput {
  private static final int LONGEST_ARRAY = 1 << 23;

  private final CheckedInputStream in;
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(LITTLE_ENDIAN);

  /** Builds a model from its arrays. */
  @FunctionalInterface
  public interface Reader<T> {
    T read(FlatInput in) throws IOException;
  }

  private interface Copy {
    void into(int offset, int count);
  }

  private FlatInput(InputStream in) {
    this.in = new CheckedInputStream(in, new CRC32());
  }

  /** Creates the loader of a model that the build converted. */
  public static <T> ModelLoader<T> createLoader(String name, Class<T> type, Reader<T> reader) {
    return new ModelLoader<>(name, type, bytes -> read(bytes, reader));
  }

  static <T> T read(InputStream bytes, Reader<T> reader) throws IOException {
    FlatInput input = new FlatInput(bytes);
    if (input.number() != FlatOutput.VERSION) {
      throw new IOException("it was made by another version of Sensum");
    }
    T model = reader.read(input);
    int checksum = (int) input.in.getChecksum().getValue();
    if (input.number() != checksum) {
      throw damaged();
    }
    return model;
  }

  public int number() throws IOException {
    fill(Integer.BYTES);
    return buffer.getInt(0);
  }

  public int[] ints() throws IOException {
    int[] values = new int[length()];
    copy(values.length, Integer.BYTES, (at, count) -> buffer.asIntBuffer().get(values, at, count));
    return values;
  }

  public long[] longs() throws IOException {
    long[] values = new long[length()];
    copy(values.length, Long.BYTES, (at, count) -> buffer.asLongBuffer().get(values, at, count));
    return values;
  }

  public float[] floats() throws IOException {
    float[] values = new float[length()];
    copy(values.length, Float.BYTES, (at, count) -> buffer.asFloatBuffer().get(values, at, count));
    return values;
  }

  public double[] doubles() throws IOException {
    double[] values = new double[length()];
    copy(
        values.length, Double.BYTES, (at, count) -> buffer.asDoubleBuffer().get(values, at, count));
    return values;
  }

  public float[][] matrix() throws IOException {
    float[][] rows = new float[length()][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = floats();
    }
    return rows;
  }

  public List<String> names() throws IOException {
    return new String(in.readNBytes(length()), UTF_8).lines().toList();
  }

  private int length() throws IOException {
    int length = number();
    if (length < 0 || length > LONGEST_ARRAY) {
      throw damaged();
    }
    return length;
  }

  private void copy(int length, int width, Copy copy) throws IOException {
    int step = buffer.capacity() / width;
    for (int at = 0; at < length; at += step) {
      int count = Math.min(step, length - at);
      fill(count * width);
      copy.into(at, count);
    }
  }

  private void fill(int bytes) throws IOException {
    if (in.readNBytes(buffer.array(), 0, bytes) < bytes) {
      throw damaged();
    }
  }

  private static IOException damaged() {
    return new IOException("it is damaged");
  }
}
