package org.sensum.io.bookmarks.importers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The header row of a table, which may follow title rows.
 *
 * @param line the 1-based line number
 * @param end the offset of the next row
 * @param names the column names in lower case, with letters and digits only
 */
record TableHeader(CSVFormat format, int line, int end, List<String> names) {
  static final int ABSENT = -1;

  private static final int MAX_TITLE_ROWS = 50;
  private static final Pattern LINE = Pattern.compile("([^\\r\\n]*+)(\\r\\n?|\\n|$)");
  private static final Pattern NON_ALPHANUMERIC = Pattern.compile("[^\\p{L}\\p{N}]");

  static TableHeader find(String text) throws IOException {
    Matcher lines = LINE.matcher(text);
    for (int line = 1; line <= MAX_TITLE_ROWS + 1 && lines.find(); line++) {
      for (String separator : List.of(",", ";", "\t", "|")) {
        CSVFormat format =
            CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setIgnoreEmptyLines(false)
                .get();
        TableHeader header =
            new TableHeader(format, line, lines.end(), parseNames(lines.group(1), format));
        if (header.isComplete()) {
          return header;
        }
      }
    }
    throw new IOException(
        "no header row with the columns user, document and tag, or url and tags,"
            + " separated by commas, semicolons, tabs or bars");
  }

  private static List<String> parseNames(String line, CSVFormat format) throws IOException {
    try (CSVParser parser = CSVParser.parse(line, format)) {
      return parser.stream().flatMap(CSVRecord::stream).map(TableHeader::normalizeName).toList();
    } catch (UncheckedIOException _) {
      return List.of();
    }
  }

  static String normalizeName(String cell) {
    return NON_ALPHANUMERIC.matcher(cell).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** Only a service's export may lack a user column; otherwise all users would be merged. */
  private boolean isComplete() {
    return getUserColumn() != ABSENT
        ? getDocumentColumn() != ABSENT
            && (getTagColumn() != ABSENT || getTagListColumns().length > 0)
        : names.contains("url") && (getTagListColumns().length > 0 || names.contains("selection"));
  }

  int getUserColumn() {
    return findColumn("user", "userid", "username", "reader", "users");
  }

  int getDocumentColumn() {
    return findColumn("document", "documentid", "doc", "docid", "documents", "url", "file");
  }

  /** Returns the index of the column with one tag per row. */
  int getTagColumn() {
    return findColumn("tag");
  }

  /** Returns the indices of the columns with a list of tags. Zotero has two. */
  int[] getTagListColumns() {
    return findColumns("tags", "manualtags", "automatictags").toArray();
  }

  /** Pocket and Zotero allow commas in a tag. */
  Pattern getTagSeparator() {
    if (names.contains("manualtags")) {
      return Pattern.compile(";");
    }
    return Pattern.compile(
        names.contains("timeadded") ? "\\|" : getUserColumn() == ABSENT ? "," : "[,;|]");
  }

  /** Returns the index of the first of {@code aliases} in the header, or {@link #ABSENT}. */
  int findColumn(String... aliases) {
    return findColumns(aliases).findFirst().orElse(ABSENT);
  }

  private IntStream findColumns(String... aliases) {
    return Stream.of(aliases).mapToInt(names::indexOf).filter(index -> index != ABSENT);
  }
}
