package org.sensum.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.senses.CorpusCounts;
import org.sensum.core.senses.InductionSettings;
import org.sensum.core.senses.LexicalNetwork;
import org.sensum.core.senses.SenseBase;
import org.sensum.core.senses.SenseInduction;
import org.sensum.core.senses.Word;
import org.sensum.core.senses.WordClass;
import org.sensum.core.task.Failure;
import org.sensum.runner.senses.SenseBuild;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Induces word senses from a corpus. */
@Command(
    name = "build",
    description = "Induce word senses from a corpus, and print how many words have them.",
    footer = {
      "%nExample:",
      "  sensum senses build corpus/ --output my.senses --counts my.counts",
      "  sensum senses build my.counts --output my.senses --set SenseBase.window=9"
    })
final class SensesBuildCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "CORPUS",
      description = "Files, directories and JSON Lines, or saved counts.")
  private List<String> corpus;

  @Option(names = "--output", required = true, paramLabel = "FILE", description = "The sense base.")
  private Path output;

  @Option(
      names = "--counts",
      paramLabel = "FILE",
      description = "Also save the counts, to cluster again without tagging.")
  private @Nullable Path counts;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The corpus's language: en or fr. Default: that of the first text.")
  private @Nullable String language;

  @Option(
      names = "--set",
      paramLabel = "SenseBase.parameter=VALUE",
      description = "Set an induction parameter.")
  private Map<String, String> overrides = new LinkedHashMap<>();

  @Mixin private ThreadOptions threads;
  @Spec private CommandSpec spec;

  private int exitCode = Main.EXIT_SUCCESS;

  @Override
  public Integer call() {
    InductionSettings settings = SenseBuild.createSettings(overrides);
    validateOutputPaths();
    CorpusCounts corpusCounts = countCorpus();
    if (counts != null) {
      corpusCounts.save(counts);
    }
    LexicalNetwork network =
        SenseBuild.runWithParallelism(
            threads.getThreadCount(), () -> LexicalNetwork.of(corpusCounts, settings));
    SenseBase base;
    try (Progress progress =
        Progress.start(spec.commandLine().getErr(), "Clustering", network::size)) {
      base =
          SenseBuild.runWithParallelism(
              threads.getThreadCount(),
              () -> SenseInduction.induce(network, progress::completeStep));
    }
    base.save(output);
    printStatistics(corpusCounts, network, base);
    return exitCode;
  }

  /** Validates the output paths before tagging, so that a usage error overwrites no document. */
  private void validateOutputPaths() {
    if (counts != null && toAbsolutePath(counts).equals(toAbsolutePath(output))) {
      throw new SensumException("--counts and --output name the same file: " + output);
    }
    ModelTarget.checkReplaceable(output, SenseBase::isSavedAt, "a sense base");
    if (counts != null) {
      ModelTarget.checkReplaceable(counts, CorpusCounts::isSavedAt, "a file of counts");
    }
  }

  private static Path toAbsolutePath(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private CorpusCounts countCorpus() {
    try (Progress progress = Progress.start(spec.commandLine().getErr(), "Tagging")) {
      return SenseBuild.countCorpus(
          corpus,
          language,
          threads.getThreadCount(),
          input -> {
            progress.completeStep();
            if (input instanceof Failure failure) {
              progress.printMessage(failure.id() + ": " + failure.error());
              exitCode = Main.EXIT_FAILURE;
            }
          });
    }
  }

  /** Prints the statistics of table 1 of the paper. */
  private void printStatistics(CorpusCounts corpusCounts, LexicalNetwork network, SenseBase base) {
    PrintWriter out = spec.commandLine().getOut();
    out.printf(
        Locale.ROOT,
        "%,d documents, %,d content words%n",
        corpusCounts.documentCount(),
        corpusCounts.getContentWordCount());
    out.printf("%-10s %9s %12s %12s%n", "", "words", "with senses", "senses each");
    List<Word> words = IntStream.range(0, network.size()).mapToObj(network::word).toList();
    for (WordClass wordClass : WordClass.values()) {
      List<Word> wordsOfClass =
          words.stream().filter(word -> word.wordClass() == wordClass).toList();
      printRow(out, wordClass.label() + "s", wordsOfClass, base);
    }
    printRow(out, "all", words, base);
  }

  private static void printRow(PrintWriter out, String label, List<Word> words, SenseBase base) {
    int[] senses =
        words.stream().mapToInt(word -> base.senses(word).size()).filter(n -> n > 0).toArray();
    double mean = Arrays.stream(senses).average().orElse(0);
    out.printf(Locale.ROOT, "%-10s %,9d %,12d %12.1f%n", label, words.size(), senses.length, mean);
  }
}
