package org.sensum.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.cli.CommandResult.runSensum;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.runner.Method;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class EvaluationIsolationTest {
  private static final String TASKS = "../../examples/tasks.jsonl";

  @TempDir Path directory;

  @Test
  void methodsEvaluatedTogetherScoreAsTheirOwnSummariesDo() throws IOException {
    String methods = Arrays.stream(Method.values()).map(Method::label).collect(joining(","));
    List<Object> arguments =
        new ArrayList<>(
            List.of("evaluate", TASKS, "--words", 40, "--format", "json", "--method", methods));
    for (Method method : Method.values()) {
      String results =
          runSensum("summarize", TASKS, "--words", 40, "--format", "jsonl", "--method", method)
              .out();
      arguments.add("--summaries");
      arguments.add(Files.writeString(directory.resolve(method + ".jsonl"), results));
    }

    CommandResult call = runSensum(arguments.toArray());

    assertThat(call.status()).as(call.err()).isZero();
    JsonNode systems = JsonMapper.shared().readTree(call.out()).at("/sets/0/methods");
    for (Method method : Method.values()) {
      int index = List.of(Method.values()).indexOf(method);
      JsonNode together = systems.get(index);
      JsonNode alone = systems.get(Method.values().length + index);
      assertThat(together.get("words").asDouble()).as(method.label()).isPositive();
      for (String metric : List.of("ROUGE-1", "ROUGE-2", "ROUGE-SU4", "ROUGE-L")) {
        for (String field : List.of("/recall/value", "/precision/value", "/f1/low", "/f1/high")) {
          assertThat(together.get(metric).at(field).asDouble())
              .as("%s %s %s", method, metric, field)
              .isEqualTo(alone.get(metric).at(field).asDouble());
        }
      }
    }
  }
}
