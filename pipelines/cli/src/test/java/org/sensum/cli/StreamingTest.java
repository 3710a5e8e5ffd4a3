package org.sensum.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code summarize -} as a coprocess: each line is answered while standard input stays open. */
class StreamingTest {
  @ParameterizedTest
  @CsvSource({"1,false", "3,true"})
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void answersEachLineBeforeTheNextIsWritten(String threadCount, boolean startsWithError)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "summarize",
                "-",
                "--format=jsonl",
                "--method=lead",
                "--threads",
                threadCount)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (BufferedReader results = process.inputReader(UTF_8)) {
      try (Writer tasks = process.outputWriter(UTF_8)) {
        if (startsWithError) {
          assertThat(exchangeLine(tasks, results, "{}")).contains("\"error\":\"line 1: ");
        }
        assertThat(exchangeLine(tasks, results, "{\"id\": \"a\", \"text\": \"It rains.\"}"))
            .startsWith("{\"id\":\"a\",\"method\":\"lead\"");
        assertThat(exchangeLine(tasks, results, "not json\r")).contains("is not valid JSON");
        assertThat(
                exchangeLine(
                    tasks,
                    results,
                    "{\"text\": \"It rains. It snows.\", \"method\": \"random\", \"limit\": {\"characters\": 18}}"))
            .contains("\"method\":\"random\",\"words\":2");
      }
      assertThat(results.readLine()).isNull();
      assertThat(process.waitFor()).isEqualTo(Main.EXIT_FAILURE);
    } finally {
      process.destroy();
    }
  }

  private static String exchangeLine(Writer tasks, BufferedReader results, String line)
      throws IOException {
    tasks.append(line).append('\n').flush();
    return results.readLine();
  }
}
