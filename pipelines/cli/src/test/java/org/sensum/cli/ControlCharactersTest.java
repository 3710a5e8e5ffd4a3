package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** No control character or bidi control reaches standard output or standard error unescaped. */
class ControlCharactersTest {
  private static final String CONTROLS =
      "\u0007\u007f\u0090\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069\u009b\u001b";
  private static final String UNPRINTABLE = "[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n]]";

  /** Persian with a right-to-left mark and a zero-width non-joiner. */
  private static final String RIGHT_TO_LEFT = "پل امروز\u200F بسته می\u200Cشود.";

  private Path tasks;

  @BeforeEach
  void writeTasks(@TempDir Path directory) throws IOException {
    String value = "a" + CONTROLS;
    tasks =
        TestFiles.writeTasks(
            directory.resolve("tasks.jsonl"),
            List.of(
                Map.of(
                    "id",
                    value,
                    "title",
                    value,
                    "query",
                    value,
                    "language",
                    "en",
                    "url",
                    "https://example.org/\u202Ea",
                    "text",
                    "The we\u202Eir is old. It " + CONTROLS + "é leaks."),
                Map.of("id", "rtl", "language", "fa", "text", RIGHT_TO_LEFT),
                Map.of("id", "failed" + CONTROLS),
                Map.of("id", "blank" + CONTROLS, "text", " ")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "jsonl", "markdown", "html"})
  void summarizePrintsNoControlsAndKeepsRightToLeftText(String format) {
    CommandResult call =
        CommandResult.runSensum("summarize", tasks, "--method=lead", "--format", format);
    assertThat(call.out() + call.err()).doesNotContainPattern(UNPRINTABLE);
    assertThat(call.out()).contains("The weir is old.", RIGHT_TO_LEFT);
    assertThat(call.err()).contains("failed", "blank");
  }

  @Test
  void extractEscapesControlsLosslessly() {
    CommandResult call = CommandResult.runSensum("extract", tasks);
    assertThat(call.out() + call.err()).doesNotContainPattern(UNPRINTABLE);
    String firstLine = call.out().lines().findFirst().orElseThrow();
    assertThat(JsonMapper.shared().readTree(firstLine).get("id").asString())
        .isEqualTo("a" + CONTROLS);
  }
}
