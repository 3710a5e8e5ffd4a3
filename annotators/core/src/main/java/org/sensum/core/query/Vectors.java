package org.sensum.core.query;

/** Operations on dense vectors of equal length. */
public final class Vectors {
  private Vectors() {}

  /** Four partial sums let the processor overlap the additions, in a fixed order. */
  public static float computeDotProduct(float[] left, float[] right) {
    float sum0 = 0;
    float sum1 = 0;
    float sum2 = 0;
    float sum3 = 0;
    int i = 0;
    for (; i + 3 < left.length; i += 4) {
      sum0 += left[i] * right[i];
      sum1 += left[i + 1] * right[i + 1];
      sum2 += left[i + 2] * right[i + 2];
      sum3 += left[i + 3] * right[i + 3];
    }
    for (; i < left.length; i++) {
      sum0 += left[i] * right[i];
    }
    return sum0 + sum1 + sum2 + sum3;
  }

  /** Adds {@code factor * addend} to {@code target}. */
  public static void addScaled(float[] target, double factor, float[] addend) {
    float scale = (float) factor;
    for (int i = 0; i < addend.length; i++) {
      target[i] += scale * addend[i];
    }
  }

  /** Scales {@code vector} in place to length 1, unless it is zero, and returns it. */
  public static float[] normalize(float[] vector) {
    float length = (float) Math.sqrt(computeDotProduct(vector, vector));
    for (int i = 0; i < vector.length && length > 0; i++) {
      vector[i] /= length;
    }
    return vector;
  }
}
