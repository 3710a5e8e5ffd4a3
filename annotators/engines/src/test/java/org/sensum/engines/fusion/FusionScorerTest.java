package org.sensum.engines.fusion;

import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.apache.uima.UIMAException;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.sensum.core.ranking.RankingModel;
import org.sensum.core.trees.GradientBoostedTrees;
import org.sensum.core.trees.GradientBoostedTrees.Leaf;
import org.sensum.core.trees.GradientBoostedTrees.Node;
import org.sensum.core.trees.GradientBoostedTrees.Split;
import org.sensum.engines.TestCas;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.Finalist;
import org.sensum.type.FusedScore;
import org.sensum.type.SentenceScore;

class FusionScorerTest {
  private static final List<String> BUILT_IN_SCORES =
      List.of(
          Scores.SENSE_RELEVANCE,
          Scores.NOMINAL_DEPENDENCIES,
          Scores.COMPACTNESS,
          Scores.SOCIAL_CONTEXT);

  private final Random random = new Random(1);
  private JCas jcas;
  private List<Passage> sentences;

  /** Creates finalists with nearly equal first-stage scores. */
  @BeforeEach
  void createScoredCas() throws UIMAException {
    jcas =
        TestCas.of(
            "The ferry sails to the island again.",
            "The new ramp took all winter.",
            "Fares stay the same this year.",
            "Cyclists will board before the cars.",
            "The first crossing is on Monday.",
            "Tickets are sold on the quay.");
    sentences = TaskView.of(jcas).candidates();
    for (Passage sentence : sentences) {
      Scores.add(new Finalist(jcas), sentence, Scores.FIRST_PASS, 1 + random.nextDouble() / 100);
    }
    BUILT_IN_SCORES.forEach(this::randomizeScore);
  }

  /**
   * Draws from a skewed distribution, like real scores, because the trees may split only on
   * outliers.
   */
  private void randomizeScore(String score) {
    Scores.remove(jcas, score);
    for (Passage sentence : sentences) {
      Scores.add(new SentenceScore(jcas), sentence, score, 1 << random.nextInt(6));
    }
  }

  private Set<List<Integer>> collectRankings(String score, Object... parameters)
      throws UIMAException {
    Set<List<Integer>> rankings = new HashSet<>();
    for (int iteration = 0; iteration < 30; iteration++) {
      randomizeScore(score);
      TestCas.run(jcas, FusionScorer.class, parameters);
      rankings.add(
          jcas.select(FusedScore.class)
              .sorted(comparingDouble(FusedScore::getValue))
              .map(FusedScore::getBegin)
              .toList());
    }
    return rankings;
  }

  @ParameterizedTest
  @FieldSource("BUILT_IN_SCORES")
  void eachScoreAffectsRanking(String score) throws UIMAException {
    assertThat(collectRankings(score)).hasSizeGreaterThan(1);
  }

  @ParameterizedTest
  @FieldSource("BUILT_IN_SCORES")
  void ignoredScoreDoesNotAffectRanking(String score) throws UIMAException {
    assertThat(collectRankings(score, "ignoredScores", new String[] {score})).hasSize(1);
  }

  /** Writes a model whose reranker adds 5 if the score "risk" is at least 10. */
  private static String writeRiskModel(Path directory) throws IOException {
    Node tree = new Split(0, 10, new Leaf(0), new Leaf(5));
    Path file = directory.resolve("risk.ranking");
    try (OutputStream out = Files.newOutputStream(file)) {
      RankingModel.LOADER
          .load(RankingModel.SHIPPED)
          .withReranker(
              GradientBoostedTrees.of(List.of("score:risk", "zscore:risk"), 1, List.of(tree)))
          .write(out);
    }
    return file.toString();
  }

  @Test
  void usesAnyScoreThatTheModelNames(@TempDir Path directory) throws Exception {
    BUILT_IN_SCORES.forEach(name -> Scores.remove(jcas, name));
    Scores.add(new SentenceScore(jcas), sentences.get(2), "risk", 12);
    String model = writeRiskModel(directory);

    TestCas.run(jcas, FusionScorer.class, "modelLocation", model);
    assertThat(jcas.select(FusedScore.class).map(score -> (int) score.getValue()))
        .containsExactly(1, 1, 6, 1, 1, 1);

    TestCas.run(
        jcas, FusionScorer.class, "modelLocation", model, "ignoredScores", new String[] {"risk"});
    assertThat(jcas.select(FusedScore.class).map(score -> (int) score.getValue())).containsOnly(1);
  }

  @Test
  void errorNamesMissingOrNonFiniteCustomScore(@TempDir Path directory) throws IOException {
    String model = writeRiskModel(directory);
    assertThatThrownBy(() -> TestCas.run(jcas, FusionScorer.class, "modelLocation", model))
        .rootCause()
        .hasMessageContaining("no scores named risk");

    Scores.add(new SentenceScore(jcas), sentences.getFirst(), "risk", Double.NaN);
    assertThatThrownBy(() -> TestCas.run(jcas, FusionScorer.class, "modelLocation", model))
        .rootCause()
        .hasMessage("score 'risk' must be finite, got NaN");
  }

  @Test
  void errorNamesEngineOfMissingScore() {
    Scores.remove(jcas, Scores.COMPACTNESS);

    assertThatThrownBy(() -> TestCas.run(jcas, FusionScorer.class))
        .rootCause()
        .hasMessageContaining("CompactnessScorer");
  }
}
