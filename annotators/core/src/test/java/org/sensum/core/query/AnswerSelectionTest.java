package org.sensum.core.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sensum.core.query.AnswerSelection.Candidate;

class AnswerSelectionTest {
  @Test
  void equalsExhaustiveSearch() {
    Random random = new Random(13);
    for (int trial = 0; trial < 200; trial++) {
      List<Candidate> candidates =
          Stream.generate(
                  () -> new Candidate(random.nextDouble(0.2, 1), 1, random.nextInt(1, 30), true))
              .limit(8)
              .sorted(Comparator.comparingDouble(Candidate::probability).reversed())
              .toList();
      int capacity = random.nextInt(1, 80);
      double expected = 0;
      for (int subset = 0; subset < 1 << candidates.size(); subset++) {
        int bits = subset;
        List<Candidate> members =
            IntStream.range(0, 8)
                .filter(i -> (bits >> i & 1) == 1)
                .mapToObj(candidates::get)
                .toList();
        if (members.stream().mapToInt(Candidate::cost).sum() <= capacity) {
          expected = Math.max(expected, members.stream().mapToDouble(Candidate::probability).sum());
        }
      }

      List<Candidate> selected =
          AnswerSelection.selectCandidates(candidates, capacity, 1).stream()
              .map(candidates::get)
              .toList();

      assertThat(selected.stream().mapToInt(Candidate::cost).sum()).isLessThanOrEqualTo(capacity);
      assertThat(selected.stream().mapToDouble(Candidate::probability).sum())
          .isCloseTo(expected, within(1e-9));
    }
  }

  @Test
  void omitsUnrelatedCandidatesThatFit() {
    List<Candidate> candidates =
        List.of(
            new Candidate(0.9, 1, 10, true),
            new Candidate(0.09, 0.5, 10, true),
            new Candidate(0.01, 0.1, 10, true));

    assertThat(AnswerSelection.selectCandidates(candidates, 1000, 1)).containsExactly(0, 1);
  }

  @Test
  void unselectableBestCandidateIsNotReplacedByUnrelatedOne() {
    List<Candidate> candidates =
        List.of(new Candidate(0.99, 1, 10, false), new Candidate(0.01, 0.1, 10, true));

    assertThat(AnswerSelection.selectCandidates(candidates, 1000, 1)).isEmpty();
  }
}
