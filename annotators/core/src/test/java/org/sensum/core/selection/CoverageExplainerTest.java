package org.sensum.core.selection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.ngram.RankingInput.InputSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ngram.Texts;
import org.sensum.core.task.Limit;

/** Tests each reason by removing its cause and running the selector again. */
class CoverageExplainerTest {
  private static final int SENTENCE_COUNT = 24;
  private static final double DOMINANT_SCORE = 1e6;

  private record Run(List<Integer> selected, Map<Integer, Decision> decisions) {}

  /** With all n-gram weights 0, a sentence's gain is its score. */
  private static Run runSelector(List<InputSentence> sentences, double[] scores, int wordLimit) {
    StemmedText text = new StemmedText(Texts.createInput(sentences));
    Budget budget = Budget.of(Limit.words(wordLimit), text.wordCounts);
    List<Candidate> finalists = CandidateSelection.selectCandidates(text, scores, budget);
    double[] zeros = new double[text.getNgramCount()];
    Coverage coverage =
        Coverage.solve(text, finalists, new Coverage.Objective(zeros, zeros, scores), budget);
    Map<Integer, Decision> decisions = new HashMap<>(coverage.explainDecisions());
    CandidateExplainer explainer = new CandidateExplainer(text, scores, budget, finalists);
    IntStream.range(0, text.size())
        .forEach(i -> decisions.computeIfAbsent(i, explainer::explainRejection));
    return new Run(
        coverage.getSelection().stream().map(ScoredSentence::sentence).toList(), decisions);
  }

  private static List<InputSentence> createSentences(Random random) {
    List<InputSentence> sentences = new ArrayList<>();
    for (int i = 0; i < SENTENCE_COUNT; i++) {
      String line = Texts.createRandomText(random, 1, 100_000).replace("Word", "Placeholder");
      int kind = i == 0 ? -1 : random.nextInt(16);
      String text =
          switch (kind) {
            case 0 -> "He " + line;
            case 1 -> line.replace('.', '?');
            case 2 -> "Word0 " + sentences.getFirst().text();
            case 3 -> "Word1 ".repeat(50) + line;
            default -> line;
          };
      Novelty novelty = kind == 4 ? Novelty.SEEN : Novelty.NEW;
      sentences.add(new InputSentence(text, 0, 0, null, novelty, 0, List.of()));
    }
    return sentences;
  }

  private static double[] raiseScores(double[] scores, int... sentences) {
    double[] raised = scores.clone();
    IntStream.of(sentences).forEach(sentence -> raised[sentence] += DOMINANT_SCORE);
    return raised;
  }

  @Test
  void removingTheStatedCauseChangesTheDecision() {
    Random random = new Random(16);
    Set<DecisionReason> observed = EnumSet.noneOf(DecisionReason.class);
    for (int trial = 0; trial < 40; trial++) {
      List<InputSentence> sentences = createSentences(random);
      double[] scores = random.doubles(SENTENCE_COUNT, 0.1, 1).toArray();
      int limit = 35 + random.nextInt(10);
      Run run = runSelector(sentences, scores, limit);
      for (int sentence = 0; sentence < SENTENCE_COUNT; sentence++) {
        observed.add(checkDecision(sentences, scores, limit, run, sentence));
      }
    }
    assertThat(observed).hasSize(9);
  }

  private static DecisionReason checkDecision(
      List<InputSentence> sentences, double[] scores, int limit, Run run, int sentence) {
    Decision decision = run.decisions().getOrDefault(sentence, Decision.of(DecisionReason.HEADING));
    assertThat(run.selected().contains(sentence))
        .isEqualTo(decision.reason() == DecisionReason.COVERS_TERMS);
    List<Integer> whenBest =
        runSelector(sentences, raiseScores(scores, sentence), limit).selected();
    switch (decision.reason()) {
      case COVERS_TERMS -> assertThat(whenBest).contains(sentence);
      case DID_NOT_FIT ->
          assertThat(runSelector(sentences, scores, 10_000).selected()).contains(sentence);
      case EXCEEDS_LIMIT -> {
        assertThat(whenBest).doesNotContain(sentence);
        assertThat(runSelector(sentences, scores, 10_000).selected()).contains(sentence);
      }
      case ADDS_LESS -> {
        assertThat(run.selected()).contains(decision.related());
        assertThat(whenBest.contains(sentence) || sentences.get(sentence).text().startsWith("He "))
            .isTrue();
      }
      case LOW_SCORE ->
          assertThat(runSelector(sentences, raiseScores(scores, sentence), limit).decisions())
              .doesNotContainEntry(sentence, decision);
      case REPEATS -> {
        assertThat(sentences.get(sentence).text()).endsWith(sentences.getFirst().text());
        assertThat(whenBest.containsAll(List.of(sentence, decision.related()))).isFalse();
      }
      case NEEDS_PREVIOUS -> {
        assertThat(run.selected()).doesNotContain(sentence - 1);
        assertThat(!whenBest.contains(sentence) || whenBest.contains(sentence - 1)).isTrue();
      }
      case QUESTION, ALREADY_SEEN -> assertThat(whenBest).doesNotContain(sentence);
      default -> throw new AssertionError("unexpected decision: " + decision);
    }
    return decision.reason();
  }

  @Test
  void namesTheTermsWithTheMostWeight() {
    StemmedText text = new StemmedText(Texts.createInput("A landslip closed the coast road."));
    double[] weights = new double[text.getNgramCount()];
    weights[text.sentences.getFirst().bigrams()[4]] = 1;
    Coverage coverage =
        Coverage.solve(
            text,
            List.of(Candidate.of(text, 0)),
            Coverage.Objective.ofBinaryCoverage(text, weights),
            Budget.of(Limit.words(10), text.wordCounts));

    assertThat(coverage.explainDecisions())
        .containsEntry(0, new Decision(DecisionReason.COVERS_TERMS, -1, List.of("coast road")));
  }

  @Test
  void rankOrderDistinguishesLengthFromRank() {
    List<ScoredSentence> ranking =
        IntStream.range(0, 4).mapToObj(i -> new ScoredSentence(i, 9 - i)).toList();
    List<ScoredSentence> selection =
        RankOrder.selectSentences(ranking, Budget.of(Limit.words(10), new int[] {6, 5, 4, 1}));

    assertThat(RankOrder.explainRejections(ranking, selection))
        .isEqualTo(
            Map.of(
                1, Decision.of(DecisionReason.DID_NOT_FIT),
                3, Decision.of(DecisionReason.OUTSCORED, 2)));
  }
}
