package org.sensum.spark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Limit;
import org.sensum.runner.Method;
import org.sensum.runner.social.SocialPass;
import org.sensum.runner.social.SocialPassSettings;
import org.sensum.spark.SummarizerConfig.SerializedOutcome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Summarizes each task by itself or, with bookmarks, in its social context. */
@Command(
    name = "summarize",
    description = "Summarize tasks into DIR/results; bad records go to DIR/errors.",
    sortOptions = false)
final class SummarizeJob extends Job {
  @Option(names = "--method", paramLabel = "M", description = "One of ${COMPLETION-CANDIDATES}.")
  private Method method = Method.FUSION;

  @Option(names = "--words", paramLabel = "N", description = "At most N words. Default: 100.")
  private @Nullable Integer words;

  @Option(names = "--sentences", paramLabel = "N", description = "At most N sentences.")
  private @Nullable Integer sentences;

  @Option(names = "--ratio", paramLabel = "R", description = "At most this fraction of the words.")
  private @Nullable Double ratio;

  @Option(
      names = "--characters",
      paramLabel = "N",
      description = "At most N code points, including one between sentences.")
  private @Nullable Integer characters;

  @Option(names = "--query", paramLabel = "TEXT", description = "The topic of every task.")
  private @Nullable String query;

  @Option(
      names = "--bookmarks",
      paramLabel = "FILE",
      arity = "1..*",
      description = "Who tagged which document with what, on the driver.")
  private List<Path> bookmarks = new ArrayList<>();

  @Option(names = "--include-private", description = "Use private bookmarks and tags too.")
  private boolean includePrivate;

  @Option(names = "--senses", paramLabel = "FILE", description = "A sense base, on the driver.")
  private @Nullable String senses;

  @Option(names = "--model", paramLabel = "FILE", description = "A ranking model, on the driver.")
  private @Nullable String model;

  @Option(names = "--seed", paramLabel = "N", description = "The random seed.")
  private @Nullable Long seed;

  @Option(names = "--compress", description = "Allow deletions within sentences.")
  private boolean compress;

  @Option(names = "--format", paramLabel = "FORMAT", description = "jsonl (default) or parquet.")
  private JobOutput.Format format = JobOutput.Format.JSONL;

  @Override
  void validateOptions() {
    if (query != null && query.isBlank()) {
      throw new SensumException("--query is blank");
    }
    createConfig().createDriverBuilder().build().close();
  }

  @Override
  long run(JavaSparkContext spark, JavaRDD<InputRecord> records, JobOutput output) {
    Stream.of(senses, model).filter(Objects::nonNull).forEach(spark::addFile);
    SummarizerConfig config = createConfig();
    if (!bookmarks.isEmpty() && !isSocial()) {
      printMessage("the method " + method + " does not read bookmarks");
    }
    if (compress && !method.supportsCompression()) {
      printMessage("the method " + method + " ignores --compress; use fusion or quick");
    }
    JavaRDD<SerializedOutcome> outcomes =
        isSocial()
            ? new SocialRanking(
                    spark,
                    config,
                    SocialPassSettings.of(overrides, seed, includePrivate),
                    this::printMessage)
                .summarize(records, bookmarks)
            : records.map(record -> config.summarizeRecord(record, config.getSharedSummarizer()));
    // Persisted, since both outputs read it.
    outcomes.persist(StorageLevel.DISK_ONLY());
    output.writeResults(
        outcomes.filter(outcome -> !outcome.failed()).map(SerializedOutcome::json), format);
    return output.writeErrors(
        outcomes.filter(SerializedOutcome::failed).map(SerializedOutcome::json));
  }

  private boolean isSocial() {
    return !bookmarks.isEmpty() && method.readsBookmarks();
  }

  private SummarizerConfig createConfig() {
    Map<String, String> secondPassOverrides = new LinkedHashMap<>(overrides);
    if (isSocial()) {
      secondPassOverrides
          .keySet()
          .removeIf(parameterPath -> parameterPath.startsWith(SocialPass.ENGINE + "."));
    }
    Limit limit = Limit.oneOf(words, sentences, ratio, characters);
    return new SummarizerConfig(
        method,
        limit.unit(),
        limit.amount(),
        query,
        language,
        senses,
        model,
        seed,
        compress,
        secondPassOverrides);
  }
}
