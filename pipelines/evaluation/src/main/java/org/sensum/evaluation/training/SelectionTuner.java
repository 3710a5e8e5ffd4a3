package org.sensum.evaluation.training;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.ranking.SelectionWeights;

/**
 * Fits {@link SelectionWeights} by coordinate ascent on a grid. The objective is piecewise constant
 * and noisy, so a step is taken only if its gain exceeds its standard error.
 */
final class SelectionTuner {
  /**
   * The grid, in the order of the components of {@link SelectionWeights}. The lead bonus stays
   * above 0, because the first sentence is a robust choice in genres that no training set has.
   */
  private static final double[][] GRID = {
    {0.03, 0.07, 0.15, 0.3}, {0.1, 0.4, 1, 2.5}, {0.15, 0.3, 0.6, 1.2}, {8, 16, 32, 64}
  };

  private static final int LENGTH_OFFSET_INDEX = 3;
  private static final int SWEEP_COUNT = 2;

  private final Function<SelectionWeights, double[]> objective;
  private final Map<SelectionWeights, double[]> cachedScores = new HashMap<>();

  private SelectionTuner(Function<SelectionWeights, double[]> objective) {
    this.objective = objective;
  }

  /**
   * Maximizes the sum of {@code taskObjectives}.
   *
   * @param taskObjectives by task: its weighted score as a function of the selection weights
   * @param tunesLengthOffset false if the length offset has no effect, as under a limit in words
   */
  static SelectionWeights fitWeights(
      List<ToDoubleFunction<SelectionWeights>> taskObjectives,
      boolean tunesLengthOffset,
      int threads) {
    SelectionTuner tuner =
        new SelectionTuner(weights -> {
          DoubleArrayList scores = new DoubleArrayList();
          OrderedParallelExecutor.run(
              taskObjectives.stream(),
              threads,
              task -> task.applyAsDouble(weights),
              score -> scores.add(score.doubleValue()));
          return scores.toDoubleArray();
        });
    SelectionWeights best = SelectionWeights.DEFAULT;
    for (int sweep = 0; sweep < SWEEP_COUNT; sweep++) {
      for (int index = GRID.length - 1; index >= 0; index--) {
        if (tunesLengthOffset || index != LENGTH_OFFSET_INDEX) {
          best = tuner.searchCoordinate(best, index);
        }
      }
    }
    return best;
  }

  private SelectionWeights searchCoordinate(SelectionWeights current, int index) {
    SelectionWeights best = current;
    double bestGain = 0;
    for (double value : GRID[index]) {
      SelectionWeights candidate = replaceComponent(current, index, value);
      double gain = computeGainLowerBound(getScores(candidate), getScores(current));
      if (gain > bestGain) {
        best = candidate;
        bestGain = gain;
      }
    }
    return best;
  }

  private double[] getScores(SelectionWeights weights) {
    return cachedScores.computeIfAbsent(weights, objective);
  }

  /** Returns the sum of the paired differences minus its standard error. */
  private static double computeGainLowerBound(double[] scores, double[] baselines) {
    double[] differences = new double[scores.length];
    Arrays.setAll(differences, task -> scores[task] - baselines[task]);
    return Arrays.stream(differences).sum()
        - Math.sqrt(Arrays.stream(differences).map(difference -> difference * difference).sum());
  }

  private static SelectionWeights replaceComponent(
      SelectionWeights weights, int index, double value) {
    double[] values = {
      weights.unigramWeight(), weights.scoreBonus(), weights.leadBonus(), weights.lengthOffset()
    };
    values[index] = value;
    return new SelectionWeights(values[0], values[1], values[2], values[3]);
  }
}
