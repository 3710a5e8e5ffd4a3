package org.sensum.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.io.write.Format;
import org.sensum.io.write.OutputSink;
import org.sensum.io.write.SummaryDirectorySink;
import org.sensum.io.write.SummaryStreamSink;
import org.sensum.io.write.XmiDirectorySink;
import picocli.CommandLine.Option;

/** The options for the output format and the output directories. */
final class OutputOptions {
  @Option(
      names = "--format",
      paramLabel = "F",
      description = "One of ${COMPLETION-CANDIDATES}. Default: text.")
  private @Nullable Format format;

  @Option(
      names = "--explain",
      description = "Print JSON Lines with the reason why each sentence was or was not chosen.")
  private boolean explain;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description = "Write one file per task to DIR, instead of to standard output.")
  private @Nullable Path outputDirectory;

  @Option(
      names = "--resume",
      description = "Reuse the files in --output whose input and options are unchanged.")
  private boolean resume;

  @Option(
      names = "--xmi",
      paramLabel = "DIR",
      description = "Also write each fully annotated CAS to DIR, with TypeSystem.xml.")
  private @Nullable Path xmiDirectory;

  private boolean writesSummaries = true;

  /** For a pipeline that produces no summary: {@code --output} then receives the XMI. */
  void disableSummaries() {
    writesSummaries = false;
    xmiDirectory = xmiDirectory != null ? xmiDirectory : outputDirectory;
  }

  private Format getFormat() {
    return explain ? Format.EXPLANATION : Objects.requireNonNullElse(format, Format.TEXT);
  }

  void validate() {
    if (explain && format != null && format != Format.JSONL && format != Format.EXPLANATION) {
      throw new SensumException(
          "--explain writes JSON Lines, and cannot be combined with --format " + format);
    }
    if (resume && outputDirectory == null) {
      throw new SensumException(
          "--resume requires --output, the output directory of the run to resume");
    }
  }

  boolean isResume() {
    return resume;
  }

  boolean writesFiles() {
    return outputDirectory != null || xmiDirectory != null;
  }

  boolean needsEveryLayer() {
    return xmiDirectory != null || getFormat().showsEverySentence();
  }

  /** Passes each sink to {@code owner} at once, so that it is closed if the next fails to open. */
  void openSinks(PrintWriter out, Consumer<String> notices, Consumer<OutputSink> owner) {
    if (writesSummaries) {
      owner.accept(
          outputDirectory == null
              ? new SummaryStreamSink(getFormat(), out)
              : new SummaryDirectorySink(getFormat(), outputDirectory, notices));
    }
    if (xmiDirectory != null) {
      owner.accept(new XmiDirectorySink(xmiDirectory, notices));
    }
  }
}
