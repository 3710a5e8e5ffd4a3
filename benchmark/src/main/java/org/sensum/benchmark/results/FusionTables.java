package org.sensum.benchmark.results;

import static org.sensum.evaluation.NumberFormats.formatDifference;
import static org.sensum.evaluation.NumberFormats.formatEstimate;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sensum.benchmark.results.Experiment.DataSet;
import org.sensum.evaluation.MethodVariant;
import org.sensum.evaluation.statistics.Bootstrap;
import org.sensum.evaluation.statistics.Bootstrap.PairedScores;
import org.sensum.evaluation.statistics.Estimate;

/** Computes the template variables for the ratios and ablations of {@code fusion}. */
record FusionTables(Measurements measurements, List<DataSet> sets) {
  private static final List<MethodVariant> ABLATIONS =
      Stream.of(ExperimentVariants.TEXT_ABLATIONS, ExperimentVariants.BOOKMARK_ABLATIONS)
          .flatMap(List::stream)
          .toList();

  private record RatioColumn(String header, List<DataSet> sets) {}

  Map<String, Object> getVariables() {
    List<DataSet> setsInMean = sets.stream().filter(DataSet::inMean).toList();
    return Map.of(
        "setsInMean", String.join(", ", setsInMean.stream().map(DataSet::name).toList()),
        "ratioTable", createRatioTable(setsInMean),
        "ablationTable", createAblationTable(),
        "ablations", ABLATIONS.stream().map(this::describeAblation).toList());
  }

  private MarkdownTable<RatioColumn> createRatioTable(List<DataSet> setsInMean) {
    List<RatioColumn> columns =
        Stream.concat(
                sets.stream().map(set -> new RatioColumn(set.name(), List.of(set))),
                Stream.of(new RatioColumn("mean", setsInMean)))
            .toList();
    MarkdownTable<RatioColumn> table =
        new MarkdownTable<>("Ratio", columns, RatioColumn::header)
            .addRow("`fusion` to sumy", compareWithPeer("fusion"))
            .addRow("`quick` to sumy", compareWithPeer("quick"))
            .addRow("`fusion` to `lead`", compareSystems("fusion", "lead"))
            .addRow("`quick` to `fusion`", compareSystems("quick", "fusion"));
    if (measurements.hasHeldOut()) {
      String heldOut = ExperimentVariants.HELD_OUT.name();
      table.addRow("held out to `quick`", compareSystems(heldOut, "quick"));
      table.addRow("held out to sumy", compareWithPeer(heldOut));
      table.addRow("held out to `lead`", compareSystems(heldOut, "lead"));
    }
    return table;
  }

  private Function<RatioColumn, String> compareWithPeer(String system) {
    return column ->
        column.sets().stream().anyMatch(set -> set.peers().isEmpty())
            ? "-"
            : formatRatio(column, set -> measurements.pairRouge2WithPeer(set, system));
  }

  private Function<RatioColumn, String> compareSystems(String system, String baseline) {
    return column -> formatRatio(column, set -> measurements.pairRouge2(set, system, baseline));
  }

  private static String formatRatio(RatioColumn column, Function<DataSet, PairedScores> pairing) {
    return formatEstimate(Bootstrap.estimateRatio(column.sets().stream().map(pairing).toList()));
  }

  private MarkdownTable<DataSet> createAblationTable() {
    MarkdownTable<DataSet> table =
        new MarkdownTable<>("`fusion`", measurements.experiment().getSampledSets(), DataSet::name);
    for (MethodVariant ablation : ABLATIONS) {
      table.addRow(ablation.name(), set -> formatDifference(estimateChange(set, ablation)));
    }
    return table;
  }

  private Map<String, Object> describeAblation(MethodVariant ablation) {
    return Map.of(
        "name", ablation.name(),
        "worseSets", listSets(ablation, change -> change.high() < 0),
        "betterSets", listSets(ablation, change -> change.low() > 0));
  }

  private String listSets(MethodVariant ablation, Predicate<Estimate> condition) {
    List<String> names =
        measurements.experiment().getSampledSets().stream()
            .filter(set -> condition.test(estimateChange(set, ablation)))
            .map(DataSet::name)
            .toList();
    return names.isEmpty() ? "no set" : String.join(", ", names);
  }

  /** Returns NaN if the ablation does not apply to the set. */
  private Estimate estimateChange(DataSet set, MethodVariant ablation) {
    return measurements.getSampleScores(set).scoresBySystem().containsKey(ablation.name())
        ? Bootstrap.estimateDifference(
            measurements.pairSampleRouge2(set, ablation.name(), "fusion"))
        : new Estimate(Double.NaN, Double.NaN, Double.NaN);
  }
}
