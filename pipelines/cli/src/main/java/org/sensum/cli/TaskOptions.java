package org.sensum.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sensum.io.read.ReadOptions;
import picocli.CommandLine.Option;

/** The options that control how inputs become tasks. */
final class TaskOptions {
  @Option(names = "--query", paramLabel = "TEXT", description = "What the summary should be about.")
  private @Nullable String query;

  @Option(names = "--together", description = "One summary of all inputs, instead of one for each.")
  private boolean together;

  @Option(
      names = "--seen",
      paramLabel = "PATH",
      arity = "1..*",
      description = "Documents already read: summarize only what is new.")
  private List<String> seen = new ArrayList<>();

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language, such as de. Default: detected.")
  private @Nullable String language;

  List<String> getSeenPaths() {
    return seen;
  }

  ReadOptions createReadOptions(int threadCount) {
    return new ReadOptions(query, together, seen, language, null, null, threadCount);
  }
}
