package org.sensum.io.read.pdf;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.sensum.core.layout.PlainLayout;
import org.sensum.core.text.Whitespace;

/** Detects tables: consecutive rows of short lines that share a baseline. */
final class TableDetector {
  private static final int MIN_ROW_COUNT = 3;
  private static final int MAX_COLUMN_COUNT = 40;
  private static final float MAX_ROW_GAP_EMS = 4;
  private static final float MAX_CELL_WIDTH_EMS = 16;
  private static final int MIN_PROSE_WORDS = 8;

  private TableDetector() {}

  /** Groups the lines of a page into blocks. A table becomes one block with a line for each row. */
  static List<TextBlock> groupLinesAndTables(List<TextLine> lines, Typography typography) {
    List<TextLine> cells =
        LineGrouper.groupLines(lines, typography).stream()
            .filter(block -> mayContainCells(block, typography))
            .flatMap(block -> block.lines().stream())
            .toList();
    Set<TextLine> cellSet = new HashSet<>(cells);
    List<TextLine> proseLines =
        lines.stream().filter(line -> !cellSet.contains(line) && line.isLong()).toList();
    List<TextBlock> blocks = new ArrayList<>();
    Set<TextLine> tableCells = new HashSet<>();
    for (List<List<TextLine>> table : findTables(cells, proseLines)) {
      table.forEach(tableCells::addAll);
      blocks.add(buildTable(table));
    }
    blocks.addAll(
        LineGrouper.groupLines(
            lines.stream().filter(line -> !tableCells.contains(line)).toList(), typography));
    return blocks;
  }

  /** Returns each table as a list of rows. */
  private static List<List<List<TextLine>>> findTables(
      List<TextLine> cells, List<TextLine> proseLines) {
    List<List<List<TextLine>>> tables = new ArrayList<>();
    for (List<TextLine> band :
        ReadingOrder.splitAtGaps(
            cells, TextLine::baseline, l -> l.baseline() + MAX_ROW_GAP_EMS * l.size())) {
      List<List<TextLine>> rows =
          ReadingOrder.splitAtGaps(band, TextLine::baseline, l -> l.baseline() + 0.3 * l.size());
      List<List<TextLine>> fullRows = rows.stream().filter(row -> row.size() > 1).toList();
      if (fullRows.size() < MIN_ROW_COUNT
          || rows.stream().anyMatch(row -> row.size() > MAX_COLUMN_COUNT)) {
        continue;
      }
      rows = rows.subList(rows.indexOf(fullRows.getFirst()), rows.indexOf(fullRows.getLast()) + 1);
      List<TextLine> tableCells = rows.stream().flatMap(List::stream).toList();
      Optional<Collection<List<TextLine>>> parts =
          proseLines.stream()
              .filter(line ->
                  line.baseline() > tableCells.getFirst().baseline()
                      && line.baseline() < tableCells.getLast().baseline())
              .flatMap(line -> splitAtProse(tableCells, line).stream())
              .findFirst();
      if (parts.isPresent()) {
        parts.get().forEach(part -> tables.addAll(findTables(part, proseLines)));
      } else {
        tables.add(rows);
      }
    }
    return tables;
  }

  /** Separates the cells above, below and beside a line of prose; empty if all are beside it. */
  private static Optional<Collection<List<TextLine>>> splitAtProse(
      List<TextLine> cells, TextLine prose) {
    Collection<List<TextLine>> parts =
        cells.stream()
            .collect(
                groupingBy(
                    cell ->
                        cell.left() < prose.right() && prose.left() < cell.right()
                            ? (cell.baseline() < prose.baseline() ? -1 : 1)
                            : 0,
                    TreeMap::new,
                    toList()))
            .values();
    return parts.size() > 1 ? Optional.of(parts) : Optional.empty();
  }

  private static boolean mayContainCells(TextBlock block, Typography typography) {
    List<TextLine> lines = block.lines();
    String text = block.text();
    int wordCount = Whitespace.countWords(text);
    boolean wrapped =
        wordCount >= 3 * lines.size()
            && 2 * lines.stream().filter(TextLine::startsWithLowerCase).count() >= lines.size();
    boolean prose =
        wordCount >= MIN_PROSE_WORDS
            && (wrapped || (block.getLastLine().endsSentence() && wordCount > 2 * lines.size()));
    double meanWidth = lines.stream().mapToDouble(l -> l.right() - l.left()).sum() / lines.size();
    return !prose
        && (meanWidth < MAX_CELL_WIDTH_EMS * block.size()
            || (typography.isSmall(block)
                && meanWidth < 2 * MAX_CELL_WIDTH_EMS * block.size()
                && lines.size() <= 2))
        && !block.getFirstLine().startsWithBullet()
        && !text.contains(". . .")
        && !typography.isLarge(block)
        && !typography.isCode(block)
        && !PlainLayout.isCaption(text);
  }

  /** The row with the most cells defines the columns, so that blank cells keep their index. */
  private static TextBlock buildTable(List<List<TextLine>> rows) {
    rows.forEach(row -> row.sort(comparingDouble(TextLine::left)));
    List<TextLine> columns = Collections.max(rows, comparingInt(List::size));
    List<TextLine> rowLines = new ArrayList<>();
    for (List<TextLine> row : rows) {
      List<String> texts = new ArrayList<>();
      for (int i = 0; i < row.size(); i++) {
        while (columns.size() - texts.size() > row.size() - i
            && row.get(i).left() > columns.get(texts.size()).right()
            && row.get(i).right() > columns.get(texts.size() + 1).left()) {
          texts.add("");
        }
        texts.add(row.get(i).text());
      }
      String text = Whitespace.normalizeWhitespace(String.join(" | ", texts));
      rowLines.add(row.getFirst().extendTo(row.getLast(), text));
    }
    return TextBlock.ofTable(rowLines);
  }
}
