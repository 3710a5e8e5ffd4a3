package org.sensum.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.jspecify.annotations.Nullable;
import org.sensum.runner.Method;
import org.sensum.runner.Parameters;
import org.sensum.runner.Summarizer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options shared by all commands that summarize. */
final class PipelineOptions {
  @Option(
      names = "--senses",
      paramLabel = "FILE",
      description = "A sense base made by 'sensum senses build'.")
  private @Nullable Path senses;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "A ranking model made by 'sensum train'.")
  private @Nullable Path model;

  @Mixin private ThreadOptions threads;

  @Option(names = "--seed", paramLabel = "N", description = "The random seed.")
  private @Nullable Long seed;

  @Option(
      names = "--set",
      paramLabel = "Engine.parameter=VALUE",
      description = "Set a parameter of one of the method's engines.")
  private Map<String, String> overrides = new LinkedHashMap<>();

  private final Set<String> claimedPaths = new HashSet<>();

  @Nullable Long getSeed() {
    return seed;
  }

  /** The {@code --set} values for an engine of a first pass. Later builders do not get them. */
  Map<String, String> claimOverrides(String engine) {
    Map<String, String> claimed = new LinkedHashMap<>(overrides);
    claimed.keySet().removeIf(parameterPath -> !parameterPath.startsWith(engine + "."));
    claimedPaths.addAll(claimed.keySet());
    return claimed;
  }

  /** Returns every {@code --set} value, for a command that applies them itself. */
  Map<String, String> claimOverrides() {
    claimedPaths.addAll(overrides.keySet());
    return new LinkedHashMap<>(overrides);
  }

  Map<String, String> getOverrides() {
    return Map.copyOf(overrides);
  }

  int getThreadCount() {
    return threads.getThreadCount();
  }

  /** Applies {@code --senses} and {@code --set} to a user's aggregate. */
  void configureAggregate(AnalysisEngineDescription aggregate) {
    Parameters parameters = Parameters.of(aggregate);
    if (senses != null) {
      parameters.set("senseBase", senses.toString());
    }
    overrides.forEach(parameters::set);
  }

  /** A builder for the method, with these options applied. */
  Summarizer.Builder createBuilder(Method method) {
    Summarizer.Builder builder = Summarizer.builder().method(method).senses(senses).model(model);
    if (seed != null) {
      builder.seed(seed);
    }
    overrides.forEach((parameterPath, value) -> {
      if (!claimedPaths.contains(parameterPath)) {
        builder.set(parameterPath, value);
      }
    });
    return builder;
  }
}
