package org.sensum.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.evaluation.EvaluatedSystem;
import org.sensum.evaluation.Evaluator;
import org.sensum.evaluation.ExternalSummaries;
import org.sensum.evaluation.JsonReport;
import org.sensum.evaluation.Measure;
import org.sensum.evaluation.MethodVariant;
import org.sensum.evaluation.ParameterSweeps;
import org.sensum.evaluation.Report;
import org.sensum.evaluation.ScoreKey;
import org.sensum.evaluation.SetScores;
import org.sensum.evaluation.TaskSet;
import org.sensum.evaluation.TextReport;
import org.sensum.io.read.ReadOptions;
import org.sensum.runner.Method;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Scores methods and external summaries against references and answers. */
@Command(
    name = "evaluate",
    description = "Score summaries by ROUGE and answer recall.",
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {
      "%nExample:",
      "  sensum evaluate news.jsonl --words 60 papers.jsonl --words 120 \\",
      "      --method lead --method fusion --oracle"
    })
final class EvaluateCommand implements Callable<Integer> {
  enum ReportFormat {
    TABLE,
    JSON
  }

  @Spec private CommandSpec spec;
  @Mixin private TaskSetOptions tasks;

  @Option(
      names = "--method",
      paramLabel = "M",
      split = ",",
      description =
          "A method to score: ${COMPLETION-CANDIDATES}. The others are compared with the first."
              + " Default: lead and fusion.")
  private List<Method> methods = new ArrayList<>();

  @Option(
      names = "--summaries",
      paramLabel = "FILE",
      description = "Score external summaries: JSON Lines of {\"id\", \"summary\"}.")
  private List<Path> summaries = new ArrayList<>();

  @Option(names = "--oracle", description = "Add the greedy ROUGE-2 oracle.")
  private boolean oracle;

  @Option(
      names = "--sweep",
      paramLabel = "Engine.parameter=A,B",
      description = "Evaluate each value. Several sweeps give every combination.")
  private Map<String, String> sweeps = new LinkedHashMap<>();

  @Option(
      names = "--measure",
      paramLabel = "NAME",
      description = "The ROUGE measure to compare: f1 (default), recall or precision.")
  private Measure measure = Measure.F1;

  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default) or json.")
  private ReportFormat format = ReportFormat.TABLE;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language of the tasks. Default: detected.")
  private @Nullable String language;

  @Mixin private CompressionOptions compression;
  @Mixin private PipelineOptions pipeline;

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    List<TaskSet> sets = tasks.getSets();
    if (sets.size() > 1 && !summaries.isEmpty()) {
      throw new SensumException("--summaries requires exactly 1 set of tasks, got " + sets.size());
    }
    Evaluator evaluator =
        new Evaluator(
            method -> pipeline.createBuilder(method).compress(compression.isEnabled()),
            new ReadOptions(null, false, List.of(), language),
            pipeline.getThreadCount(),
            pipeline.getSeed(),
            notice -> Main.printMessage(err, notice));
    List<SetScores> scores = evaluator.evaluate(sets, createSystems());
    List<String> arguments = spec.root().commandLine().getParseResult().originalArgs();
    Report report = new Report("sensum " + String.join(" ", arguments), scores);
    PrintWriter out = spec.commandLine().getOut();
    out.print(
        switch (format) {
          case JSON -> JsonReport.render(report);
          case TABLE -> TextReport.render(report, measure);
        });
    out.flush();
    scores.forEach(set -> printWarnings(set, err));
    return scores.stream().allMatch(set -> set.failures().isEmpty())
        ? Main.EXIT_SUCCESS
        : Main.EXIT_FAILURE;
  }

  private List<EvaluatedSystem> createSystems() {
    boolean usesDefaults = methods.isEmpty() && summaries.isEmpty();
    List<Method> selected = usesDefaults ? List.of(Method.LEAD, Method.FUSION) : methods;
    List<MethodVariant> variants =
        new ArrayList<>(selected.stream().map(MethodVariant::of).toList());
    if (oracle) {
      variants.add(MethodVariant.ORACLE);
    }
    variants = ParameterSweeps.expandVariants(variants, pipeline.claimOverrides(), sweeps);
    // External summaries precede the oracle, so that the oracle is not their baseline.
    int index = (int) variants.stream().filter(variant -> !variant.isOracle()).count();
    List<EvaluatedSystem> systems = new ArrayList<>(variants);
    systems.addAll(index, summaries.stream().map(ExternalSummaries::read).toList());
    return systems;
  }

  private static void printWarnings(SetScores scores, PrintWriter err) {
    scores
        .failures()
        .forEach(failure -> Main.printMessage(err, failure.id() + ": " + failure.error()));
    for (String system : scores.scoresBySystem().keySet()) {
      long overLimitCount = scores.countOverLimit(system);
      if (overLimitCount > 0) {
        Main.printMessage(
            err,
            "%s: %d of the summaries exceed the word limit, and are scored without truncation"
                .formatted(system, overLimitCount));
      }
      long undefinedCount =
          Arrays.stream(scores.getScores(system, ScoreKey.ANSWER_RECALL))
              .filter(Double::isNaN)
              .count();
      if (undefinedCount > 0) {
        Main.printMessage(
            err,
            "%s: answer recall is undefined, because %d of the summaries are not extracts of \"text\""
                .formatted(system, undefinedCount));
      }
    }
  }
}
