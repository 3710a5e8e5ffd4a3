package org.sensum.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.sensum.cli.BookmarkOptions.FirstPass;
import org.sensum.core.task.Limit;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;
import org.sensum.runner.Method;
import org.sensum.runner.Summarizer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code sensum summarize}. */
@Command(
    name = "summarize",
    description = "Summarize files, directories or tasks in JSON Lines.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  sensum summarize article.txt --words 60",
      "  sensum summarize reports --together --query \"Why did the bridge close?\"",
      "  sensum summarize papers --format html --output summaries"
    })
final class SummarizeCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description = "Files, directories, .jsonl and .jsonl.gz; - for standard input.")
  private List<String> inputs;

  @Option(
      names = "--method",
      paramLabel = "M",
      description = "One of ${COMPLETION-CANDIDATES}. Default: fusion.")
  private Method method = Method.FUSION;

  @Mixin private LengthOptions length;
  @Mixin private CompressionOptions compression;
  @Mixin private TaskOptions task;
  @Mixin private InputOptions input;
  @Mixin private BookmarkOptions bookmarks;
  @Mixin private OutputOptions output;
  @Mixin private PipelineOptions pipeline;

  @Override
  public Integer call() {
    Limit limit = length.getLimit();
    int threadCount = pipeline.getThreadCount();
    CommandLine line = command.commandLine();
    compression.warnIfIgnored(method, line.getErr());
    List<String> otherInputs =
        Stream.concat(
                task.getSeenPaths().stream(), bookmarks.getFiles().stream().map(Path::toString))
            .toList();
    try (BatchJob job = new BatchJob(line, output, inputs, otherInputs)) {
      ReadOptions readOptions = input.applyTo(task.createReadOptions(threadCount));
      FirstPass pass =
          bookmarks.runFirstPass(inputs, readOptions, pipeline, List.of(method), line.getErr());
      try (Summarizer summarizer =
              pass.addModelTo(pipeline.createBuilder(method))
                  .limit(limit)
                  .compress(compression.isEnabled())
                  .annotateEverything(output.needsEveryLayer())
                  .build();
          Stream<PendingInput> pending = pass.openInputs()) {
        String fingerprint =
            output.writesFiles() ? OptionsFingerprint.of(command, pass.socialModel()) : "";
        return job.run(pending, readOptions, summarizer::processSummary, threadCount, fingerprint);
      }
    }
  }
}
