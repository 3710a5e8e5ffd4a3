package org.sensum.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Limit;
import org.sensum.evaluation.TaskSet;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/**
 * Sets of tasks, each followed by its own length and bookmarks: {@code news.jsonl --words 60
 * papers.jsonl --words 150 --bookmarks tags.csv}. Options before the first set apply to every set.
 */
@SuppressWarnings(
    "UnusedVariable") // The fields only declare the options; OrderedArgumentConsumer reads them.
final class TaskSetOptions {
  @Parameters(
      paramLabel = "TASKS",
      arity = "1..*",
      parameterConsumer = OrderedArgumentConsumer.class,
      description =
          "Tasks with references. Consecutive inputs form one set, to which the length and"
              + " bookmark options after them apply.")
  private List<String> tasks;

  @Option(
      names = "--words",
      paramLabel = "N",
      parameterConsumer = OrderedArgumentConsumer.class,
      description = "Maximum number of words per summary (default: 100).")
  private String words;

  @Option(
      names = "--sentences",
      paramLabel = "N",
      parameterConsumer = OrderedArgumentConsumer.class,
      description = "Maximum number of sentences per summary.")
  private String sentences;

  @Option(
      names = "--ratio",
      paramLabel = "R",
      parameterConsumer = OrderedArgumentConsumer.class,
      description = "Maximum summary length as a fraction of the task's words.")
  private String ratio;

  @Option(
      names = "--reference-length",
      parameterConsumer = OrderedArgumentConsumer.class,
      description = "Limit each summary to its references' mean word count.")
  private boolean referenceLength;

  @Option(
      names = "--bookmarks",
      paramLabel = "FILE",
      arity = "1..*",
      parameterConsumer = OrderedArgumentConsumer.class,
      description = "Bookmark files with the users and tags of the documents.")
  private List<String> bookmarks;

  private final SetBuilder defaults = new SetBuilder();
  private final List<SetBuilder> builders = new ArrayList<>();

  private static final class SetBuilder {
    final List<String> inputs = new ArrayList<>();
    final List<Path> bookmarks = new ArrayList<>();
    boolean hasLength;
    @Nullable Limit limit = Limit.DEFAULT;
  }

  /** The sets in the order given, each named after its first input. */
  List<TaskSet> getSets() {
    return builders.stream().map(this::buildSet).toList();
  }

  private TaskSet buildSet(SetBuilder builder) {
    int otherInputCount = builder.inputs.size() - 1;
    return new TaskSet(
        builder.inputs.getFirst()
            + (otherInputCount == 0 ? "" : " and " + otherInputCount + " more"),
        builder.inputs,
        builder.hasLength ? builder.limit : defaults.limit,
        builder.bookmarks.isEmpty() ? defaults.bookmarks : builder.bookmarks);
  }

  private SetBuilder getCurrentBuilder() {
    return builders.isEmpty() ? defaults : builders.getLast();
  }

  private void addInput(String input) {
    if (builders.isEmpty()
        || getCurrentBuilder().hasLength
        || !getCurrentBuilder().bookmarks.isEmpty()) {
      builders.add(new SetBuilder());
    }
    getCurrentBuilder().inputs.add(input);
  }

  private void setLength(String option, @Nullable Limit limit) {
    if (getCurrentBuilder().hasLength || defaults.hasLength) {
      throw new SensumException(
          option + " is a second length limit for one set; give one after each set's tasks");
    }
    getCurrentBuilder().hasLength = true;
    getCurrentBuilder().limit = limit;
  }

  /** The list ends at an option, or at JSON Lines, which are the next set's tasks. */
  private void addBookmarks(Stack<String> arguments) {
    if (!builders.isEmpty() && !defaults.bookmarks.isEmpty()) {
      throw new SensumException("--bookmarks is given both before and after a set's tasks");
    }
    do {
      getCurrentBuilder().bookmarks.add(Path.of(popValue("--bookmarks", arguments)));
    } while (!arguments.isEmpty() && !arguments.peek().matches("(?is)-.*|.*\\.jsonl(\\.\\w+)?"));
  }

  private void consumeOption(String option, Stack<String> arguments) {
    switch (option) {
      case "--bookmarks" -> addBookmarks(arguments);
      case "--reference-length" -> setLength(option, null);
      default -> setLength(option, parseLimit(option, popValue(option, arguments)));
    }
  }

  private static Limit parseLimit(String option, String amount) {
    Limit.Unit unit = Limit.Unit.ofLabel(option.substring("--".length()));
    boolean isRatio = unit == Limit.Unit.RATIO;
    try {
      return new Limit(unit, isRatio ? Double.parseDouble(amount) : Integer.parseInt(amount));
    } catch (NumberFormatException e) {
      String expected = isRatio ? "a number" : "an integer";
      throw new SensumException(option + " must be " + expected + ", got '" + amount + "'", e);
    }
  }

  private static String popValue(String option, Stack<String> arguments) {
    if (arguments.isEmpty() || arguments.peek().startsWith("--")) {
      throw new SensumException(option + " requires a value");
    }
    return arguments.pop();
  }

  /** Preserves the order of inputs and options, which picocli's default binding discards. */
  static final class OrderedArgumentConsumer implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> arguments, ArgSpec spec, CommandSpec command) {
      TaskSetOptions options =
          command.mixins().values().stream()
              .map(CommandSpec::userObject)
              .filter(TaskSetOptions.class::isInstance)
              .map(TaskSetOptions.class::cast)
              .findFirst()
              .orElseThrow();
      try {
        if (spec instanceof OptionSpec option) {
          options.consumeOption(option.longestName(), arguments);
        } else {
          options.addInput(arguments.pop());
        }
      } catch (SensumException e) {
        throw new ParameterException(command.commandLine(), SensumException.findMessage(e), e);
      }
    }
  }
}
