package org.sensum.benchmark.results;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the experiment and writes the results page. {@code benchmark/results.py} starts it. */
@Command(
    name = "benchmark/results.py",
    description = "Evaluate every method on every set, and write the results page.",
    mixinStandardHelpOptions = true,
    sortOptions = false)
public final class ResultsCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DATA", description = "The directory with the experiment's sets.")
  private Path dataDirectory;

  @Option(
      names = "--experiment",
      paramLabel = "FILE",
      description = "The sets and their limits. Default: ${DEFAULT-VALUE}.")
  private Path experimentFile = Path.of("docs", "experiment.json");

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description = "The directory for results.md and its plot. Default: ${DEFAULT-VALUE}.")
  private Path outputDirectory = Path.of("docs");

  @Option(
      names = "--held-out",
      paramLabel = "DIR",
      description =
          "Also score, on each set, a model trained without its group. Models that are missing from DIR"
              + " are trained and saved there.")
  private @Nullable Path modelDirectory;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one per processor.")
  private int threadCount = Runtime.getRuntime().availableProcessors();

  ResultsCommand() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new ResultsCommand()).execute(args));
  }

  @Override
  public Integer call() {
    try {
      ExperimentRunner runner =
          new ExperimentRunner(
              Experiment.read(experimentFile), dataDirectory, threadCount, System.err::println);
      if (modelDirectory != null) {
        runner.trainHeldOutModels(modelDirectory);
      }
      Measurements measurements = runner.evaluateAll(modelDirectory);
      new ResultsPage(measurements).writeTo(outputDirectory);
      measurements.describeFailures().forEach(System.err::println);
      return measurements.describeFailures().isEmpty() ? 0 : 1;
    } catch (SensumException e) {
      System.err.println(SensumException.findMessage(e));
      return 2;
    }
  }
}
