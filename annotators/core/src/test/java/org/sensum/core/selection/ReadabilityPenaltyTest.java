package org.sensum.core.selection;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ngram.Texts;
import org.sensum.core.task.Limit;

class ReadabilityPenaltyTest {
  private static final String STORMS =
      "Storms closed every harbour along the northern coast on Monday.";
  private static final String FARES = "Fares rise in May.";
  private static final String BUSES = "Buses run on Sundays.";

  /** A gain is a score. The last sentence has a soft requirement with {@code providers}. */
  private static Coverage solveCoverage(
      Limit limit, double gainFactor, IntList providers, double[] scores, String... lines) {
    StemmedText text = new StemmedText(Texts.createInput(String.join("\n", lines)));
    List<Candidate> finalists = new ArrayList<>();
    for (int i = 0; i < lines.length; i++) {
      finalists.add(Candidate.of(text, i));
    }
    Requirement requirement =
        new Requirement(DecisionReason.NEEDS_INTRODUCTION, "Buses", providers, null, gainFactor);
    finalists.add(finalists.removeLast().withRequirements(List.of(requirement)));
    double[] zeros = new double[text.getNgramCount()];
    return Coverage.solve(
        text,
        finalists,
        new Coverage.Objective(zeros, zeros, scores),
        Budget.of(limit, text.wordCounts));
  }

  private static List<Integer> getSentences(Coverage coverage) {
    return coverage.getSelection().stream().map(ScoredSentence::sentence).sorted().toList();
  }

  @ParameterizedTest
  @CsvSource({"0.7, 12, 0", "0.7, 20, 1", "0.5, 100, 0"})
  void penalizedSentenceNeedsHigherScore(double gainFactor, double score, int expected) {
    Coverage coverage =
        solveCoverage(
            Limit.words(4), gainFactor, IntList.of(), new double[] {10, score}, FARES, BUSES);

    assertThat(getSentences(coverage)).containsExactly(expected);
  }

  @Test
  void providerRemovesPenalty() {
    double[] scores = {100, 10, 12};

    assertThat(
            getSentences(
                solveCoverage(
                    Limit.sentences(2), 0.5, IntList.of(0), scores, STORMS, FARES, BUSES)))
        .containsExactly(0, 2);
  }

  @Test
  void poorSentenceFillsOnlyLimitInSentences() {
    double[] scores = {100, 1};
    Coverage inWords = solveCoverage(Limit.words(14), 0.5, IntList.of(), scores, STORMS, BUSES);

    assertThat(getSentences(inWords)).containsExactly(0);
    assertThat(inWords.explainDecisions().values())
        .extracting(Decision::reason)
        .contains(DecisionReason.NEEDS_INTRODUCTION);
    assertThat(
            getSentences(
                solveCoverage(Limit.sentences(2), 0.5, IntList.of(), scores, STORMS, BUSES)))
        .containsExactly(0, 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          We propose a parser for noisy ship logs. | In this paper, we presented an algorithm that reads noisy logs kept at sea.
          Ada Moss, a Welsh captain, will head the inquiry into winter delays. | Ada Moss, a Welsh sailor and former harbour master, will head the panel.
          About 55 of the top 90 ships need repairs before winter. | Inspectors failed 55 of 90 vessels that they examined last month.
          Night ferries are the most popular way to cross, although operators lose money on cabins, meals and cleaning. | Surveys of tourists, commuters and hauliers show that night ferries are the most popular way to cross.
          """)
  void partialRepetitionLosesToNewContent(String first, String second) {
    double[] scores = {1000, 100, 50};

    assertThat(
            getSentences(
                solveCoverage(Limit.sentences(2), 1, IntList.of(), scores, first, second, BUSES)))
        .containsExactly(0, 2);
  }

  @Test
  void repeatedNameIsNotRepetition() {
    Coverage coverage =
        solveCoverage(
            Limit.sentences(2),
            1,
            IntList.of(),
            new double[] {1000, 100, 50},
            "Islanders sued the Ashby Port Safety Board over winter fares and late boats.",
            "Rust worries the Ashby Port Safety Board, which inspects hulls and old engines.",
            BUSES);

    assertThat(getSentences(coverage)).containsExactly(0, 1);
  }
}
