package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.cli.CommandResult.runSensum;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class AnswerRecallTest {
  // At 5 words, lead selects the first sentence: [0, 26) in a to c. It overlaps the answers of a
  // and b by one character and is adjacent to that of c. In d, the answer "town" follows a colour
  // code and a CRLF, so it is only found if the reader preserves offsets.
  private static final String TASKS =
      """
      {"id": "a", "text": "Rain flooded the old town. Shops closed for a week.", \
      "answers": [[25, 32]]}
      {"id": "b", "text": "Rain flooded the old town. Shops closed for a week.", \
      "answers": [[46, 50], [0, 1]], "references": ["Rain flooded the old town."]}
      {"id": "c", "text": "Rain flooded the old town. Shops closed for a week.", \
      "answers": [[26, 32]]}
      {"id": "d", "text": "\\u001b[32m\\r\\nRain flooded the old town. Shops closed for a week.", \
      "answers": [[28, 32]], "language": "en"}
      """;

  @TempDir Path directory;
  private Path tasks;

  @BeforeEach
  void writeTasks() throws IOException {
    tasks = Files.writeString(directory.resolve("tasks.jsonl"), TASKS);
  }

  private CommandResult evaluateSummaries(String lines) throws IOException {
    Path file = Files.writeString(directory.resolve("summaries.jsonl"), lines);
    return runSensum(
        "evaluate",
        tasks,
        "--words",
        5,
        "--method",
        "lead",
        "--summaries",
        file,
        "--format",
        "json");
  }

  private static JsonNode parseRecall(CommandResult call) {
    return JsonMapper.shared().readTree(call.out()).at("/sets/0/methods/1/answer/recall");
  }

  @Test
  void taskCountsIfASentenceOverlapsAnyAnswer() {
    assertThat(runSensum("evaluate", tasks, "--words", 5, "--method", "lead").out())
        .contains("4 scored, 4 with answers")
        .containsPattern("lead +5.0 +answer +75.00 \\[25.00, 100.00\\]")
        .containsPattern("lead +5.0 +ROUGE-2 +100.00");
  }

  @Test
  void extractPreservesAnswers() throws IOException {
    Files.writeString(tasks, runSensum("extract", tasks).out());

    assertThat(runSensum("evaluate", tasks, "--words", 5, "--method", "lead").out())
        .containsPattern("answer +75.00");
  }

  @Test
  void savedResultsAreScoredByTheirOffsets() throws IOException {
    CommandResult results =
        runSensum("summarize", tasks, "--words", 5, "--method", "lead", "--format", "jsonl");

    JsonNode recall = parseRecall(evaluateSummaries(results.out()));

    assertThat(recall.at("/value").asDouble()).isEqualTo(75);
    assertThat(recall.at("/p").asDouble()).isEqualTo(1);
  }

  @Test
  void sentencesWithoutOffsetsAreLocatedInTheText() throws IOException {
    CommandResult call =
        evaluateSummaries(
            """
            {"id": "a", "summary": "Shops closed for a week. Rain flooded the old town."}
            {"id": "b", "summary": ["Shops  closed for a week ."]}
            {"id": "c", "summary": "Rain flooded the old town."}
            {"id": "d", "summary": "Shops closed for a week."}
            """);

    assertThat(parseRecall(call).at("/value").asDouble()).isEqualTo(50);
    assertThat(parseRecall(call).at("/difference/value").asDouble()).isEqualTo(-25);
  }

  @Test
  void recallOfAbstractiveSummariesIsUndefined() throws IOException {
    CommandResult call =
        evaluateSummaries("{\"id\": \"a\", \"summary\": \"There was a flood.\"}\n");

    assertThat(parseRecall(call).at("/value").isNull()).isTrue();
    assertThat(parseRecall(call).at("/p").isNull()).isTrue();
    assertThat(call.err()).contains("answer recall is undefined, because 1 of");
  }

  @ParameterizedTest
  @CsvSource({"-1, 4", "4, 4", "5, 11"})
  void answerOutsideTheTextIsRejected(int begin, int end) throws IOException {
    Files.writeString(
        tasks,
        "{\"id\": \"a\", \"text\": \"Rain fell.\", \"answers\": [[%d, %d]]}".formatted(begin, end));

    CommandResult call = runSensum("evaluate", tasks, "--method", "lead");

    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err())
        .contains("a: \"answers\"", "<= 10", "got [%d, %d]".formatted(begin, end));
  }
}
