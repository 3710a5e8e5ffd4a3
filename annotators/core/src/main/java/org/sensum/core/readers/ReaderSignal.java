package org.sensum.core.readers;

import java.util.Map;
import java.util.TreeMap;

/**
 * What one tag or comment refers to in the text.
 *
 * @param index its index in the list of tags or comments
 * @param ngramWeights the weights of the n-grams that it matches. They sum to about 1 for a
 *     frequent tag
 * @param sentenceWeights for a comment, the weights of the sentences that it refers to; empty for a
 *     tag
 */
public record ReaderSignal(
    int index, Map<Integer, Double> ngramWeights, Map<Integer, Double> sentenceWeights) {

  ReaderSignal scaleWeights(double factor) {
    return new ReaderSignal(
        index, scaleValues(ngramWeights, factor), scaleValues(sentenceWeights, factor));
  }

  double computeTotalWeight() {
    return ngramWeights.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  private static Map<Integer, Double> scaleValues(Map<Integer, Double> weights, double factor) {
    Map<Integer, Double> scaled = new TreeMap<>(weights);
    scaled.replaceAll((_, weight) -> weight * factor);
    return scaled;
  }
}
