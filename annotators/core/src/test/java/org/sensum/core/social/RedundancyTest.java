package org.sensum.core.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.core.social.Dense.sparse;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.ScoredSentence;
import org.sensum.core.task.Limit;

class RedundancyTest {
  private static final double[] SCORES = {0.5, 0.3, 0.2};
  private static final List<SparseVector> TWO_ALIKE =
      List.of(sparse(1, 1, 0), sparse(1, 1, 0), sparse(0, 0, 1));
  private static final Budget TWO = Budget.of(Limit.sentences(2), new int[] {5, 5, 5});

  @Test
  void passesOverASentenceLikeOneThatWasTaken() {
    List<String> texts = List.of("a", "b", "c");
    assertThat(new Redundancy(1).choose(SCORES, TWO_ALIKE, texts, TWO))
        .containsExactly(new ScoredSentence(0, 0.5), new ScoredSentence(2, 0.2));
    assertThat(new Redundancy(0).choose(SCORES, TWO_ALIKE, texts, TWO))
        .containsExactly(new ScoredSentence(0, 0.5), new ScoredSentence(1, 0.3));
  }

  @Test
  void dropsAnExactRepeatEvenWithNoPenalty() {
    assertThat(new Redundancy(0).choose(SCORES, TWO_ALIKE, List.of("a", "a", "c"), TWO))
        .extracting(ScoredSentence::sentence)
        .containsExactly(0, 2);
  }

  @Test
  void equalsTheGreedyPenaltyOnADenseMatrix() {
    for (int seed = 0; seed < 50; seed++) {
      Random random = new Random(seed);
      List<double[]> vectors = Dense.randomVectors(random, 25, 15);
      double[] scores = random.doubles(25).toArray();
      Budget budget = Budget.of(Limit.words(70), random.ints(25, 3, 30).toArray());
      List<String> texts = IntStream.range(0, 25).mapToObj(String::valueOf).toList();
      assertThat(new Redundancy(3).choose(scores, sparse(vectors), texts, budget))
          .extracting(ScoredSentence::sentence)
          .isEqualTo(literal(scores, vectors, 3, budget));
    }
  }

  private static List<Integer> literal(
      double[] scores, List<double[]> vectors, double penalty, Budget budget) {
    double[][] matrix = Dense.normalised(vectors, (i, j) -> true);
    double[] lowered = scores.clone();
    List<Integer> taken = new ArrayList<>();
    int spent = 0;
    while (true) {
      int best = -1;
      for (int i = 0; i < scores.length; i++) {
        if (!taken.contains(i)
            && budget.fits(i, spent)
            && (best < 0 || lowered[i] > lowered[best])) {
          best = i;
        }
      }
      if (best < 0) {
        return taken;
      }
      taken.add(best);
      spent += budget.getCost(best);
      for (int j = 0; j < scores.length; j++) {
        if (Dense.cosine(vectors.get(j), vectors.get(best)) > 0) {
          lowered[j] -= penalty * matrix[j][best] * scores[best];
        }
      }
    }
  }
}
