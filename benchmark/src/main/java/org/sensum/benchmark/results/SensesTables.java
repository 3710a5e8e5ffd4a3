package org.sensum.benchmark.results;

import static org.sensum.benchmark.results.MarkdownTable.formatCode;
import static org.sensum.benchmark.results.MarkdownTable.formatVerdict;
import static org.sensum.evaluation.NumberFormats.formatEstimate;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.sensum.benchmark.results.Experiment.DataSet;
import org.sensum.benchmark.results.Experiment.TaskKind;
import org.sensum.evaluation.Measure;
import org.sensum.evaluation.ScoreKey;
import org.sensum.evaluation.rouge.Metric;
import org.sensum.evaluation.statistics.Bootstrap;
import org.sensum.evaluation.statistics.Bootstrap.PairedScores;
import org.sensum.runner.Method;

/** Computes the template variables for the three systems of the bag-of-senses paper. */
record SensesTables(Measurements measurements) {
  private record Claim(String title, Method better, Method worse, Set<TaskKind> kinds) {}

  private static final List<Claim> CLAIMS =
      List.of(
          new Claim(
              "Nominal dependencies help",
              Method.SENSES_NOMINAL,
              Method.SENSES,
              Set.of(TaskKind.QUERY, TaskKind.UPDATE)),
          new Claim(
              "Words suit a query",
              Method.COMPACTNESS,
              Method.SENSES_NOMINAL,
              Set.of(TaskKind.QUERY)),
          new Claim(
              "Senses suit an update",
              Method.SENSES_NOMINAL,
              Method.COMPACTNESS,
              Set.of(TaskKind.UPDATE)));

  Map<String, Object> getVariables() {
    MarkdownTable<DataSet> claimTable = createTable("The paper's claim");
    for (Claim claim : CLAIMS) {
      claimTable.addRow(
          claim.title() + ": " + formatCode(claim.better()) + " beats " + formatCode(claim.worse()),
          set -> claim.kinds().contains(set.kind()) ? testClaim(claim, set) : "-");
    }
    return Map.of(
        "sensesTables",
        List.of(createRecallTable(Metric.ROUGE_2), createRecallTable(Metric.ROUGE_SU4)),
        "sensesClaimTable",
        claimTable);
  }

  private MarkdownTable<DataSet> createTable(String title) {
    List<DataSet> sets = measurements.experiment().getSampledSets();
    return new MarkdownTable<>(
        title, sets.stream().filter(set -> set.kind() != TaskKind.GENERIC).toList(), DataSet::name);
  }

  private MarkdownTable<DataSet> createRecallTable(Metric metric) {
    return createTable(metric.label())
        .addRow("`senses-nominal` (ceaList1)", formatRecall(Method.SENSES_NOMINAL, metric))
        .addRow("`compactness` (ceaList2)", formatRecall(Method.COMPACTNESS, metric))
        .addRow("`senses` (ceaList3)", formatRecall(Method.SENSES, metric))
        .addRow("`lead`", formatRecall(Method.LEAD, metric));
  }

  private Function<DataSet, String> formatRecall(Method method, Metric metric) {
    ScoreKey key = ScoreKey.of(metric, Measure.RECALL);
    return set ->
        formatEstimate(measurements.getSampleScores(set).estimateMean(method.label(), key));
  }

  private String testClaim(Claim claim, DataSet set) {
    ScoreKey key = ScoreKey.of(Metric.ROUGE_2, Measure.RECALL);
    PairedScores paired =
        measurements
            .getSampleScores(set)
            .getPairedScores(claim.better().label(), claim.worse().label(), key);
    return formatVerdict(Bootstrap.estimateDifference(paired));
  }
}
