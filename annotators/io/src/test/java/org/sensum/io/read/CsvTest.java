package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;

class CsvTest extends AbstractReaderTest {
  private static List<String> listTexts(List<Input> inputs) {
    return inputs.stream()
        .map(input ->
            switch (input) {
              case Task task -> task.documents().getFirst().text();
              case Failure failure -> failure.error();
            })
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,text\n1,\"It leaks, and it is loud.\"\n2,The lid broke on Monday.\nTotal,\n",
        "\ufeffsep=;\r\nID; Text \r\n1;It leaks, and it is loud.\r\n;\r\n2;The lid broke on Monday.",
        "Reviews, 2031\n\nid\tstars\treview\n1\t2\tIt leaks, and it is loud.\n2\t1\tThe lid broke on Monday.",
        "text\nIt leaks, and it is loud.\ntext\nThe lid broke on Monday."
      })
  void readsTablesAsSpreadsheetsSaveThem(String content) throws IOException {
    assertThat(listTexts(readInputs(writeFile("a.csv", content))))
        .containsExactly("It leaks, and it is loud.", "The lid broke on Monday.");
  }

  @Test
  void readsMetadataColumns() throws IOException {
    Path file =
        writeFile(
            "a.csv",
            "title,date,text\nKettle,4 May 2031,\"It \"\"leaks\"\".\nOften.\"\nLid,,Broke.");
    assertThat(readInputs(file))
        .map(input -> ((Task) input).documents().getFirst())
        .containsExactly(
            new Document(file + ":2", "Kettle", "2031-05-04", null, "It \"leaks\".\nOften."),
            new Document(file + ":4", "Lid", null, null, "Broke."));
  }

  @Test
  void keepsQuotationMarksOfUnquotedTsv() throws IOException {
    assertThat(listTexts(readInputs(writeFile("a.tsv", "id\ttext\n1\t\"No\", she said.\n2\tYes."))))
        .containsExactly("\"No\", she said.", "Yes.");
  }

  @Test
  void requiresOptionIfTextColumnIsAmbiguous() throws IOException {
    Path file =
        writeFile("a.csv", "Pros,Cons\nIt boils water very fast.,It leaks from the handle.");
    assertThat(readError(writeFile("b.csv", "id,text\n1,"))).startsWith("no row has text");
    assertThat(readError(file)).contains("--text-column", "pros, cons");
    assertThat(listTexts(readInputs(ReadOptions.DEFAULT.withTextColumn("CONS"), file)))
        .containsExactly("It leaks from the handle.");
    assertThat(listTexts(readInputs(ReadOptions.DEFAULT.withTextColumn("x"), file)))
        .containsExactly("--text-column 'x' is not a column; the header row has: pros, cons");
  }

  @Test
  void reportsMalformedRows() throws IOException {
    assertThat(
            listTexts(
                readInputs(writeFile("a.csv", "id,text\n1,Good, but loud.\n2,Fine.\n3,\"Open"))))
        .satisfiesExactly(
            text -> assertThat(text).startsWith("line 2 has 3 cells"),
            text -> assertThat(text).isEqualTo("Fine."),
            text -> assertThat(text).startsWith("line 4 has an unclosed"));
  }
}
