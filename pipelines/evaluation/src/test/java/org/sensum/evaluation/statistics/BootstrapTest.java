package org.sensum.evaluation.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sensum.evaluation.statistics.Bootstrap.PairedScores;

class BootstrapTest {
  private final double[] randomScores = new Random(1).doubles(200).toArray();

  @Test
  void theIntervalOfAMeanMatchesTheNormalOne() {
    // 400 fair coins: the standard error is 0.5 / 20.
    Estimate mean =
        Bootstrap.estimateMean(IntStream.range(0, 400).mapToDouble(i -> i % 2).toArray());
    assertThat(mean.value()).isEqualTo(0.5);
    assertThat(mean.low()).isCloseTo(0.5 - 1.96 * 0.025, within(0.005));
    assertThat(mean.high()).isCloseTo(0.5 + 1.96 * 0.025, within(0.005));
  }

  @Test
  void pairingDetectsAConstantDifferenceDespiteHighVariance() {
    PairedScores paired =
        new PairedScores(Arrays.stream(randomScores).map(x -> x + 0.001).toArray(), randomScores);
    assertThat(Bootstrap.estimateDifference(paired).low()).isCloseTo(0.001, within(1e-9));
    assertThat(Bootstrap.computePValue(paired)).isLessThan(0.001);
  }

  @Test
  void thePValueMatchesTheExactCount() {
    // Of the 32 ways to sign five equal differences, two are as extreme.
    PairedScores paired = new PairedScores(new double[] {.1, .1, .1, .1, .1}, new double[5]);
    assertThat(Bootstrap.computePValue(paired)).isCloseTo(2.0 / 32, within(0.015));
    assertThat(Bootstrap.computePValue(new PairedScores(randomScores, randomScores))).isEqualTo(1);
  }

  @Test
  void geometricMeanWeightsSetsEquallyRegardlessOfSize() {
    Estimate ratio =
        Bootstrap.estimateRatio(
            List.of(
                new PairedScores(
                    Arrays.stream(randomScores).map(x -> 2 * x).toArray(), randomScores),
                new PairedScores(new double[] {8, 16}, new double[] {1, 2})));
    assertThat(List.of(ratio.value(), ratio.low(), ratio.high()))
        .allSatisfy(bound -> assertThat(bound).isCloseTo(4, within(1e-9)));
  }
}
