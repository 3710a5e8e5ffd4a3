package org.sensum.cli;

import org.jspecify.annotations.Nullable;
import org.sensum.io.read.ReadOptions;
import picocli.CommandLine.Option;

/** The options that control how input files are parsed. */
final class InputOptions {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of text files, such as windows-1250. Default: detected.")
  private @Nullable String encoding;

  @Option(
      names = "--text-column",
      paramLabel = "NAME",
      description = "The column of a CSV or TSV file that has the text. Default: detected.")
  private @Nullable String textColumn;

  ReadOptions applyTo(ReadOptions options) {
    return options.withEncoding(encoding).withTextColumn(textColumn);
  }
}
