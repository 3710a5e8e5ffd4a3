package org.sensum.cli;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;
import org.sensum.io.read.json.TaskJsonWriter;
import org.sensum.io.write.JsonLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code sensum extract}. */
@Command(
    name = "extract",
    description = "Print the text that is read from each input, as tasks in JSON Lines.",
    sortOptions = false,
    footer = {"%nExample:", "  sensum extract paper.pdf page.html > tasks.jsonl"})
final class ExtractCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description = "Files and directories; - for standard input.")
  private List<String> inputs;

  @Option(names = "--language", paramLabel = "CODE", description = "The language, such as de.")
  private @Nullable String language;

  @Mixin private InputOptions input;
  @Mixin private ThreadOptions threads;

  private boolean hasFailure;

  @Override
  public Integer call() {
    try (Stream<PendingInput> pending =
        Inputs.open(inputs, input.applyTo(new ReadOptions(null, false, List.of(), language)))) {
      OrderedParallelExecutor.run(
          pending, threads.getThreadCount(), PendingInput::read, this::printInput);
    }
    return hasFailure ? Main.EXIT_FAILURE : Main.EXIT_SUCCESS;
  }

  private void printInput(Input input) {
    command
        .commandLine()
        .getOut()
        .append(JsonLine.escapeControlCharacters(TaskJsonWriter.toJsonLine(input)))
        .append('\n');
    if (input instanceof Failure failure) {
      Main.printMessage(command.commandLine().getErr(), failure.id() + ": " + failure.error());
      hasFailure = true;
    }
  }
}
