package org.sensum.core.ranking;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.sensum.core.serialization.StoredFormat;

/**
 * The coefficients of {@link WeightedCoverageSelection} for one kind of limit. A bonus is per word,
 * as a fraction of the finalists' mean n-gram weight per word.
 *
 * @param unigramWeight the weight of a unigram relative to a bigram
 * @param scoreBonus the bonus of the highest-scoring sentence
 * @param leadBonus the bonus of a document's first sentence, if there is no query
 * @param lengthOffset under a limit in sentences, a sentence's gain is divided by its word count
 *     plus this; the larger it is, the longer are the selected sentences
 */
public record SelectionWeights(
    double unigramWeight, double scoreBonus, double leadBonus, double lengthOffset) {
  /** The coefficients of every model of version 1, and the start of the search in training. */
  public static final SelectionWeights DEFAULT = new SelectionWeights(0.07, 1, 0.6, 8);

  void write(DataOutputStream out) throws IOException {
    for (double value : new double[] {unigramWeight, scoreBonus, leadBonus, lengthOffset}) {
      out.writeDouble(value);
    }
  }

  static SelectionWeights read(ByteBuffer in) {
    return new SelectionWeights(
        readCoefficient(in), readCoefficient(in), readCoefficient(in), readCoefficient(in));
  }

  private static double readCoefficient(ByteBuffer in) {
    double value = in.getDouble();
    StoredFormat.require(Double.isFinite(value) && value >= 0, "selection weight", (long) value);
    return value;
  }
}
