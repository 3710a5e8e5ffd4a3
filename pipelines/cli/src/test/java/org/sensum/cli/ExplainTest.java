package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.cli.CommandResult.runSensum;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ExplainTest {
  private static final String RULES =
      """
      # Visitor rules

      The Marine Research Station (MRS) welcomes visitors on every weekday.

      Visitors must never:

      - Take photographs of the laboratory equipment for their friends.
      - Open the freezers and remove the samples for a closer look.

      A ticket for the guided tour costs 12 euros at the gate.
      """;

  @TempDir Path directory;
  private Path rules;

  @BeforeEach
  void writeRules() throws IOException {
    rules = TestFiles.write(directory.resolve("rules.md"), RULES);
  }

  private JsonNode summarize(Object... options) {
    Object[] args = Stream.concat(Stream.of("summarize", rules), Stream.of(options)).toArray();
    return JsonMapper.shared().readTree(runSensum(args).out());
  }

  /** Returns one property of each decision, by the first two words of its sentence. */
  private static Map<String, String> readDecisions(JsonNode result, String key) {
    Map<String, String> values = new LinkedHashMap<>();
    for (JsonNode decision : result.get("decisions")) {
      List<String> words = List.of(decision.get("text").asString().split(" ", -1));
      values.put(String.join(" ", words.subList(0, 2)), decision.get(key).asString());
    }
    return values;
  }

  @ParameterizedTest
  @ValueSource(strings = {"fusion", "quick", "coverage", "lead", "lexrank"})
  void decisionsAgreeWithTheUnexplainedSummary(String method) {
    JsonNode plain = summarize("--method", method, "--words", 25, "--format", "jsonl");
    JsonNode explained = summarize("--method", method, "--words", 25, "--explain");

    assertThat(plain.has("decisions")).isFalse();
    assertThat(
            explained
                .get("decisions")
                .valueStream()
                .filter(decision -> decision.get("selected").asBoolean())
                .map(decision -> decision.get("text").asString()))
        .isNotEmpty()
        .containsExactlyElementsOf(plain.get("sentences").findValuesAsString("text"));
    assertThat(readDecisions(explained, "reason")).containsEntry("Visitor rules", "heading");
  }

  @Test
  void explainsAnswerAndItsLeadIn() {
    assertThat(
            readDecisions(summarize("--query", "May I take photographs?", "--explain"), "reason"))
        .containsEntry("Take photographs", "answers_query")
        .containsEntry("Visitors must", "gives_context")
        .containsEntry("A ticket", "off_query");
  }

  @Test
  void namesTheChangedWords() throws IOException {
    Path seen = TestFiles.write(directory.resolve("old.md"), RULES.replace("12", "10"));

    assertThat(readDecisions(summarize("--explain", "--seen", seen), "explanation"))
        .containsEntry("The Marine", "Not chosen: it was already seen.")
        .containsEntry(
            "A ticket",
            "Chosen because it differs from the seen version. Changed since it was seen: “10” is now “12”.");
  }

  @Test
  void changedListItemKeepsItsSeenLeadIn() throws IOException {
    Path seen = TestFiles.write(directory.resolve("old.md"), RULES.replace("freezers", "cabinets"));

    assertThat(runSensum("summarize", rules, "--seen", seen).out().lines())
        .containsExactly(
            "Visitors must never:", "Open the freezers and remove the samples for a closer look.");
  }

  @Test
  void xmiHasAcronymsAndDecisions() throws IOException {
    Path xmi = directory.resolve("xmi");
    runSensum("summarize", rules, "--xmi", xmi);

    try (Stream<Path> files = Files.list(xmi)) {
      assertThat(files.filter(file -> file.toString().endsWith(".xmi")).findFirst().orElseThrow())
          .content()
          .contains("expansion=\"Marine Research Station\"", "reason=\"heading\"");
    }
  }

  @Test
  void rejectsConflictingFormat() {
    assertThat(runSensum("summarize", rules, "--explain", "--format", "html").err())
        .contains("--explain", "--format html");
  }
}
