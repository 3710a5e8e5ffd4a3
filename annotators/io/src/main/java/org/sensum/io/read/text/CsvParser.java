package org.sensum.io.read.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.PendingInput;

/** Parses a CSV or TSV file with a header row as one task for each row that has text. */
@InputFormat(extensions = {"csv", "tsv", "tab"})
public final class CsvParser implements DocumentParser {
  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    // Excel reads a first line such as "sep=;" as a directive. The empty line keeps line numbers.
    String text = source.decodeText(source.readBytes()).replaceFirst("^\"?sep=.\"?(?=\\R)", "");
    String requestedColumn = source.options().textColumn();
    CsvHeader header = CsvHeader.find(text, requestedColumn);
    Table table = new Table(source.id(), header, header.findTextColumn(requestedColumn));
    CSVParser parser = CSVParser.parse(text, header.format());
    Iterator<CSVRecord> rows = parser.iterator();
    PendingInput first = table.readNextRow(parser, rows);
    if (first == null) {
      throw new SensumException(
          "no row has text in the column '"
              + header.names().get(table.textColumn())
              + "' (--text-column)");
    }
    return Stream.concat(
        Stream.of(first),
        Stream.<@Nullable PendingInput>generate(() -> table.readNextRow(parser, rows))
            .takeWhile(Objects::nonNull));
  }

  private record Table(String file, CsvHeader header, int textColumn) {
    @Nullable PendingInput readNextRow(CSVParser parser, Iterator<CSVRecord> rows) {
      long line = parser.getCurrentLineNumber() + 1;
      try {
        for (; rows.hasNext(); line = parser.getCurrentLineNumber() + 1) {
          CSVRecord row = rows.next();
          if (row.getRecordNumber() > header.rowCount() && hasData(row.toList())) {
            Input input = toInput(row.toList(), line);
            return () -> input;
          }
        }
        return null;
      } catch (UncheckedIOException e) {
        throw new SensumException(
            "line "
                + line
                + " has an unclosed or misplaced quotation mark; it and the following rows were not read",
            e);
      }
    }

    private boolean hasData(List<String> cells) {
      return textColumn < cells.size()
          && !cells.get(textColumn).isBlank()
          && !cells.stream().map(CsvHeader::normalizeName).toList().equals(header.names());
    }

    private Input toInput(List<String> cells, long line) {
      String id = Objects.requireNonNullElse(getCell(cells, "id"), file + ":" + line);
      if (cells.size() > header.names().size()
          && !cells.stream().skip(header.names().size()).allMatch(String::isBlank)) {
        return new Failure(
            id,
            "line %d has %d cells, but the header has %d; put a cell that contains the delimiter in quotation marks"
                .formatted(line, cells.size(), header.names().size()));
      }
      String text = cells.get(textColumn);
      return Task.of(
              new Document(
                  id,
                  getCell(cells, "title", "subject"),
                  getCell(cells, "date"),
                  getCell(cells, "url"),
                  text))
          .withQuery(getCell(cells, "query"));
    }

    private @Nullable String getCell(List<String> cells, String... names) {
      int column = header.findColumn(names);
      return column == CsvHeader.ABSENT
              || column == textColumn
              || column >= cells.size()
              || cells.get(column).isBlank()
          ? null
          : cells.get(column).strip();
    }
  }
}
