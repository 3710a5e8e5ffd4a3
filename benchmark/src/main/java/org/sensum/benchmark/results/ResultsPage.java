package org.sensum.benchmark.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.sensum.evaluation.NumberFormats.formatEstimate;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sensum.benchmark.results.Experiment.DataSet;
import org.sensum.core.serialization.AtomicFileWriter;
import org.sensum.core.task.Limit;
import org.sensum.evaluation.Measure;
import org.sensum.evaluation.MethodVariant;
import org.sensum.evaluation.ScoreKey;
import org.sensum.evaluation.SetScores;
import org.sensum.evaluation.rouge.Metric;
import org.sensum.evaluation.statistics.Bootstrap;
import org.sensum.runner.Method;

/** Renders {@code results.md} from its template, and the plot that it embeds. */
record ResultsPage(Measurements measurements) {
  private static final List<Metric> METRICS =
      List.of(Metric.ROUGE_2, Metric.ROUGE_1, Metric.ROUGE_SU4, Metric.ROUGE_L);

  void writeTo(Path outputDirectory) {
    String page =
        Mustache.compiler().escapeHTML(false).compile(readTemplate()).execute(getVariables());
    String plot = new WeightPlot(measurements).render();
    AtomicFileWriter.write(
        outputDirectory.resolve("user-context-weight.svg"), out -> out.write(plot.getBytes(UTF_8)));
    AtomicFileWriter.write(
        outputDirectory.resolve("results.md"), out -> out.write(page.getBytes(UTF_8)));
  }

  static String readTemplate() {
    try (InputStream in = ResultsPage.class.getResourceAsStream("results.md.mustache")) {
      return new String(requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Map<String, Object> getVariables() {
    Experiment experiment = measurements.experiment();
    Map<String, Object> variables = new HashMap<>();
    variables.putAll(new FusionTables(measurements, experiment.sets()).getVariables());
    variables.putAll(
        new SocialTables(measurements.socialScores(), experiment.userContextWeights())
            .getVariables());
    variables.putAll(new SensesTables(measurements).getVariables());
    variables.put("hasHeldOut", measurements.hasHeldOut());
    variables.put("failures", measurements.describeFailures());
    variables.put("socialSet", experiment.socialSet());
    variables.put("mainTables", METRICS.stream().map(this::createMainTable).toList());
    variables.put("methodTables", METRICS.stream().map(this::createMethodTable).toList());
    variables.put(
        "published",
        experiment.getPublishedDataSet().map(this::describePublishedSet).stream().toList());
    variables.put("sets", experiment.sets().stream().map(this::describeSet).toList());
    return variables;
  }

  private MarkdownTable<DataSet> createMainTable(Metric metric) {
    List<DataSet> sets = measurements.experiment().sets();
    MarkdownTable<DataSet> table =
        createScoreTable(
            metric,
            sets,
            ExperimentVariants.MAIN_METHODS.stream().map(Method::label),
            measurements::getScores);
    int peerIndex = List.of(Metric.ROUGE_1, Metric.ROUGE_2).indexOf(metric);
    if (peerIndex >= 0) {
      sets.stream()
          .flatMap(set -> set.peers().keySet().stream())
          .distinct()
          .forEach(peer -> table.addRow(peer, set -> formatPeerScore(set, peer, peerIndex)));
    }
    return table;
  }

  private static String formatPeerScore(DataSet set, String peer, int index) {
    List<Double> scores = set.peers().get(peer);
    return scores == null ? "-" : scores.get(index).toString();
  }

  private MarkdownTable<DataSet> createMethodTable(Metric metric) {
    return createScoreTable(
        metric,
        measurements.experiment().getSampledSets(),
        Stream.concat(
            Arrays.stream(Method.values()).map(Method::label),
            Stream.of(MethodVariant.ORACLE.name())),
        measurements::getSampleScores);
  }

  private static MarkdownTable<DataSet> createScoreTable(
      Metric metric,
      List<DataSet> sets,
      Stream<String> systems,
      Function<DataSet, SetScores> getScores) {
    MarkdownTable<DataSet> table = new MarkdownTable<>(metric.label(), sets, DataSet::name);
    ScoreKey key = ScoreKey.of(metric, Measure.F1);
    systems.forEach(system ->
        table.addRow(
            MarkdownTable.formatCode(system),
            set -> formatEstimate(getScores.apply(set).estimateMean(system, key))));
    return table;
  }

  private Map<String, Object> describePublishedSet(DataSet set) {
    return Map.of(
        "taskCount", measurements.getScores(set).getTaskCount(),
        "systems",
            ExperimentVariants.MAIN_METHODS.stream()
                .map(method -> compareWithLead(set, method.label()))
                .toList());
  }

  private Map<String, String> compareWithLead(DataSet set, String system) {
    ScoreKey key = ScoreKey.of(Metric.ROUGE_2, Measure.F1);
    String lead = Method.LEAD.label();
    return Map.of(
        "name",
        system,
        "score",
        formatEstimate(measurements.getScores(set).estimateMean(system, key)),
        "ratio",
        system.equals(lead)
            ? "1"
            : formatEstimate(
                Bootstrap.estimateRatio(List.of(measurements.pairRouge2(set, system, lead)))));
  }

  private Map<String, Object> describeSet(DataSet set) {
    Limit limit = set.getLimit();
    return Map.of(
        "name", set.name(),
        "about", set.about(),
        "taskCount", measurements.getScores(set).getTaskCount(),
        "sampleCount",
            set.sample() == null ? "-" : measurements.getSampleScores(set).getTaskCount(),
        "limit", (int) limit.amount() + " " + limit.unit().label(),
        "heldOutGroup", set.heldOutGroup() == null ? "-" : set.heldOutGroup(),
        "credit", set.credit());
  }
}
