// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.model;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/** Writes a model as a version, a row of arrays and a checksum, for {@link FlatInput}. */
public final class FlatOutput {
  /** To be raised with any change to the layout of a model or to {@link PolynomialHash}. */
  public static final int VERSION = 1;

  private final CheckedOutputStream out;

  public FlatOutput(OutputStream out) throws IOException {
    this.out = new CheckedOutputStream(out, new CRC32());
    number(VERSION);
  }

  public void number(int value) throws IOException {
    out.write(buffer(Integer.BYTES).putInt(value).array());
  }

  public void ints(int[] values) throws IOException {
    ByteBuffer bytes = buffer(values.length * Integer.BYTES);
    bytes.asIntBuffer().put(values);
    array(values.length, bytes);
  }

  public void longs(long[] values) throws IOException {
    ByteBuffer bytes = buffer(values.length * Long.BYTES);
    bytes.asLongBuffer().put(values);
    array(values.length, bytes);
  }

  public void floats(float[] values) throws IOException {
    ByteBuffer bytes = buffer(values.length * Float.BYTES);
    bytes.asFloatBuffer().put(values);
    array(values.length, bytes);
  }

  public void doubles(double[] values) throws IOException {
    ByteBuffer bytes = buffer(values.length * Double.BYTES);
    bytes.asDoubleBuffer().put(values);
    array(values.length, bytes);
  }

  public void matrix(float[][] rows) throws IOException {
    number(rows.length);
    for (float[] row : rows) {
      floats(row);
    }
  }

  public void names(List<String> names) throws IOException {
    byte[] lines = String.join("\n", names).getBytes(UTF_8);
    array(lines.length, ByteBuffer.wrap(lines));
  }

  public void finish() throws IOException {
    number((int) out.getChecksum().getValue());
  }

  private void array(int length, ByteBuffer bytes) throws IOException {
    number(length);
    out.write(bytes.array(), bytes.arrayOffset(), bytes.capacity());
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(LITTLE_ENDIAN);
  }
}
