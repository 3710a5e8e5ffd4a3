package org.sensum.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sensum.core.SensumException;
import org.sensum.io.directory.TaskOutputMetadata;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;
import org.sensum.io.write.DirectorySink;
import org.sensum.io.write.OutputSink;
import org.sensum.runner.batch.BatchRunner;
import org.sensum.runner.batch.BatchRunner.TaskProcessor;
import picocli.CommandLine;

/** Runs a batch for a command: opens its sinks, and reports notices, progress and exit status. */
final class BatchJob implements AutoCloseable {
  private final CommandLine command;
  private final OutputOptions options;
  private final List<String> inputs;
  private final List<String> otherInputs;
  private final List<OutputSink> sinks = new ArrayList<>();
  private int status = Main.EXIT_SUCCESS;

  /**
   * Creates no file, so that a usage error leaves nothing behind.
   *
   * @param otherInputs the other paths that the command reads, which no output may replace
   */
  BatchJob(
      CommandLine command, OutputOptions options, List<String> inputs, List<String> otherInputs) {
    options.validate();
    this.command = command;
    this.options = options;
    this.inputs = inputs;
    this.otherInputs = otherInputs;
  }

  /** Processes {@code pendingInputs}, and returns the exit status. */
  int run(
      Stream<PendingInput> pendingInputs,
      ReadOptions readOptions,
      TaskProcessor processor,
      int threadCount,
      String optionsFingerprint) {
    options.openSinks(
        command.getOut(), notice -> Main.printMessage(command.getErr(), notice), this::addSink);
    try (Progress progress =
        Progress.start(
            command.getErr(),
            "Summarizing",
            () -> readOptions.together() ? Progress.UNKNOWN_TOTAL : countInputs(readOptions))) {
      new BatchRunner(processor, sinks, optionsFingerprint, options.isResume())
          .run(
              pendingInputs,
              threadCount,
              progress::runWithBarHidden,
              task -> reportTask(task, progress));
    } catch (SensumException e) {
      Main.printMessage(command.getErr(), SensumException.findMessage(e));
      return Main.EXIT_FAILURE;
    }
    return status;
  }

  @Override
  public void close() {
    sinks.forEach(OutputSink::close);
  }

  private void addSink(OutputSink sink) {
    sinks.add(sink);
    if (sink instanceof DirectorySink directory) {
      Stream.concat(inputs.stream(), otherInputs.stream()).forEach(directory::protectInput);
    }
  }

  private void reportTask(TaskOutputMetadata task, Progress progress) {
    task.notices().forEach(notice -> progress.printMessage(task.id() + ": " + notice));
    if (task.error() != null) {
      progress.printMessage(task.id() + ": " + task.error());
      status = Main.EXIT_FAILURE;
    }
    progress.completeStep();
  }

  /** Enumerates the inputs a second time without parsing them, which a pipe does not allow. */
  private long countInputs(ReadOptions readOptions) {
    if (inputs.stream().anyMatch(BookmarkOptions::isPipe)) {
      return Progress.UNKNOWN_TOTAL;
    }
    ReadOptions withoutSeen =
        new ReadOptions(
            null, false, List.of(), null, readOptions.encoding(), readOptions.textColumn(), 1);
    try (Stream<PendingInput> all = Inputs.open(inputs, withoutSeen)) {
      return all.count();
    }
  }
}
