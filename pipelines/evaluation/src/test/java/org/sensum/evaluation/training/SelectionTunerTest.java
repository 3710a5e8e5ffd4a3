package org.sensum.evaluation.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.sensum.core.ranking.SelectionWeights;

class SelectionTunerTest {
  private static final List<ToDoubleFunction<SelectionWeights>> CONCAVE_OBJECTIVES =
      Collections.nCopies(
          10,
          weights ->
              -Math.abs(weights.unigramWeight() - 0.16)
                  - Math.abs(weights.scoreBonus() - 0.5)
                  - Math.abs(weights.leadBonus() - 2)
                  - Math.abs(weights.lengthOffset() - 30));

  @Test
  void findsTheGridPointNearestToTheOptimum() {
    assertThat(SelectionTuner.fitWeights(CONCAVE_OBJECTIVES, true, 2))
        .isEqualTo(new SelectionWeights(0.15, 0.4, 1.2, 32));
    assertThat(SelectionTuner.fitWeights(CONCAVE_OBJECTIVES, false, 2))
        .isEqualTo(new SelectionWeights(0.15, 0.4, 1.2, 8));
  }

  /** A unit of bonus gains 1.1 - 1 = 0.1, with a standard error of sqrt(1.21 + 1) = 1.49. */
  @Test
  void ignoresGainWithinItsStandardError() {
    List<ToDoubleFunction<SelectionWeights>> objectives =
        List.of(weights -> 1.1 * weights.scoreBonus(), weights -> -weights.scoreBonus());

    assertThat(SelectionTuner.fitWeights(objectives, true, 1)).isEqualTo(SelectionWeights.DEFAULT);
  }
}
