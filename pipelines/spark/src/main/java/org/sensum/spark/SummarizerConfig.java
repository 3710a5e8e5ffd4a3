package org.sensum.spark;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.spark.SparkFiles;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Outcome;
import org.sensum.core.task.Task;
import org.sensum.engines.resources.ModelResource;
import org.sensum.io.write.ResultJson;
import org.sensum.runner.Method;
import org.sensum.runner.Summarizer;

/**
 * The serializable configuration from which the executors build a summarizer.
 *
 * @param senses a sense base's path on the driver, from which Spark ships it
 * @param model a ranking model's path on the driver
 */
record SummarizerConfig(
    Method method,
    Limit.Unit unit,
    double amount,
    @Nullable String query,
    @Nullable String language,
    @Nullable String senses,
    @Nullable String model,
    @Nullable Long seed,
    boolean compress,
    Map<String, String> overrides)
    implements Serializable {

  private static final Map<SummarizerConfig, Summarizer> EXECUTOR_SUMMARIZERS =
      new ConcurrentHashMap<>();

  private static final ModelResource EXECUTOR_MODELS = new ModelResource();

  /** A record's result or its failure, as a line of JSON. */
  record SerializedOutcome(boolean failed, String json) implements Serializable {}

  Summarizer.Builder createDriverBuilder() {
    return createBuilder(Path::of);
  }

  Summarizer.Builder createExecutorBuilder() {
    return createBuilder(file -> Path.of(SparkFiles.get(Path.of(file).getFileName().toString())))
        .sharedModels(EXECUTOR_MODELS);
  }

  /** One summarizer for all of an executor's threads and tasks. */
  Summarizer getSharedSummarizer() {
    return EXECUTOR_SUMMARIZERS.computeIfAbsent(
        this, config -> config.createExecutorBuilder().build());
  }

  SerializedOutcome summarizeRecord(InputRecord record, Summarizer summarizer) {
    Outcome outcome = summarize(record.parse(query, language), summarizer);
    return new SerializedOutcome(outcome instanceof Failure, ResultJson.of(outcome));
  }

  private static Outcome summarize(Input input, Summarizer summarizer) {
    try {
      return switch (input) {
        case Task task -> summarizer.summarize(task);
        case Failure failure -> failure;
      };
    } catch (SensumException e) {
      return Failure.of(input, SensumException.findMessage(e));
    }
  }

  private Summarizer.Builder createBuilder(Function<String, Path> resolvePath) {
    Summarizer.Builder builder =
        Summarizer.builder()
            .method(method)
            .limit(new Limit(unit, amount))
            .compress(compress)
            .senses(senses == null ? null : resolvePath.apply(senses))
            .model(model == null ? null : resolvePath.apply(model));
    if (seed != null) {
      builder.seed(seed);
    }
    overrides.forEach(builder::set);
    return builder;
  }
}
