package org.sensum.core.selection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.ngram.RankingInput;
import org.sensum.core.ngram.RankingInput.InputSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ngram.Texts;
import org.sensum.core.task.Limit;

class CoverageTest {
  private static final String CLOSED = "A landslip closed the coast road on Sunday.";
  private static final String CLOSED_AGAIN = "The coast road was closed by Sunday's landslip.";

  /** Selects sentences with {@code scores} as bonuses and all n-gram weights 0. */
  private static List<Integer> selectSentences(RankingInput input, Limit limit, double... scores) {
    StemmedText text = new StemmedText(input);
    Budget budget = Budget.of(limit, text.wordCounts);
    return Coverage.selectSentences(
            text,
            CandidateSelection.selectCandidates(text, scores, budget),
            new Coverage.Objective(
                new double[text.getNgramCount()], new double[text.getNgramCount()], scores),
            budget)
        .stream()
        .map(ScoredSentence::sentence)
        .sorted()
        .toList();
  }

  @Test
  void initialPronounRequiresPreviousSentence() {
    RankingInput input =
        Texts.createInput(
            "Fares rise in May.\nThe mayor visited Ashby.\nShe promised a new ferry.");
    assertThat(selectSentences(input, Limit.sentences(1), 2, 1, 9)).containsExactly(0);
    assertThat(selectSentences(input, Limit.sentences(2), 2, 1, 9)).containsExactly(1, 2);
  }

  @Test
  void selectsFragmentOnlyIfNoSentenceFits() {
    RankingInput input =
        Texts.createInput("Fares rise in May.\nNew ferry\nThe mayor visited Ashby Cross.");
    assertThat(selectSentences(input, Limit.words(7), 2, 9, 1)).containsExactly(0);
    assertThat(selectSentences(input, Limit.words(3), 2, 9, 1)).containsExactly(1);
  }

  @Test
  void excludesNearDuplicatesAcrossDocuments() {
    assertThat(
            selectSentences(
                Texts.createInput(CLOSED, CLOSED_AGAIN + "\nFares rise in May."),
                Limit.words(100),
                9,
                5,
                1))
        .containsExactly(0, 2);
  }

  @Test
  void allowsNearDuplicatesWithinDocumentIfNothingElseRemains() {
    RankingInput input =
        Texts.createInput(CLOSED + "\n" + CLOSED_AGAIN + "\nFares rise in May.\n" + CLOSED);
    assertThat(selectSentences(input, Limit.sentences(2), 9, 5, 1, 4)).containsExactly(0, 2);
    assertThat(selectSentences(input, Limit.sentences(9), 9, 5, 1, 4)).containsExactly(0, 1, 2);
  }

  @Test
  void noveltyOutranksScore() {
    List<Novelty> novelties =
        List.of(Novelty.SEEN, Novelty.PARAPHRASE, Novelty.NEW, Novelty.FACT_CHANGE);
    List<String> lines = Texts.createRandomText(new Random(1), 4, 1000).lines().toList();
    RankingInput input =
        Texts.createInput(
            IntStream.range(0, 4)
                .mapToObj(i ->
                    new InputSentence(lines.get(i), 0, 0, null, novelties.get(i), 0, List.of()))
                .toList());

    assertThat(selectSentences(input, Limit.sentences(1), 9, 8, 7, 1)).containsExactly(3);
    assertThat(selectSentences(input, Limit.sentences(2), 9, 8, 7, 1)).containsExactly(2, 3);
    assertThat(selectSentences(input, Limit.sentences(4), 9, 8, 7, 1)).containsExactly(1, 2, 3);
  }

  @Test
  void keepsConflictingFactsFromDifferentDocuments() {
    String cost = "The repair of the old stone bridge will cost $4 million.";
    for (String conflicting :
        List.of(cost.replace('4', '5'), cost.replace('$', '€'), cost.replace("will", "will not"))) {
      assertThat(
              selectSentences(
                  Texts.createInput(cost, conflicting, "Also, " + cost),
                  Limit.sentences(3),
                  3,
                  2,
                  1))
          .containsExactly(0, 1);
    }
  }

  @Test
  void respectsBudgetAndApproximatesOptimum() {
    Random random = new Random(11);
    for (int trial = 0; trial < 60; trial++) {
      StemmedText text = new StemmedText(Texts.createInput(Texts.createRandomText(random, 9, 90)));
      double[] weights = random.doubles(text.getNgramCount()).toArray();
      Budget budget = Budget.of(Limit.words(30 + random.nextInt(10)), text.wordCounts);
      double[] zeroScores = new double[text.size()];
      int selectedSubset =
          Coverage.selectSentences(
                  text,
                  CandidateSelection.selectCandidates(text, zeroScores, budget),
                  Coverage.Objective.ofBinaryCoverage(text, weights),
                  budget)
              .stream()
              .mapToInt(selected -> 1 << selected.sentence())
              .sum();
      double optimum =
          IntStream.range(0, 1 << text.size())
              .filter(subset -> countWords(text, subset) <= budget.getCapacity())
              .mapToDouble(subset -> computeObjective(text, weights, subset))
              .max()
              .orElseThrow();
      assertThat(countWords(text, selectedSubset)).isLessThanOrEqualTo(budget.getCapacity());
      assertThat(computeObjective(text, weights, selectedSubset)).isGreaterThan(0.88 * optimum);
    }
  }

  private static IntStream getMembers(StemmedText text, int subset) {
    return IntStream.range(0, text.size()).filter(i -> (subset >> i & 1) == 1);
  }

  private static int countWords(StemmedText text, int subset) {
    return getMembers(text, subset).map(i -> text.wordCounts[i]).sum();
  }

  private static double computeObjective(StemmedText text, double[] weights, int subset) {
    return getMembers(text, subset)
        .flatMap(i -> Arrays.stream(text.sentences.get(i).getNgrams()))
        .distinct()
        .mapToDouble(ngram -> weights[ngram])
        .sum();
  }
}
