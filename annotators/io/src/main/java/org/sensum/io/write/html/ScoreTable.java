package org.sensum.io.write.html;

import static java.util.stream.Collectors.joining;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.Feature;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Result;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.query.Answers;
import org.sensum.type.QueryAnalysis;
import org.sensum.type.SentenceScore;

/**
 * Every score in a CAS, by sentence. Columns are discovered from the CAS, so a user's scorer
 * appears with the numeric features of its type.
 */
final class ScoreTable {
  /** The minimum percentile rank of shades 1 to 4. */
  private static final double[] SHADE_THRESHOLDS = {0.35, 0.6, 0.78, 0.9};

  private static final List<String> STAGE_SCORES = List.of(Scores.FUSED, Scores.FIRST_PASS);
  private static final Set<String> NUMERIC_TYPES =
      Set.of(CAS.TYPE_NAME_INTEGER, CAS.TYPE_NAME_FLOAT, CAS.TYPE_NAME_DOUBLE);
  private static final Set<String> HIDDEN_FEATURES =
      Set.of("begin", "end", "value", "tieBreak", "windowBegin", "windowEnd", "community");

  /**
   * A score, or one numeric feature of its annotation.
   *
   * @param detail null for the score itself
   */
  private record Column(String score, @Nullable Feature detail) {}

  /**
   * The template model of a score.
   *
   * @param column the index of its value in {@link #formatRow}
   * @param components the numeric features of its annotation
   */
  record ScoreView(String label, String definition, int column, List<ScoreView> components) {
    boolean hasComponents() {
      return !components.isEmpty();
    }
  }

  private final Map<String, Map<Sentence, SentenceScore>> scores = new LinkedHashMap<>();
  private final List<Column> columns = new ArrayList<>();
  private final List<ScoreView> scoreViews = new ArrayList<>();
  private final List<String> rankingScores;
  private final IdentityHashMap<Sentence, Integer> shades = new IdentityHashMap<>();

  ScoreTable(JCas jcas, Result result) {
    Map<String, SentenceScore> examples = new TreeMap<>();
    jcas.select(SentenceScore.class).forEach(score -> examples.putIfAbsent(score.getName(), score));
    Stream.concat(STAGE_SCORES.stream().filter(examples::containsKey), examples.keySet().stream())
        .distinct()
        .forEach(name -> scores.put(name, Scores.getScoresBySentence(jcas, name)));
    scores.keySet().forEach(name -> addColumns(name, examples.get(name)));
    boolean isAnswer =
        Answers.findAnalysis(jcas).filter(QueryAnalysis::getSpecific).isPresent()
            && result.sentences().stream().anyMatch(each -> isReportedScore(each, Scores.ANSWER));
    rankingScores = isAnswer ? List.of(Scores.ANSWER) : findRankingScores(result);
    assignShades();
  }

  List<ScoreView> getScoreViews() {
    return scoreViews;
  }

  /**
   * Returns the name of the score that the shades represent; empty if the method gives no scores.
   */
  String getShadingLabel() {
    return isStaged()
        ? "overall rank"
        : rankingScores.stream().map(DisplayFormats::formatLabel).collect(joining(" × "));
  }

  /** Returns a shade from 0 (lowest or no score) to 4. */
  int getShade(Sentence sentence) {
    return shades.getOrDefault(sentence, 0);
  }

  @Nullable SentenceScore getScore(String name, Sentence sentence) {
    return scores.getOrDefault(name, Map.of()).get(sentence);
  }

  /** Returns the comma-separated column values; empty if {@code sentence} has no score. */
  String formatRow(Sentence sentence) {
    String row = columns.stream().map(column -> formatCell(column, sentence)).collect(joining(","));
    return row.length() < columns.size() ? "" : row;
  }

  private String formatCell(Column column, Sentence sentence) {
    SentenceScore score = getScore(column.score(), sentence);
    Feature detail = column.detail();
    if (score == null) {
      return "";
    }
    if (detail == null) {
      return DisplayFormats.formatScore(score.getValue());
    }
    return score.getType().getFeatures().contains(detail)
        ? DisplayFormats.formatScore(Double.parseDouble(score.getFeatureValueAsString(detail)))
        : "";
  }

  private void addColumns(String name, @Nullable SentenceScore example) {
    List<ScoreView> components = new ArrayList<>();
    scoreViews.add(
        new ScoreView(
            DisplayFormats.formatLabel(name),
            ScoreDefinitions.getDefinition(name),
            columns.size(),
            components));
    columns.add(new Column(name, null));
    for (Feature feature : example == null ? List.<Feature>of() : example.getType().getFeatures()) {
      if (NUMERIC_TYPES.contains(feature.getRange().getName())
          && !HIDDEN_FEATURES.contains(feature.getShortName())) {
        components.add(
            new ScoreView(
                DisplayFormats.formatLabel(feature.getShortName()),
                ScoreDefinitions.getComponentDefinition(name, feature.getShortName()),
                columns.size(),
                List.of()));
        columns.add(new Column(name, feature));
      }
    }
  }

  /** Returns the stage scores, else the score that the selector reports, else all (multiplied). */
  private List<String> findRankingScores(Result result) {
    List<String> stageScores = STAGE_SCORES.stream().filter(scores::containsKey).toList();
    if (!stageScores.isEmpty()) {
      return stageScores;
    }
    return scores.keySet().stream()
        .filter(name -> result.sentences().stream().allMatch(each -> isReportedScore(each, name)))
        .findFirst()
        .map(List::of)
        .orElse(List.copyOf(scores.keySet()));
  }

  /** With stage scores, finalists rank above all other sentences. */
  private boolean isStaged() {
    return rankingScores.stream().anyMatch(STAGE_SCORES::contains);
  }

  private static boolean isReportedScore(ChosenSentence sentence, String name) {
    return Double.valueOf(sentence.score()).equals(sentence.parts().get(name));
  }

  private void assignShades() {
    @SuppressWarnings("ArrayRecordComponent") // Only sorted, by Arrays.compare.
    record Ranked(Sentence sentence, double[] values) {}
    IdentityHashMap<Sentence, Ranked> scored = new IdentityHashMap<>();
    for (String name : rankingScores) {
      for (Sentence sentence : scores.getOrDefault(name, Map.of()).keySet()) {
        scored.put(sentence, new Ranked(sentence, getRankingValues(sentence)));
      }
    }
    List<Ranked> ranked = new ArrayList<>(scored.values());
    ranked.sort(Comparator.comparing(Ranked::values, Arrays::compare));
    int lowerCount = 0;
    for (int i = 0; i < ranked.size(); i++) {
      if (!Arrays.equals(ranked.get(i).values(), ranked.get(lowerCount).values())) {
        lowerCount = i;
      }
      double percentile = lowerCount / Math.max(1.0, ranked.size() - 1);
      int shade =
          (int)
              Arrays.stream(SHADE_THRESHOLDS).filter(threshold -> percentile >= threshold).count();
      shades.put(ranked.get(i).sentence(), shade);
    }
  }

  private double[] getRankingValues(Sentence sentence) {
    double missing = isStaged() ? Double.NEGATIVE_INFINITY : 0;
    DoubleStream values =
        rankingScores.stream()
            .map(name -> getScore(name, sentence))
            .mapToDouble(score -> score == null ? missing : score.getValue());
    return isStaged() ? values.toArray() : new double[] {values.reduce(1, (a, b) -> a * b)};
  }

  /** The script applies the same thresholds to any other score. */
  static String formatShadeThresholds() {
    return Arrays.stream(SHADE_THRESHOLDS).mapToObj(Double::toString).collect(joining(","));
  }
}
