package org.sensum.embeddings;

import java.util.Arrays;
import org.sensum.core.query.Vectors;

/** An immutable vector of Euclidean length 1, or the zero vector. */
public final class UnitVector {
  private final float[] components;

  private UnitVector(float[] components) {
    this.components = components;
  }

  /**
   * Normalizes a vector.
   *
   * @param components the vector, which is copied
   * @return the vector divided by its length; the zero vector if that length is 0
   */
  public static UnitVector of(float... components) {
    return new UnitVector(Vectors.normalize(components.clone()));
  }

  /**
   * Computes the cosine similarity.
   *
   * @param other a vector from the same encoder
   * @return a value in [-1, 1]
   */
  public double computeCosine(UnitVector other) {
    if (other.components.length != components.length) {
      throw new IllegalArgumentException(
          "other must have %d dimensions, got %d"
              .formatted(components.length, other.components.length));
    }
    return Math.clamp(Vectors.computeDotProduct(components, other.components), -1.0, 1.0);
  }

  /**
   * Returns the components.
   *
   * @return a new array
   */
  public float[] toArray() {
    return components.clone();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof UnitVector vector && Arrays.equals(components, vector.components);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(components);
  }
}
