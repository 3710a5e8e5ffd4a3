package org.sensum.io.bookmarks.importers;

import static org.sensum.io.bookmarks.importers.TableHeader.ABSENT;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.sensum.core.bookmarks.Bookmarks;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.json.JsonMapper;

/** Parses a user-document-tag table, or a CSV export of Raindrop, Pocket, Instapaper or Zotero. */
final class BookmarkTable {
  private static final Pattern TOTAL = Pattern.compile("(?i)((grand )?totals?|sum):?");

  private final TableHeader header;
  private final int userColumn;
  private final int documentColumn;
  private final int tagColumn;
  private final int[] tagListColumns;
  private final int privateColumn;
  private final int sharedColumn;
  private final Pattern tagSeparator;

  private BookmarkTable(TableHeader header) {
    this.header = header;
    userColumn = header.getUserColumn();
    documentColumn = header.getDocumentColumn();
    tagColumn = header.getTagColumn();
    tagListColumns = header.getTagListColumns();
    privateColumn = header.findColumn("private", "isprivate");
    sharedColumn = header.findColumn("shared", "public");
    tagSeparator = header.getTagSeparator();
  }

  /**
   * Reads a table.
   *
   * @param defaultUser the user, if the table has no user column
   */
  static void read(String text, String defaultUser, Bookmarks bookmarks) throws IOException {
    TableHeader header = TableHeader.find(text);
    BookmarkTable table = new BookmarkTable(header);
    long line = header.line() + 1L;
    try (CSVParser parser = CSVParser.parse(text.substring(header.end()), header.format())) {
      for (CSVRecord row : parser) {
        table.addRow(row, line, defaultUser, bookmarks);
        line = header.line() + parser.getCurrentLineNumber() + 1;
      }
    } catch (UncheckedIOException e) {
      throw new IOException("line " + line + " has an unclosed or misplaced quotation mark");
    }
  }

  private void addRow(CSVRecord row, long line, String defaultUser, Bookmarks bookmarks)
      throws IOException {
    if (isBlankFrom(row, 0) || repeatsHeader(row) || isTotalRow(row)) {
      return;
    }
    if (!isBlankFrom(row, header.names().size())) {
      throw new IOException(
          "line %d has more cells than the header; put a cell that contains '%s' in quotation marks"
              .formatted(line, header.format().getDelimiterString().replace("\t", "\\t")));
    }
    List<String> tags =
        tagColumn != ABSENT
            ? List.of(getCell(row, tagColumn))
            : IntStream.of(tagListColumns)
                .mapToObj(column -> parseTagList(getCell(row, column)))
                .flatMap(List::stream)
                .toList();
    boolean isPrivate =
        PrivacyFlags.isPrivate(getCell(row, privateColumn), getCell(row, sharedColumn));
    if (userColumn == ABSENT) {
      bookmarks.addPage(defaultUser, getCell(row, documentColumn), tags, isPrivate);
    } else if (getCell(row, userColumn).isBlank() && !getCell(row, documentColumn).isBlank()) {
      throw new IOException("line " + line + " has no user");
    } else {
      bookmarks.add(getCell(row, userColumn), getCell(row, documentColumn), tags, isPrivate);
    }
  }

  /** Instapaper writes a JSON array, and pandas writes one with single quotation marks. */
  private List<String> parseTagList(String list) {
    if (list.strip().startsWith("[")) {
      try {
        return JsonMapper.shared()
            .reader()
            .with(JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .readTree(list)
            .valueStream()
            .map(tag -> tag.asString(""))
            .toList();
      } catch (JacksonException _) {
        // A plain list whose first tag starts with a bracket.
      }
    }
    return List.of(tagSeparator.split(list));
  }

  /** Detects a spreadsheet's row of column totals. */
  private static boolean isTotalRow(CSVRecord row) {
    return TOTAL.matcher(row.get(0)).matches()
        && row.stream().skip(1).allMatch(cell -> cell.chars().noneMatch(Character::isLetter));
  }

  /** Concatenated tables repeat the header row. */
  private boolean repeatsHeader(CSVRecord row) {
    return hasColumnName(row, documentColumn)
        && (tagColumn == ABSENT || hasColumnName(row, tagColumn))
        && IntStream.of(tagListColumns).allMatch(column -> hasColumnName(row, column));
  }

  private boolean hasColumnName(CSVRecord row, int column) {
    String name = header.names().get(column);
    String text = getCell(row, column);
    return text.length() >= name.length() && TableHeader.normalizeName(text).equals(name);
  }

  private static boolean isBlankFrom(CSVRecord row, int firstColumn) {
    for (int column = firstColumn; column < row.size(); column++) {
      if (!row.get(column).isBlank()) {
        return false;
      }
    }
    return true;
  }

  private static String getCell(CSVRecord row, int column) {
    return column == ABSENT || column >= row.size() ? "" : row.get(column);
  }
}
