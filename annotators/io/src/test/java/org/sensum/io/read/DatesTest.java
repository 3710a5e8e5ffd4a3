package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;

class DatesTest extends AbstractReaderTest {
  private static final ReadOptions TOGETHER = new ReadOptions(null, true, List.of(), null);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2031-03-20                    | 2031-03-20
          2031-03-20 09:30:00           | 2031-03-20T09:30:00
          2031/3/20                     | 2031-03-20
          20310320                      | 2031-03-20
          20/03/2031                    | 2031-03-20
          3/20/2031                     | 2031-03-20
          02.03.2031                    | 2031-03-02
          March 2nd, 2031               | 2031-03-02
          Thu, 20 Mar 2031 09:30:00 GMT | 2031-03-20
          1000000000                    | 2001-09-09
          May 2031                      | 2031-05
          Sept. 2031                    | 2031-09
          5/2031                        | 2031-05
          2031/05                       | 2031-05
          02/03/2031                    |
          31 February 2031              |
          Summer 2031                   |
          """)
  void convertsToIso(String text, String expected) {
    assertThat(Dates.toIso(text)).isEqualTo(expected);
  }

  @Test
  void keepsBothReadingsWhenTheyGiveOneOrder() throws Exception {
    Task task = (Task) readTogether("07/05/2031", "06/04/2031", "April 2030");
    assertThat(task.documents())
        .map(Document::date)
        .containsExactly("2031-05-07 or 2031-07-05", "2031-04-06 or 2031-06-04", "2030-04");
    assertThat(Dates.normalizeDates(task.documents())).isEqualTo(task.documents());
  }

  @ParameterizedTest
  @CsvSource({
    "2031-06-01, 07/05/2031, ambiguous date '07/05/2031'",
    "07/05/2031, 2031-06-01, ambiguous date '07/05/2031'",
    "02/03/2031, 03/02/2031, ambiguous date '03/02/2031'",
    "2031-06-01, last spring, invalid date 'last spring'"
  })
  void rejectsDateThatLeavesTheOrderOpen(String first, String second, String expected)
      throws Exception {
    assertThat(readTogether(first, second))
        .isInstanceOfSatisfying(
            Failure.class, failure -> assertThat(failure.error()).startsWith(expected));
  }

  @Test
  void ignoresInvalidDateOfSingleDocument() throws Exception {
    assertThat(readDocument(writeFile("a.md", "---\ndate: TBD\n---\nIt leaks.")).date()).isNull();
  }

  private Input readTogether(String... dates) throws IOException {
    List<String> lines =
        Stream.of(dates).map("{\"text\": \"A.\", \"date\": \"%s\"}"::formatted).toList();
    return readInputs(TOGETHER, Files.write(directory.resolve("t.jsonl"), lines)).getFirst();
  }
}
