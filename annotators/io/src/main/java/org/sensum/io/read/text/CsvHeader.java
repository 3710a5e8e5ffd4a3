package org.sensum.io.read.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.text.Whitespace;

/**
 * The header row of a table, which may follow title rows.
 *
 * @param rowCount the number of rows up to and including the header
 * @param names the normalized column names
 * @param sample the first rows after the header
 */
record CsvHeader(CSVFormat format, int rowCount, List<String> names, List<List<String>> sample) {
  static final int ABSENT = -1;

  private static final int SAMPLE_ROWS = 100;
  private static final int MAX_TITLE_ROWS = 10;
  private static final int MIN_PROSE_WORDS = 5;

  /** Finds the delimiter that gives the widest header, or else the one that splits no row. */
  static CsvHeader find(String text, @Nullable String textColumn) {
    List<CsvHeader> candidates = new ArrayList<>();
    for (char delimiter : ",;\t|".toCharArray()) {
      CSVFormat format =
          CSVFormat.DEFAULT
              .builder()
              .setDelimiter(delimiter)
              .setIgnoreEmptyLines(false)
              .setIgnoreSurroundingSpaces(true)
              .get();
      // Programs write TSV without quoting, so a quotation mark that is invalid CSV is text.
      if (delimiter == '\t' && text.indexOf('\t') >= 0 && !isValid(text, format)) {
        format = format.builder().setQuote(null).get();
      }
      List<List<String>> rows = readSample(text, format);
      int index = findHeaderIndex(rows, textColumn);
      if (index != ABSENT) {
        List<String> names = rows.get(index).stream().map(CsvHeader::normalizeName).toList();
        candidates.add(
            new CsvHeader(format, index + 1, names, rows.subList(index + 1, rows.size())));
      }
    }
    String name = normalizeName(textColumn == null ? "text" : textColumn);
    return candidates.stream()
        .max(
            Comparator.<CsvHeader, Boolean>comparing(header ->
                    header.rowCount() == 1
                        || header.names().contains(name)
                        || header.isConsistent())
                .thenComparingInt(header -> header.names().size())
                .thenComparingInt(header -> header.sample().size())
                .thenComparingInt(header -> -header.sample().stream().mapToInt(List::size).sum()))
        .orElseThrow(() -> new SensumException("the table has no header row"));
  }

  static String normalizeName(String name) {
    return Whitespace.normalizeWhitespace(name.replace('_', ' ')).toLowerCase(Locale.ROOT);
  }

  /** Returns the index of the first of {@code candidates} that is a column, or {@link #ABSENT}. */
  int findColumn(String... candidates) {
    return Stream.of(candidates)
        .map(names::indexOf)
        .filter(index -> index != ABSENT)
        .findFirst()
        .orElse(ABSENT);
  }

  /** Returns the requested column, else the one named text, else the only one with prose. */
  int findTextColumn(@Nullable String requested) {
    int column = requested == null ? findColumn("text") : findColumn(normalizeName(requested));
    if (requested == null && column == ABSENT) {
      int titleColumn = findColumn("title", "subject");
      int[] prose =
          IntStream.range(0, names.size()).filter(i -> i != titleColumn && hasProse(i)).toArray();
      // A name as long as prose is more likely a value in a table without a header.
      boolean isClear =
          prose.length == 1 && (names.get(prose[0]).endsWith("?") || !isProse(names.get(prose[0])));
      column = isClear ? prose[0] : findColumn("body", "content");
    }
    if (column == ABSENT) {
      String problem =
          requested == null
              ? "name the column to summarize with --text-column"
              : "--text-column '" + requested + "' is not a column";
      throw new SensumException(
          "%s; the header row has: %.300s".formatted(problem, String.join(", ", names)));
    }
    return column;
  }

  private boolean isConsistent() {
    return sample.stream().filter(row -> row.size() == names.size()).count() * 2 > sample.size();
  }

  private boolean hasProse(int column) {
    List<String> cells =
        sample.stream()
            .filter(row -> column < row.size() && !row.get(column).isBlank())
            .map(row -> row.get(column))
            .toList();
    return cells.stream().filter(CsvHeader::isProse).count() * 3 > cells.size();
  }

  private static boolean isProse(String cell) {
    return Whitespace.countWords(cell) >= MIN_PROSE_WORDS || cell.contains("。");
  }

  /** The header names the text column, or else is the first row that fills over half a row. */
  private static int findHeaderIndex(List<List<String>> rows, @Nullable String textColumn) {
    String name = normalizeName(textColumn == null ? "text" : textColumn);
    List<List<String>> first = rows.subList(0, Math.min(rows.size(), MAX_TITLE_ROWS));
    long maxCellCount = first.stream().mapToLong(CsvHeader::countCells).max().orElse(0);
    return first.stream()
        .filter(row ->
            2 * countCells(row) > maxCellCount
                || row.stream().map(CsvHeader::normalizeName).anyMatch(name::equals))
        .findFirst()
        .map(rows::indexOf)
        .orElse(ABSENT);
  }

  private static long countCells(List<String> row) {
    return row.stream().filter(cell -> !cell.isBlank()).count();
  }

  private static List<List<String>> readSample(String text, CSVFormat format) {
    List<List<String>> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      parser.stream().limit(SAMPLE_ROWS).map(CSVRecord::toList).forEachOrdered(rows::add);
    } catch (IOException | UncheckedIOException _) {
      // The delimiter is wrong, or the error is reported when its row is read.
    }
    return rows;
  }

  private static boolean isValid(String text, CSVFormat format) {
    try (CSVParser parser = CSVParser.parse(text, format)) {
      parser.forEach(_ -> {});
      return true;
    } catch (IOException | UncheckedIOException _) {
      return false;
    }
  }
}
