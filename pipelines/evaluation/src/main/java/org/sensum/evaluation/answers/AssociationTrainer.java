package org.sensum.evaluation.answers;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.sensum.core.query.AssociationFeatures;
import org.sensum.core.query.SparseWeights;
import org.sensum.core.trees.ArrayMath;

/**
 * Fits the weights of {@link AssociationFeatures} by stochastic gradient descent, on top of base
 * scores.
 */
final class AssociationTrainer {
  private static final int EPOCH_COUNT = 4;

  /**
   * A word pair must link questions with answers in this many documents, so that it is no fact of
   * one.
   */
  private static final int MIN_DOCUMENT_COUNT = 4;

  private static final double MIN_STORED_WEIGHT = 0.01;

  /** The candidates of one question about the document with the ID {@code group}. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Example(AssociationFeatures features, double[] baseScores, BitSet answers, int group) {}

  private AssociationTrainer() {}

  static SparseWeights fitWeights(List<Example> examples, long seed) {
    BitSet supportedKeys = findSupportedKeys(examples);
    float[] weights = new float[SparseWeights.KEY_COUNT];
    List<Example> shuffled = new ArrayList<>(examples);
    shuffled.removeIf(example -> example.answers().isEmpty());
    Random random = new Random(seed);
    for (int epoch = 0; epoch < EPOCH_COUNT; epoch++) {
      Collections.shuffle(shuffled, random);
      shuffled.forEach(example -> updateWeights(example, supportedKeys, weights));
    }
    return SparseWeights.of(weights, MIN_STORED_WEIGHT);
  }

  private static void updateWeights(Example example, BitSet supportedKeys, float[] weights) {
    AssociationFeatures features = example.features();
    double[] scores = features.computeScores(key -> supportedKeys.get(key) ? weights[key] : 0);
    double[] gradient =
        RankerTrainer.computeScoreGradient(
            ArrayMath.tabulate(scores.length, row -> scores[row] + example.baseScores()[row]),
            example.answers());
    float[] termGradient = new float[features.termHashes().length];
    for (int row = 0; row < scores.length; row++) {
      for (int term : features.candidateTerms()[row]) {
        termGradient[term] += (float) (gradient[row] * features.getFeatureValue(row));
      }
    }
    for (int term = 0; term < termGradient.length; term++) {
      for (int queryHash : features.queryHashes()) {
        int key = features.getKey(queryHash, term);
        if (supportedKeys.get(key)) {
          weights[key] -= termGradient[term];
        }
      }
    }
  }

  private static BitSet findSupportedKeys(List<Example> examples) {
    byte[] documentCounts = new byte[SparseWeights.KEY_COUNT];
    BitSet supportedKeys = new BitSet(SparseWeights.KEY_COUNT);
    for (List<Example> group :
        examples.stream().collect(Collectors.groupingBy(Example::group)).values()) {
      IntSet keys = new IntOpenHashSet();
      for (Example example : group) {
        AssociationFeatures features = example.features();
        for (int row : example.answers().stream().toArray()) {
          for (int term : features.candidateTerms()[row]) {
            for (int queryHash : features.queryHashes()) {
              keys.add(features.getKey(queryHash, term));
            }
          }
        }
      }
      for (int key : keys.toIntArray()) {
        if (!supportedKeys.get(key) && ++documentCounts[key] == MIN_DOCUMENT_COUNT) {
          supportedKeys.set(key);
        }
      }
    }
    return supportedKeys;
  }
}
