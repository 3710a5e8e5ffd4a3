package org.sensum.evaluation.statistics;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Percentile intervals from resampling tasks (Efron 1979), and a paired randomization test. Each
 * statistic starts from the same seed, so it does not depend on which others are computed.
 */
public final class Bootstrap {
  /** The number of bootstrap samples, and of permutations. */
  public static final int SAMPLE_COUNT = 2000;

  private static final double TAIL_PROBABILITY = 0.025;
  private static final long SEED = 0;

  /**
   * The scores of two systems on the same tasks, in the same order.
   *
   * @param system the scores of the compared system
   * @param baseline the scores of the baseline
   */
  @SuppressWarnings("ArrayRecordComponent") // Resampled millions of times, and never compared.
  public record PairedScores(double[] system, double[] baseline) {
    public PairedScores {
      if (system.length != baseline.length || system.length == 0) {
        throw new IllegalArgumentException(
            "system and baseline must have the same length >= 1, got %d and %d"
                .formatted(system.length, baseline.length));
      }
    }

    double[] computeDifferences() {
      double[] differences = new double[system.length];
      Arrays.setAll(differences, task -> system[task] - baseline[task]);
      return differences;
    }
  }

  private Bootstrap() {}

  /**
   * {@return the mean}
   *
   * @param scores one score per task
   */
  public static Estimate estimateMean(double[] scores) {
    return createEstimate(computeMean(scores), resampleMeans(scores, SEED));
  }

  /**
   * {@return the mean of system minus baseline}
   *
   * @param scores the paired scores
   */
  public static Estimate estimateDifference(PairedScores scores) {
    return estimateMean(scores.computeDifferences());
  }

  /**
   * {@return the ratio of the means, which is not finite if the baseline's is 0}
   *
   * @param scores the paired scores
   */
  public static Estimate estimateRatio(PairedScores scores) {
    return estimateRatio(List.of(scores));
  }

  /**
   * {@return the geometric mean of the sets' ratios, with tasks resampled within each set}
   *
   * @param sets the paired scores of each set
   */
  public static Estimate estimateRatio(List<PairedScores> sets) {
    double value = 1;
    double[] resampled = new double[SAMPLE_COUNT];
    Arrays.fill(resampled, 1);
    double exponent = 1.0 / sets.size();
    long seed = SEED;
    for (PairedScores set : sets) {
      value *= Math.pow(computeMean(set.system()) / computeMean(set.baseline()), exponent);
      // The same seed draws the same tasks for both systems, which pairs the samples.
      double[] system = resampleMeans(set.system(), seed);
      double[] baseline = resampleMeans(set.baseline(), seed++);
      for (int i = 0; i < SAMPLE_COUNT; i++) {
        resampled[i] *= Math.pow(system[i] / baseline[i], exponent);
      }
    }
    return createEstimate(value, resampled);
  }

  /**
   * {@return the two-sided p-value of a paired randomization test; NaN if a score is NaN}
   *
   * @param scores the paired scores
   */
  public static double computePValue(PairedScores scores) {
    double[] differences = scores.computeDifferences();
    // Sums of the same terms in another order differ by rounding, and must count as equal.
    double observed = Math.abs(Arrays.stream(differences).sum()) - 1e-9;
    SplittableRandom random = new SplittableRandom(SEED);
    int extremeCount = 0;
    for (int i = 0; i < SAMPLE_COUNT; i++) {
      double sum = 0;
      for (double difference : differences) {
        sum += random.nextBoolean() ? difference : -difference;
      }
      extremeCount += Math.abs(sum) >= observed ? 1 : 0;
    }
    return Double.isNaN(observed) ? observed : (extremeCount + 1.0) / (SAMPLE_COUNT + 1);
  }

  private static double[] resampleMeans(double[] scores, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] means = new double[SAMPLE_COUNT];
    for (int i = 0; i < SAMPLE_COUNT; i++) {
      for (int draw = 0; draw < scores.length; draw++) {
        means[i] += scores[random.nextInt(scores.length)];
      }
      means[i] /= scores.length;
    }
    return means;
  }

  private static double computeMean(double[] scores) {
    return Arrays.stream(scores).average().orElseThrow();
  }

  private static Estimate createEstimate(double value, double[] resampled) {
    if (Double.isNaN(value)) {
      return new Estimate(value, value, value);
    }
    Arrays.sort(resampled);
    int tailCount = (int) (SAMPLE_COUNT * TAIL_PROBABILITY);
    return new Estimate(value, resampled[tailCount], resampled[SAMPLE_COUNT - 1 - tailCount]);
  }
}
