package org.sensum.io.bookmarks.importers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.sensum.core.bookmarks.Bookmarks;
import org.sensum.io.read.Decompressor;

/** Parses the Delicious dataset of HetRec 2011: three unquoted, tab-separated Latin-1 tables. */
final class HetrecDataset {
  private static final String ASSIGNMENTS_PREFIX = "user_taggedbookmarks";

  private record Row(int line, List<String> cells) {}

  private HetrecDataset() {}

  static boolean isDatasetDirectory(Path directory) throws IOException {
    return !listTables(directory, ASSIGNMENTS_PREFIX).isEmpty();
  }

  static boolean isDatasetFile(Path file) throws IOException {
    return isTable(file) && isDatasetDirectory(file.toAbsolutePath().resolveSibling("."));
  }

  static void read(Path directory, Bookmarks bookmarks) throws IOException {
    Map<String, String> urls = readValuesById(directory, "bookmarks.dat", "url");
    Map<String, String> tags = readValuesById(directory, "tags.dat", "value");
    // The dataset has the same assignments twice, with dates and with timestamps.
    Path assignments = listTables(directory, ASSIGNMENTS_PREFIX).getFirst();
    for (Row row : readRows(assignments, "userid", "bookmarkid", "tagid")) {
      String url = urls.get(row.cells().get(1));
      String tag = tags.get(row.cells().get(2));
      if (url == null || tag == null) {
        throw new IOException(
            "line %d of %s has an id that is not in %s"
                .formatted(
                    row.line(),
                    assignments.getFileName(),
                    url == null ? "bookmarks.dat" : "tags.dat"));
      }
      bookmarks.addPage(row.cells().get(0), url, List.of(tag), false);
    }
  }

  private static Map<String, String> readValuesById(Path directory, String name, String column)
      throws IOException {
    List<Path> tables = listTables(directory, name);
    if (tables.isEmpty()) {
      throw new IOException("a HetRec dataset needs " + name + " in the same directory");
    }
    Map<String, String> values = new HashMap<>();
    readRows(tables.getFirst(), "id", column)
        .forEach(r -> values.put(r.cells().get(0), r.cells().get(1)));
    return values;
  }

  private static List<Row> readRows(Path file, String... columns) throws IOException {
    List<String> lines = new String(BookmarkFiles.readBytes(file), ISO_8859_1).lines().toList();
    List<String> header =
        lines.isEmpty()
            ? List.of()
            : List.of(lines.getFirst().toLowerCase(Locale.ROOT).split("\t"));
    if (!header.containsAll(List.of(columns))) {
      throw new IOException(
          file.getFileName() + " needs the tab-separated columns " + String.join(", ", columns));
    }
    List<Integer> columnIndices = Stream.of(columns).map(header::indexOf).toList();
    List<Row> rows = new ArrayList<>();
    for (int i = 1; i < lines.size(); i++) {
      String[] cells = lines.get(i).split("\t", -1);
      if (columnIndices.stream().allMatch(column -> column < cells.length)) {
        rows.add(
            new Row(i + 1, columnIndices.stream().map(column -> cells[column].strip()).toList()));
      } else if (!lines.get(i).isBlank()) {
        throw new IOException(
            "line " + (i + 1) + " of " + file.getFileName() + " has too few columns");
      }
    }
    return rows;
  }

  private static List<Path> listTables(Path directory, String prefix) throws IOException {
    try (Stream<Path> listing = Files.list(directory)) {
      return listing
          .filter(file -> isTable(file) && file.getFileName().toString().startsWith(prefix))
          .sorted()
          .toList();
    }
  }

  private static boolean isTable(Path file) {
    return Decompressor.stripExtension(file.toString()).endsWith(".dat");
  }
}
