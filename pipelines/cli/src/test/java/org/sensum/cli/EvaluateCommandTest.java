package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sensum.cli.CommandResult.runSensum;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class EvaluateCommandTest {
  // At five words the lead takes the first sentence: all of a's reference, and none of b's.
  private static final String TASKS =
      """
      {"id": "a", "text": "Rain flooded the old town. Shops closed for a week.", \
      "references": ["Rain flooded the old town."]}
      {"id": "b", "text": "Wind broke two tall masts. Boats stayed in port today.", \
      "references": ["Boats stayed in port today."]}
      {"id": "context", "text": "Snow fell on the hills."}
      """;

  @TempDir Path directory;
  private Path tasks;

  @BeforeEach
  void writeTasks() throws IOException {
    tasks = Files.writeString(directory.resolve("tasks.jsonl"), TASKS);
  }

  private static JsonNode parseFirstSet(CommandResult call) throws IOException {
    return JsonMapper.shared().readTree(call.out()).at("/sets/0");
  }

  private CommandResult evaluate(String options) {
    return runSensum(
        (Object[]) ("evaluate\n" + tasks + "\n" + options.replace(' ', '\n')).split("\n"));
  }

  @Test
  void methodsAreComparedWithTheFirstAndContextIsNotScored() throws IOException {
    CommandResult call = evaluate("--words 5 --method lead --oracle --format json");
    JsonNode set = parseFirstSet(call);
    assertThat(call.status()).isZero();
    assertThat(set.at("/scored").asInt()).isEqualTo(2);
    assertThat(set.at("/withoutReferences").asInt()).isEqualTo(1);
    assertThat(set.at("/methods/0/ROUGE-2/f1/value").asDouble()).isEqualTo(50);
    assertThat(set.at("/methods/1/ROUGE-2/f1/value").asDouble()).isEqualTo(100);
    assertThat(set.at("/methods/1/ROUGE-2/f1/difference/value").asDouble()).isEqualTo(50);
    assertThat(set.at("/methods/1/ROUGE-2/f1/ratio/value").asDouble()).isEqualTo(2);
  }

  @Test
  void eachSetHasItsOwnLengthInTheTable() {
    CommandResult call =
        runSensum(
            "evaluate", tasks, "--reference-length", tasks, "--words", 10, "--method", "lead");
    assertThat(call.out())
        .containsSubsequence("call:", "--reference-length", "the references' length", "10 words")
        .containsPattern("lead +5.0 +ROUGE-2 +50.00 \\[0.00, 100.00\\]")
        .containsPattern("lead +10.0 +ROUGE-2 +100.00 \\[100.00, 100.00\\] +44.44");
  }

  @Test
  void aSweepGivesARowForEachValueToTheMethodsThatHaveTheParameter() throws IOException {
    CommandResult call = evaluate("--method lead,random --sweep Random.seed=1,2 --format json");
    assertThat(parseFirstSet(call).findValuesAsString("method"))
        .containsExactly("lead", "random Random.seed=1", "random Random.seed=2");
  }

  @Test
  void sweepsAParameterOfTheAggregate() throws IOException {
    CommandResult call = evaluate("--method lead,random --sweep seed=1,2 --format json");
    assertThat(parseFirstSet(call).findValuesAsString("method"))
        .containsExactly("lead", "random seed=1", "random seed=2");
  }

  @Test
  void missingSummaryIsReportedAndScoresZero() throws IOException {
    Path summaries =
        Files.writeString(
            directory.resolve("summaries.jsonl"),
            "{\"id\": \"a\", \"summary\": \"Rain flooded the old town again.\"}\n");
    CommandResult call =
        runSensum("evaluate", tasks, "--words", 5, "--summaries", summaries, "--format", "json");
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("b: ", "no summary with this id", "1 of the summaries exceed");
    assertThat(parseFirstSet(call).at("/methods/0/ROUGE-1/f1/value").asDouble())
        .isCloseTo(100 * (10.0 / 11) / 2, within(1e-9));
  }

  @Test
  void binarySummariesAreRejectedWithoutALineNumber() throws IOException {
    Path summaries =
        Files.write(
            directory.resolve("summaries.jsonl"), new byte[] {0, 0, 0, '{', -1, -1, -1, -1});

    assertThat(runSensum("evaluate", tasks, "--summaries", summaries).err())
        .endsWith(": invalid JSON\n");
  }

  @Test
  void savedResultsScoreAsTheirMethodDoes() throws IOException {
    CommandResult results =
        runSensum("summarize", tasks, "--words", 5, "--method", "lead", "--format", "jsonl");
    Path saved = Files.writeString(directory.resolve("saved.jsonl"), results.out());
    CommandResult call =
        runSensum("evaluate", tasks, "--words", 5, "--summaries", saved, "--format", "json");
    assertThat(parseFirstSet(call).at("/methods/0/ROUGE-L/recall/value").asDouble()).isEqualTo(50);
  }

  @Test
  void malformedLineAbortsTheEvaluation() throws IOException {
    Files.write(tasks, List.of("{oops", TASKS));
    CommandResult call = evaluate("--method lead");
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("tasks.jsonl:1").hasLineCount(1);
    assertThat(call.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"mistyped.jsonl --method lead", "--words 5 mistyped.jsonl --words 9 --method lead"})
  void mistypedPathAbortsTheEvaluation(String options) {
    CommandResult call = evaluate(options);
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("mistyped.jsonl").hasLineCount(1);
    assertThat(call.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "--method lead --set Nobody.x=1, Nobody",
    "--method lead --set Selector.words=5, the length limit belongs to a set",
    "--method random --sweep Random.seed=x, seed",
    "--method lead --method lead, duplicate system name",
    "--summaries absent.jsonl, no such file"
  })
  void usageErrorIsReportedInOneLine(String options, String cause) {
    CommandResult call = evaluate(options);
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains(cause).hasLineCount(1);
  }

  @Test
  void tasksWithoutAnyReferenceAreRejected() throws IOException {
    Files.writeString(
        tasks, "{\"id\": \"a\", \"text\": \"Rain fell.\", \"references\": [\" \"]}\n");
    assertThat(evaluate("--method lead").err()).contains("has \"references\"");
  }
}
