package org.sensum.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.logging.LogManager;
import org.sensum.core.SensumException;
import org.sensum.core.text.Whitespace;
import org.sensum.runner.Method;
import org.sensum.runner.batch.MemoryBudget;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The sensum command. A subcommand is a {@code Callable<Integer>} that prints to its command line's
 * writers, and throws a {@link SensumException} for a usage error.
 */
@Command(
    name = "sensum",
    description = "An extractive summarizer: selects the most informative sentences of documents.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {"%nExample:", "  sensum summarize article.txt --words 60"})
public final class Main {
  static final int EXIT_SUCCESS = 0;
  static final int EXIT_FAILURE = 1;
  static final int EXIT_USAGE_ERROR = 2;

  private static final List<Class<?>> COMMANDS =
      List.of(
          SummarizeCommand.class,
          ServeCommand.class,
          ExtractCommand.class,
          RunCommand.class,
          ViewCommand.class,
          SensesCommand.class,
          BookmarksCommand.class,
          EvaluateCommand.class,
          TrainCommand.class,
          CompletionCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private Main() {}

  /**
   * Runs the command, and exits with its status.
   *
   * @param args the command line
   */
  public static void main(String[] args) {
    LogManager.getLogManager().reset();
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    System.setOut(new PrintStream(new StandardOutput(out), true, UTF_8));
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    System.exit(run(out, System.err, args));
  }

  /** Runs one command line, and returns its exit status. */
  static int run(OutputStream out, OutputStream err, String... args) {
    PrintWriter results = new PrintWriter(new OutputStreamWriter(new StandardOutput(out), UTF_8));
    PrintWriter messages = new PrintWriter(err, true, UTF_8);
    try {
      try {
        CommandLine line =
            args.length > 0 && args[0].equals("summarize")
                ? UimaPreloader.preloadDuring(() -> createCommandLine(args))
                : createCommandLine(args);
        line.setOut(results).setErr(messages);
        if (args.length == 0) {
          line.usage(messages);
          return EXIT_USAGE_ERROR;
        }
        // Not CommandLine.execute, which prints a stack trace for some exceptions.
        return new RunLast().execute(line.parseArgs(args));
      } finally {
        results.flush();
      }
    } catch (ExecutionException wrapped) {
      return reportError(Objects.requireNonNullElse(wrapped.getCause(), wrapped), messages);
    } catch (RuntimeException | Error error) {
      return reportError(error, messages);
    }
  }

  /** Prints a notice or an error as one line without control characters. */
  static void printMessage(PrintWriter err, String message) {
    err.println("sensum: " + Whitespace.normalizeWhitespace(message));
  }

  /** Registers only the subcommand in {@code args}, because each one adds start-up time. */
  static CommandLine createCommandLine(String... args) {
    List<Class<?>> requested =
        COMMANDS.stream()
            .filter(
                type -> args.length > 0 && type.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    CommandLine line = new CommandLine(new Main());
    line.getCommandSpec().version("sensum " + Main.class.getPackage().getImplementationVersion());
    (requested.isEmpty() ? COMMANDS : requested).forEach(line::addSubcommand);
    return line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Method.class, Main::parseMethod);
  }

  private static Method parseMethod(String label) {
    try {
      return Method.ofLabel(label);
    } catch (SensumException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  private static String describeUsageError(ParameterException error) {
    String suggestion =
        error instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()
            ? "; did you mean " + unmatched.getSuggestions().getFirst() + "?"
            : "";
    String command = error.getCommandLine().getCommandSpec().qualifiedName();
    return error.getMessage() + suggestion + " (see '" + command + " --help')";
  }

  /** Prints {@code error} without a stack trace, and returns the exit status. */
  private static int reportError(Throwable error, PrintWriter err) {
    if (!(error instanceof StandardOutput.WriteException write && write.isBrokenPipe())) {
      printMessage(
          err,
          switch (error) {
            case StandardOutput.WriteException _ -> String.valueOf(error.getMessage());
            case ParameterException usageError -> describeUsageError(usageError);
            case OutOfMemoryError _ -> MemoryBudget.describeOutOfMemory();
            default -> SensumException.findMessage(error);
          });
    }
    return error instanceof ParameterException || error instanceof SensumException
        ? EXIT_USAGE_ERROR
        : EXIT_FAILURE;
  }
}
