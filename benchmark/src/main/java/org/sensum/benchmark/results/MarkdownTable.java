package org.sensum.benchmark.results;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sensum.core.text.Whitespace;
import org.sensum.evaluation.NumberFormats;
import org.sensum.evaluation.statistics.Estimate;

/** A Markdown table whose first column labels the rows; {@code C} identifies the other columns. */
final class MarkdownTable<C> {
  private final List<C> columns;
  private final List<String> lines = new ArrayList<>();

  MarkdownTable(String title, List<C> columns, Function<C, String> getHeader) {
    this.columns = columns;
    addRow(title, getHeader);
    addRow("---", _ -> "---");
  }

  MarkdownTable<C> addRow(String label, Function<C, String> getCell) {
    lines.add(
        Stream.concat(Stream.of(label), columns.stream().map(getCell))
            .map(cell ->
                Whitespace.normalizeWhitespace(cell).replace("|", "\\|").replace("<", "&lt;"))
            .collect(joining(" | ", "| ", " |")));
    return this;
  }

  static String formatCode(Object name) {
    return "`" + name + "`";
  }

  /** Formats a paired difference as a test of the claim that it is positive. */
  static String formatVerdict(Estimate difference) {
    String verdict =
        difference.low() > 0 ? "holds" : difference.high() < 0 ? "the reverse holds" : "not shown";
    return "**" + verdict + "**: " + NumberFormats.formatDifference(difference);
  }

  @Override
  public String toString() {
    return String.join("\n", lines);
  }
}
