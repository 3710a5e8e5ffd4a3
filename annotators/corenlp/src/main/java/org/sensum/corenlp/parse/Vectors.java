// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.parse;

/**
 * The parser's arithmetic, in loops that the JIT turns into vector instructions: whole arrays, one
 * index, no running sum.
 */
final class Vectors {
  private Vectors() {}

  /** Adds the first {@code count} rows to the sum. */
  static void addRows(float[] sum, float[][] rows, int count) {
    int i = 0;
    for (; i + 3 < count; i += 4) {
      add(sum, rows[i], rows[i + 1], rows[i + 2], rows[i + 3]);
    }
    for (; i < count; i++) {
      add(sum, 1, rows[i]);
    }
  }

  /** Adds to the sum each factor times a row, from the row {@code first} on. */
  static void addProduct(float[] sum, float[] factors, float[][] rows, int first) {
    addProducts(new float[][] {sum}, new float[][] {factors}, rows, first);
  }

  /**
   * Does {@link #addProduct} for each pair of {@code sums} and {@code factors}, in one pass over
   * {@code rows}, which are too large for the CPU cache.
   */
  static void addProducts(float[][] sums, float[][] factors, float[][] rows, int first) {
    int rowCount = factors.length == 0 ? 0 : factors[0].length;
    int i = 0;
    for (; i + 3 < rowCount; i += 4) {
      for (int k = 0; k < sums.length; k++) {
        addFour(sums[k], factors[k], i, rows, first + i);
      }
    }
    for (; i < rowCount; i++) {
      for (int k = 0; k < sums.length; k++) {
        add(sums[k], factors[k][i], rows[first + i]);
      }
    }
  }

  static void cube(float[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = values[i] * values[i] * values[i];
    }
  }

  private static void add(float[] sum, float[] a, float[] b, float[] c, float[] d) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += (a[i] + b[i]) + (c[i] + d[i]);
    }
  }

  private static void add(float[] sum, float factor, float[] row) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * row[i];
    }
  }

  private static void addFour(float[] sum, float[] factors, int factor, float[][] rows, int row) {
    float p = factors[factor];
    float q = factors[factor + 1];
    float r = factors[factor + 2];
    float s = factors[factor + 3];
    float[] a = rows[row];
    float[] b = rows[row + 1];
    float[] c = rows[row + 2];
    float[] d = rows[row + 3];
    for (int i = 0; i < sum.length; i++) {
      sum[i] += (p * a[i] + q * b[i]) + (r * c[i] + s * d[i]);
    }
  }
}
