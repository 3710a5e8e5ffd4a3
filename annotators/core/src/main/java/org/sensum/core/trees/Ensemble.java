package org.sensum.core.trees;

/**
 * A model whose prediction is the sum of a perceptron's and of boosted trees'. Ranking models of
 * version 1 have only the trees.
 */
public record Ensemble(Perceptron perceptron, GradientBoostedTrees trees) {
  /** Predicts 0 for every row. */
  public static final Ensemble EMPTY = new Ensemble(Perceptron.EMPTY, GradientBoostedTrees.EMPTY);

  /** Creates an ensemble without trees. */
  public static Ensemble of(Perceptron perceptron) {
    return new Ensemble(perceptron, GradientBoostedTrees.EMPTY);
  }

  /** Returns the prediction for each row of {@code table}. */
  public double[] predict(FeatureTable table) {
    double[] predictions = trees.predict(table);
    double[] addends = perceptron.predict(table);
    for (int row = 0; row < predictions.length; row++) {
      predictions[row] += addends[row];
    }
    return predictions;
  }
}
