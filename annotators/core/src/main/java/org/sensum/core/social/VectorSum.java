package org.sensum.core.social;

import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/**
 * A sum of sentence vectors. It is kept in fixed point, where addition is exact, so that parts may
 * be summed apart and merged in any order with the same result to the last bit.
 */
public final class VectorSum implements Serializable {
  private static final long serialVersionUID = 1;

  /** Nine decimal places, and room for two thousand million sentences. */
  private static final double ONE = 1L << 32;

  private final Int2LongOpenHashMap sums = new Int2LongOpenHashMap();

  public VectorSum add(List<SparseVector> vectors) {
    for (SparseVector vector : vectors) {
      for (int i = 0; i < vector.size(); i++) {
        sums.addTo(vector.term(i), Math.max(1, Math.round(vector.weight(i) * ONE)));
      }
    }
    return this;
  }

  public VectorSum merge(VectorSum other) {
    other.sums.int2LongEntrySet().fastForEach(e -> sums.addTo(e.getIntKey(), e.getLongValue()));
    return this;
  }

  /** The centroid, scaled to unit length. */
  public SparseVector direction() {
    int[] terms = terms();
    return SparseVector.unit(terms, Arrays.stream(terms).mapToDouble(sums::get).toArray());
  }

  int[] terms() {
    int[] terms = sums.keySet().toIntArray();
    Arrays.sort(terms);
    return terms;
  }

  long fixedPoint(int term) {
    return sums.get(term);
  }

  void addFixedPoint(int term, long sum) {
    sums.addTo(term, sum);
  }
}
