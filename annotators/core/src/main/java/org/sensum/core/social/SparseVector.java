package org.sensum.core.social;

import java.util.Arrays;

/** Positive weights over term ids. Immutable. */
public final class SparseVector {
  private final int[] terms;
  private final double[] weights;

  private SparseVector(int[] terms, double[] weights) {
    this.terms = terms;
    this.weights = weights;
  }

  /**
   * The given weights, scaled to unit length.
   *
   * @param terms distinct and in ascending order
   */
  public static SparseVector unit(int[] terms, double[] weights) {
    if (terms.length != weights.length) {
      throw new IllegalArgumentException("each term needs one weight");
    }
    double squares = 0;
    for (int i = 0; i < terms.length; i++) {
      if (!(weights[i] > 0) || (i > 0 && terms[i] <= terms[i - 1])) {
        throw new IllegalArgumentException("terms must ascend, and weights must be positive");
      }
      squares += weights[i] * weights[i];
    }
    double length = Math.sqrt(squares);
    double[] scaled = new double[weights.length];
    for (int i = 0; i < scaled.length; i++) {
      scaled[i] = weights[i] / length;
    }
    return new SparseVector(terms.clone(), scaled);
  }

  /** The number of terms. */
  public int size() {
    return terms.length;
  }

  public int term(int index) {
    return terms[index];
  }

  public double weight(int index) {
    return weights[index];
  }

  /** The weight of a term, or 0 if it is absent. */
  public double weightOf(int term) {
    int index = Arrays.binarySearch(terms, term);
    return index < 0 ? 0 : weights[index];
  }

  /** The cosine with another vector, at a cost that follows the shorter one. */
  public double cosine(SparseVector other) {
    if (other.size() < size()) {
      return other.cosine(this);
    }
    double sum = 0;
    for (int i = 0; i < terms.length; i++) {
      sum += weights[i] * other.weightOf(terms[i]);
    }
    return sum;
  }
}
