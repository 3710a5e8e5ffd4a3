package org.sensum.spark;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.text.Language;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The base class of the jobs: input, output directory and Spark session. */
abstract class Job implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description =
          "Tasks as JSON Lines (also .gz, .bz2, .xz) or Parquet: files, directories or globs.")
  private List<String> inputs;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      required = true,
      description = "The output directory, which must not exist.")
  private String output;

  @Option(
      names = "--partitions",
      paramLabel = "N",
      description = "Default: the input's own splits, or four for each core if that is more.")
  private @Nullable Integer partitions;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language of the texts. Default: detected.")
  @Nullable String language;

  @Option(
      names = "--set",
      paramLabel = "Engine.parameter=VALUE",
      description = "Set a parameter of one of the engines.")
  Map<String, String> overrides = new LinkedHashMap<>();

  /** Rejects invalid options before Spark starts. */
  abstract void validateOptions();

  /** Runs the job and returns the number of failed records. */
  abstract long run(JavaSparkContext spark, JavaRDD<InputRecord> records, JobOutput output)
      throws IOException;

  @Override
  public final Integer call() throws IOException {
    if (partitions != null && partitions < 1) {
      throw new SensumException("--partitions must be >= 1, got " + partitions);
    }
    Language.of(language);
    validateOptions();
    // The session is left to Spark's shutdown hook, so that a host program's own stays open.
    SparkSession session = SparkSession.builder().appName("sensum " + spec.name()).getOrCreate();
    JavaSparkContext spark = JavaSparkContext.fromSparkContext(session.sparkContext());
    JobOutput jobOutput = JobOutput.createNew(output, session);
    JavaRDD<InputRecord> records = InputRecords.read(session, inputs, partitions);
    long failedCount = run(spark, records, jobOutput);
    if (failedCount > 0) {
      printMessage(
          failedCount
              + " of the records failed; their causes are in "
              + jobOutput.getErrorDirectory());
    }
    return ExitCode.OK;
  }

  final void printMessage(String notice) {
    SparkMain.printMessage(spec.commandLine().getErr(), notice);
  }
}
