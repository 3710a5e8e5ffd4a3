package org.sensum.evaluation.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sensum.core.query.NeuralRanker;
import org.sensum.core.trees.ArrayMath;
import org.sensum.core.trees.FeatureTable;
import org.sensum.evaluation.answers.RankerTrainer.LabelledList;

class RankerTrainerTest {
  @Test
  void scoreGradientEqualsFiniteDifference() {
    double[] scores = {0.3, -1, 2, 0.5};
    BitSet answers = BitSet.valueOf(new long[] {0b1010});
    double[] gradient = RankerTrainer.computeScoreGradient(scores, answers);

    for (int row = 0; row < scores.length; row++) {
      double[] shifted = scores.clone();
      shifted[row] += 1e-6;
      assertThat(gradient[row])
          .isCloseTo((computeLoss(shifted) - computeLoss(scores)) / 1e-6, within(1e-5));
    }
  }

  @Test
  void learnsRuleThatNoLinearModelCan() {
    Random random = new Random(5);
    NeuralRanker ranker = RankerTrainer.fitRanker(createLists(random, 3000), 1);

    long correctCount =
        createLists(random, 200).stream()
            .filter(list ->
                list.answers().get(ArrayMath.argsortDescending(ranker.predict(list.table()))[0]))
            .count();

    // A linear model is right for at most one of the two modes.
    assertThat(correctCount).isGreaterThan(170);
  }

  /** The answer has the highest value in one mode, and the lowest in the other. */
  private static List<LabelledList> createLists(Random random, int count) {
    return Stream.generate(
            () -> {
              double[] values = random.doubles(4).toArray();
              boolean isHighest = random.nextBoolean();
              FeatureTable table = new FeatureTable(values.length);
              table.add("value", values);
              table.addConstant("mode", isHighest ? 1 : 0);
              BitSet answers = new BitSet();
              answers.set(ArrayMath.argsortDescending(values)[isHighest ? 0 : values.length - 1]);
              return new LabelledList(table, answers);
            })
        .limit(count)
        .toList();
  }

  private static double computeLoss(double[] scores) {
    double answerSum = Math.exp(scores[1]) + Math.exp(scores[3]);
    return -Math.log(answerSum / (answerSum + Math.exp(scores[0]) + Math.exp(scores[2])));
  }
}
