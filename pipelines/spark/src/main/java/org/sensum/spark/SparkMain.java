package org.sensum.spark;

import java.io.PrintWriter;
import org.sensum.core.SensumException;
import org.sensum.core.text.Whitespace;
import org.sensum.runner.Method;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The entry point for spark-submit. */
@Command(
    name = "spark-submit sensum-spark.jar",
    description = "Runs Sensum's pipelines on Apache Spark.",
    subcommands = {SummarizeJob.class, SensesJob.class})
public final class SparkMain {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private SparkMain() {}

  public static void main(String[] args) {
    int status = createCommandLine().execute(args);
    // Some cluster managers treat any call of exit as a failure.
    if (status != CommandLine.ExitCode.OK) {
      System.exit(status);
    }
  }

  static CommandLine createCommandLine() {
    return new CommandLine(new SparkMain())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Method.class, SparkMain::parseMethod)
        .setExecutionExceptionHandler((error, command, parsed) -> {
          printMessage(command.getErr(), SensumException.findMessage(error));
          return error instanceof SensumException
              ? CommandLine.ExitCode.USAGE
              : CommandLine.ExitCode.SOFTWARE;
        });
  }

  static void printMessage(PrintWriter err, String message) {
    err.println("sensum: " + Whitespace.normalizeWhitespace(message));
  }

  private static Method parseMethod(String label) {
    try {
      return Method.ofLabel(label);
    } catch (SensumException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }
}
