package org.sensum.evaluation.answers;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.sensum.core.query.SparseWeights;

/** Fits the logistic regression that tells specific queries from broad ones. */
final class QueryClassifierTrainer {
  private static final int EPOCH_COUNT = 20;
  private static final double LEARNING_RATE = 0.05;

  /** Rarer words are the subjects of single queries, and say nothing of their form. */
  private static final int MIN_FEATURE_COUNT = 8;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Example(int[] keys, boolean isSpecific) {}

  private QueryClassifierTrainer() {}

  static SparseWeights fitWeights(List<Example> examples, long seed) {
    Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    examples.forEach(example -> Arrays.stream(example.keys()).forEach(key -> counts.addTo(key, 1)));
    float[] weights = new float[SparseWeights.KEY_COUNT];
    List<Example> shuffled = new ArrayList<>(examples);
    Random random = new Random(seed);
    for (int epoch = 0; epoch < EPOCH_COUNT; epoch++) {
      Collections.shuffle(shuffled, random);
      for (Example example : shuffled) {
        double logOdds = Arrays.stream(example.keys()).mapToDouble(key -> weights[key]).sum();
        double error = (example.isSpecific() ? 1 : 0) - 1 / (1 + Math.exp(-logOdds));
        for (int key : example.keys()) {
          weights[key] += counts.get(key) < MIN_FEATURE_COUNT ? 0 : (float) (LEARNING_RATE * error);
        }
      }
    }
    return SparseWeights.of(weights, 0);
  }
}
