package org.sensum.core.trees;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Array operations for feature computation. */
public final class ArrayMath {
  private ArrayMath() {}

  public static double[] tabulate(int size, IntToDoubleFunction value) {
    double[] values = new double[size];
    for (int i = 0; i < size; i++) {
      values[i] = value.applyAsDouble(i);
    }
    return values;
  }

  /** Returns the elements of {@code values} at {@code indexes}. */
  public static double[] gather(double[] values, int[] indexes) {
    double[] result = new double[indexes.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = values[indexes[i]];
    }
    return result;
  }

  /** Returns the elements of {@code values} at {@code indexes}. */
  public static double[] gather(int[] values, int[] indexes) {
    double[] result = new double[indexes.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = values[indexes[i]];
    }
    return result;
  }

  /** Returns each element of {@code values} divided by {@code divisor}. */
  public static double[] divide(double[] values, double divisor) {
    double[] result = new double[values.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = values[i] / divisor;
    }
    return result;
  }

  /** Returns the element-wise product of two arrays of equal length. */
  public static double[] multiply(double[] left, double[] right) {
    double[] result = new double[left.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = left[i] * right[i];
    }
    return result;
  }

  /** Returns the z-scores of {@code values}, or zeros if their variance is 0. */
  public static double[] standardize(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    double mean = sum / values.length;
    double squares = 0;
    for (double value : values) {
      squares += (value - mean) * (value - mean);
    }
    double deviation = Math.sqrt(squares / values.length);
    double[] scores = new double[values.length];
    for (int i = 0; i < scores.length && deviation > 1e-12; i++) {
      scores[i] = (values[i] - mean) / deviation;
    }
    return scores;
  }

  /** Returns the indexes of {@code values} in descending order of value. The sort is stable. */
  public static int[] argsortDescending(double[] values) {
    int[] order = new int[values.length];
    Arrays.setAll(order, i -> i);
    IntArrays.mergeSort(order, (a, b) -> Double.compare(values[b], values[a]));
    return order;
  }

  /** Returns the maximum of 0 and {@code values}. */
  public static double computeMaxOrZero(double[] values) {
    double maximum = 0;
    for (double value : values) {
      maximum = Math.max(maximum, value);
    }
    return maximum;
  }

  /** Sums the elements of {@code values} at {@code indexes}. */
  public static double sumAt(double[] values, int[] indexes) {
    double sum = 0;
    for (int index : indexes) {
      sum += values[index];
    }
    return sum;
  }

  /** Stores in {@code result} the sum of {@code vectors}, each multiplied by its coefficient. */
  public static void combineLinearly(float[] coefficients, float[][] vectors, float[] result) {
    Arrays.fill(result, 0);
    int index = 0;
    for (; index + 3 < coefficients.length; index += 4) {
      addFourVectors(coefficients, vectors, index, result);
    }
    for (; index < coefficients.length; index++) {
      float coefficient = coefficients[index];
      float[] vector = vectors[index];
      for (int i = 0; i < result.length; i++) {
        result[i] += coefficient * vector[i];
      }
    }
  }

  /** Adding four vectors in one loop saves three loads and stores of {@code result}. */
  private static void addFourVectors(
      float[] coefficients, float[][] vectors, int firstIndex, float[] result) {
    float factor0 = coefficients[firstIndex];
    float factor1 = coefficients[firstIndex + 1];
    float factor2 = coefficients[firstIndex + 2];
    float factor3 = coefficients[firstIndex + 3];
    float[] vector0 = vectors[firstIndex];
    float[] vector1 = vectors[firstIndex + 1];
    float[] vector2 = vectors[firstIndex + 2];
    float[] vector3 = vectors[firstIndex + 3];
    for (int i = 0; i < result.length; i++) {
      result[i] +=
          (factor0 * vector0[i] + factor1 * vector1[i])
              + (factor2 * vector2[i] + factor3 * vector3[i]);
    }
  }

  /** Returns probabilities that are proportional to the exponentials of {@code scores}. */
  public static double[] computeSoftmax(double[] scores) {
    double maximum = Arrays.stream(scores).max().orElse(0);
    double[] exponentials = tabulate(scores.length, i -> StrictMath.exp(scores[i] - maximum));
    double sum = Arrays.stream(exponentials).sum();
    return tabulate(scores.length, i -> exponentials[i] / sum);
  }
}
