package org.sensum.core.ranking;

import static org.sensum.core.trees.ArrayMath.tabulate;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.sensum.core.ranking.LinguisticFeatures.Entity;
import org.sensum.core.trees.FeatureTable;

/** The reranker's features of each finalist: named sentence scores, entities and syntax. */
public final class FinalistFeatures {
  private static final String SENSE_RELEVANCE = "senseRelevance";
  private static final String NOMINAL_DEPENDENCIES = "nominalDependencies";
  private static final String RAW_PREFIX = "score:";
  private static final String STANDARDIZED_PREFIX = "zscore:";

  /** The scores that have one standardized column, named like the score, in column order. */
  public static final List<String> BUILT_IN_SCORES =
      List.of(SENSE_RELEVANCE, "compactness", NOMINAL_DEPENDENCIES);

  private FinalistFeatures() {}

  /**
   * Computes one row for each finalist. A score that is not built in gets the columns {@code
   * score:NAME} (its raw value) and {@code zscore:NAME} (standardized over the finalists).
   *
   * @param firstStageScores by sentence
   * @param namedScores by score name, the value for each sentence
   */
  public static FeatureTable of(
      List<LinguisticFeatures> finalists,
      boolean hasQuery,
      double[] firstStageScores,
      Map<String, double[]> namedScores) {
    FeatureTable table = new FeatureTable(finalists.size());
    table.addConstant("sentences", Math.log(firstStageScores.length));
    table.addConstant("hasQuery", hasQuery ? 1 : 0);
    table.addStandardized("firstPass", selectFinalistValues(firstStageScores, finalists));
    table.add("length", row -> finalists.get(row).wordCount());
    table.add("position", row -> finalists.get(row).indexInDocument());
    Map<String, double[]> scores = new TreeMap<>();
    namedScores.forEach(
        (name, values) -> scores.put(name, selectFinalistValues(values, finalists)));
    addScores(table, finalists, scores);
    for (LinguisticFeatures.Subject subject : LinguisticFeatures.Subject.values()) {
      table.addFlag("subject" + subject, row -> finalists.get(row).subject() == subject);
    }
    table.addFlag("pastTense", row -> finalists.get(row).pastTense());
    table.addFlag("reportsSpeech", row -> finalists.get(row).reportsSpeech());
    addEntities(table, finalists);
    return table;
  }

  /** Returns the names of the scores from which the columns {@code featureNames} are computed. */
  public static List<String> getScoreNames(List<String> featureNames) {
    return featureNames.stream()
        .filter(name -> BUILT_IN_SCORES.contains(name) || name.startsWith(RAW_PREFIX))
        .map(name -> name.substring(name.indexOf(':') + 1))
        .toList();
  }

  private static void addScores(
      FeatureTable table, List<LinguisticFeatures> finalists, Map<String, double[]> scores) {
    for (String name : BUILT_IN_SCORES) {
      if (scores.containsKey(name)) {
        double[] values = scores.get(name).clone();
        for (int row = 0; name.equals(NOMINAL_DEPENDENCIES) && row < values.length; row++) {
          values[row] /= finalists.get(row).wordCount();
        }
        table.addStandardized(name, values);
      }
    }
    double[] senses = scores.get(SENSE_RELEVANCE);
    double[] nominals = scores.get(NOMINAL_DEPENDENCIES);
    if (senses != null && nominals != null) {
      table.addStandardized(
          "sensesTimesNominals", tabulate(senses.length, row -> senses[row] * nominals[row]));
    }
    scores.forEach((name, values) -> {
      if (!BUILT_IN_SCORES.contains(name)) {
        table.add(RAW_PREFIX + name, values);
        table.addStandardized(STANDARDIZED_PREFIX + name, values);
      }
    });
  }

  private static void addEntities(FeatureTable table, List<LinguisticFeatures> finalists) {
    for (String prefix : List.of("PER", "ORG", "LOC")) {
      ToDoubleFunction<Entity> indicator =
          entity -> entity.label().toUpperCase(Locale.ROOT).startsWith(prefix) ? 1 : 0;
      table.add("entities" + prefix, computeEntityDensity(finalists, indicator));
    }
    Map<String, Integer> mentionCounts = new HashMap<>();
    for (LinguisticFeatures finalist : finalists) {
      finalist
          .entities()
          .forEach(entity -> mentionCounts.merge(getLastWord(entity), 1, Integer::sum));
    }
    ToDoubleFunction<Entity> logCount =
        entity -> Math.log(mentionCounts.getOrDefault(getLastWord(entity), 1));
    table.addStandardized("recurringEntities", computeEntityDensity(finalists, logCount));
  }

  private static double[] computeEntityDensity(
      List<LinguisticFeatures> finalists, ToDoubleFunction<Entity> value) {
    return finalists.stream()
        .mapToDouble(row -> row.entities().stream().mapToDouble(value).sum() / row.wordCount())
        .toArray();
  }

  /** Mentions are matched by their last word, because later mentions often omit the first name. */
  private static String getLastWord(Entity entity) {
    return entity.text().substring(entity.text().lastIndexOf(' ') + 1);
  }

  /** Returns the elements of {@code valuesBySentence} that belong to {@code finalists}. */
  public static double[] selectFinalistValues(
      double[] valuesBySentence, List<LinguisticFeatures> finalists) {
    return finalists.stream()
        .mapToDouble(finalist -> valuesBySentence[finalist.sentence()])
        .toArray();
  }
}
