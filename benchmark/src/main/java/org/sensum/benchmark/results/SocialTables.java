package org.sensum.benchmark.results;

import static java.util.Comparator.comparingDouble;
import static org.sensum.benchmark.results.ExperimentVariants.createSocialVariant;
import static org.sensum.benchmark.results.MarkdownTable.formatCode;
import static org.sensum.benchmark.results.MarkdownTable.formatVerdict;
import static org.sensum.evaluation.NumberFormats.formatDecimal;
import static org.sensum.evaluation.NumberFormats.formatDifference;
import static org.sensum.evaluation.NumberFormats.formatEstimate;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.sensum.benchmark.results.ExperimentVariants.Preprocessing;
import org.sensum.evaluation.Measure;
import org.sensum.evaluation.MethodVariant;
import org.sensum.evaluation.ScoreKey;
import org.sensum.evaluation.SetScores;
import org.sensum.evaluation.rouge.Metric;
import org.sensum.evaluation.statistics.Bootstrap;
import org.sensum.evaluation.statistics.Estimate;
import org.sensum.runner.Method;

/** Computes the template variables for the social paper's experiment. All scores are recall. */
record SocialTables(SetScores scores, List<Double> weights) {
  private static final List<Preprocessing> PREPROCESSINGS = List.of(Preprocessing.values());

  private record Column(Preprocessing preprocessing, Metric metric) {}

  Map<String, Object> getVariables() {
    Estimate cleaningEffect =
        estimateDifference(
            Preprocessing.CLEANED.getSystemName(Method.SOCIAL),
            Preprocessing.RAW.getSystemName(Method.SOCIAL),
            Metric.ROUGE_2);
    return Map.of(
        "socialTable", createRecallTable(),
        "socialClaimTable", createClaimTable(),
        "bestWeights", PREPROCESSINGS.stream().map(this::describeBestWeight).toList(),
        "componentTable", createComponentTable(),
        "cleaningEffect", formatDifference(cleaningEffect));
  }

  private static MarkdownTable<Column> createTable(String title, Metric... metrics) {
    List<Column> columns =
        PREPROCESSINGS.stream()
            .flatMap(each -> Arrays.stream(metrics).map(metric -> new Column(each, metric)))
            .toList();
    return new MarkdownTable<>(
        title,
        columns,
        column -> column.metric().label() + ", " + column.preprocessing().getLabel());
  }

  private MarkdownTable<Column> createRecallTable() {
    return createTable("Method", Metric.ROUGE_1, Metric.ROUGE_2, Metric.ROUGE_SU4)
        .addRow("`random` (RANDSum)", formatRecall(Method.RANDOM))
        .addRow("`lexrank` (DCISum)", formatRecall(Method.LEXRANK))
        .addRow("`document-context` (DCDSum)", formatRecall(Method.DOCUMENT_CONTEXT))
        .addRow("`social` (SCSum)", formatRecall(Method.SOCIAL));
  }

  private Function<Column, String> formatRecall(Method method) {
    return column ->
        formatEstimate(
            estimateRecall(column.preprocessing().getSystemName(method), column.metric()));
  }

  private MarkdownTable<Column> createClaimTable() {
    MarkdownTable<Column> table = createTable("The paper's claim", Metric.ROUGE_1, Metric.ROUGE_2);
    addClaims(table, Method.SOCIAL, Method.DOCUMENT_CONTEXT, Method.LEXRANK, Method.RANDOM);
    addClaims(table, Method.DOCUMENT_CONTEXT, Method.LEXRANK, Method.RANDOM);
    return table;
  }

  private void addClaims(MarkdownTable<Column> table, Method better, Method... baselines) {
    for (Method baseline : baselines) {
      table.addRow(
          formatCode(better) + " beats " + formatCode(baseline),
          column ->
              formatVerdict(
                  estimateDifference(
                      column.preprocessing().getSystemName(better),
                      column.preprocessing().getSystemName(baseline),
                      column.metric())));
    }
  }

  private Map<String, Object> describeBestWeight(Preprocessing preprocessing) {
    Function<Double, String> getSystem =
        weight -> preprocessing.getSystemName(createSocialVariant(weight));
    double bestWeight =
        weights.stream()
            .max(
                comparingDouble(
                    each -> estimateRecall(getSystem.apply(each), Metric.ROUGE_1).value()))
            .orElseThrow();
    Estimate gain =
        estimateDifference(
            getSystem.apply(bestWeight),
            preprocessing.getSystemName(Method.SOCIAL),
            Metric.ROUGE_1);
    return Map.of(
        "preprocessing", preprocessing.getLabel(),
        "weight", formatDecimal(bestWeight, 1),
        "gain", formatDifference(gain));
  }

  private MarkdownTable<Preprocessing> createComponentTable() {
    return new MarkdownTable<>("Sentences ranked by", PREPROCESSINGS, Preprocessing::getLabel)
        .addRow(
            "links within their document", compareWithLexRank(ExperimentVariants.INTRA_DOCUMENT))
        .addRow(
            "links to the other documents of the context",
            compareWithLexRank(ExperimentVariants.INTER_DOCUMENT))
        .addRow(
            "user context at a weight of " + formatDecimal(weights.getLast(), 1),
            compareWithLexRank(createSocialVariant(weights.getLast())));
  }

  private Function<Preprocessing, String> compareWithLexRank(MethodVariant variant) {
    return preprocessing ->
        formatDifference(
            estimateDifference(
                preprocessing.getSystemName(variant),
                preprocessing.getSystemName(Method.LEXRANK),
                Metric.ROUGE_2));
  }

  private Estimate estimateRecall(String system, Metric metric) {
    return scores.estimateMean(system, ScoreKey.of(metric, Measure.RECALL));
  }

  private Estimate estimateDifference(String system, String baseline, Metric metric) {
    return Bootstrap.estimateDifference(
        scores.getPairedScores(system, baseline, ScoreKey.of(metric, Measure.RECALL)));
  }
}
