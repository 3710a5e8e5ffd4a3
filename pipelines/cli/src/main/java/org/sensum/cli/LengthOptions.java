package org.sensum.cli;

import org.jspecify.annotations.Nullable;
import org.sensum.core.task.Limit;
import picocli.CommandLine.Option;

/** The options that limit a summary's length. */
final class LengthOptions {
  @Option(
      names = "--words",
      paramLabel = "N",
      description = "At most N words, separated by whitespace. Default: 100.")
  private @Nullable Integer words;

  @Option(names = "--sentences", paramLabel = "N", description = "At most N sentences.")
  private @Nullable Integer sentences;

  @Option(
      names = "--ratio",
      paramLabel = "R",
      description = "At most this fraction of the words, such as 0.2.")
  private @Nullable Double ratio;

  @Option(
      names = "--characters",
      paramLabel = "N",
      description = "At most N code points, including one between sentences.")
  private @Nullable Integer characters;

  Limit getLimit() {
    return Limit.oneOf(words, sentences, ratio, characters);
  }
}
