package org.sensum.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.resource.ResourceManager;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.ranking.RankingModel;
import org.sensum.core.serialization.AtomicFileWriter;
import org.sensum.evaluation.TaskSet;
import org.sensum.evaluation.training.Training;
import org.sensum.runner.Descriptors;
import org.sensum.runner.Method;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Trains a ranking model. Any failed input aborts it before the output is written. */
@Command(
    name = "train",
    description =
        "Fit the ranking model of fusion and quick to tasks that have references or answers.",
    footer = {
      "%nExample:",
      "  sensum train news.jsonl --words 60 papers.jsonl --words 120 --output my.ranking",
      "  sensum summarize report.txt --model my.ranking"
    })
final class TrainCommand implements Callable<Integer> {
  private static final Duration MIN_LOGGED_DURATION = Duration.ofSeconds(30);

  @Mixin private TaskSetOptions tasks;

  @Option(
      names = "--output",
      required = true,
      paramLabel = "FILE",
      description = "The ranking model to write.")
  private Path output;

  @Option(
      names = "--descriptor",
      paramLabel = "DESCRIPTOR",
      description =
          "An aggregate that adds your scorers to fusion: a file or an import name. Their scores become reranker features.")
  private @Nullable String descriptor;

  @Option(
      names = "--jar",
      paramLabel = "PATH",
      description = "A jar or directory with your own classes and descriptors. Repeatable.")
  private List<Path> jars = new ArrayList<>();

  @Option(
      names = "--answers-only",
      description =
          "Train only the stages that answer queries, and keep the shipped summary stages.")
  private boolean answersOnly;

  @Mixin private PipelineOptions pipeline;
  @Spec private CommandSpec spec;

  @Override
  public Integer call() {
    checkOutput();
    List<TaskSet> sets = tasks.getSets();
    Training.Fitted fitted;
    try (ExtraJars extraJars = new ExtraJars(jars);
        Progress progress =
            Progress.start(
                spec.commandLine().getErr(), "Training", () -> Training.countSteps(sets))) {
      if (sets.stream().anyMatch(set -> !set.bookmarks().isEmpty())) {
        progress.printMessage(
            "bookmarks do not change the model: tags and social scores are blended in when summarizing");
      }
      long seed = Objects.requireNonNullElse(pipeline.getSeed(), 1L);
      ResourceManager resources = extraJars.createResourceManager();
      fitted =
          new Training(readAggregate(resources), resources, pipeline.getThreadCount(), seed)
              .fit(sets, answersOnly, createStepListener(progress));
    }
    // Another program may have created the file during training.
    checkOutput();
    AtomicFileWriter.write(output, fitted.model()::write);
    Main.printMessage(
        spec.commandLine().getErr(),
        "wrote " + output + ", fitted to " + fitted.taskCount() + " tasks");
    return Main.EXIT_SUCCESS;
  }

  /** A long run also prints its steps, because the bar is shown only on a terminal. */
  private static Consumer<String> createStepListener(Progress progress) {
    long startNanos = System.nanoTime();
    return description -> {
      progress.completeStep();
      Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
      if (elapsed.compareTo(MIN_LOGGED_DURATION) >= 0) {
        progress.printMessage("%s after %d s".formatted(description, elapsed.toSeconds()));
      }
    };
  }

  private void checkOutput() {
    ModelTarget.checkReplaceable(output, RankingModel::isSavedAt, "a ranking model");
  }

  private AnalysisEngineDescription readAggregate(ResourceManager resources) {
    if (descriptor == null) {
      return pipeline.createBuilder(Method.FUSION).description();
    }
    if (!(Descriptors.read(descriptor, resources) instanceof AnalysisEngineDescription aggregate)) {
      throw new SensumException("--descriptor must describe an analysis engine, got " + descriptor);
    }
    pipeline.configureAggregate(aggregate);
    return aggregate;
  }
}
