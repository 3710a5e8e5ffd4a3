package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.task.Limit;
import org.sensum.evaluation.TaskSet;
import picocli.CommandLine;

class TaskSetOptionsTest {
  static final class TestCommand {
    @CommandLine.Mixin TaskSetOptions options;

    @CommandLine.Option(names = "--output")
    String output;
  }

  private static List<TaskSet> parseSets(String line) {
    return CommandLine.populateCommand(new TestCommand(), line.split(" ")).options.getSets();
  }

  @Test
  void optionsBelongToTheInputsBeforeThem() {
    assertThat(
            parseSets(
                "a b --output o --words=60 c --reference-length --bookmarks x.csv y.csv d.jsonl"
                    + " --words 5 e"))
        .containsExactly(
            new TaskSet("a and 1 more", List.of("a", "b"), Limit.words(60), List.of()),
            new TaskSet("c", List.of("c"), null, List.of(Path.of("x.csv"), Path.of("y.csv"))),
            new TaskSet("d.jsonl", List.of("d.jsonl"), Limit.words(5), List.of()),
            new TaskSet("e", List.of("e"), Limit.DEFAULT, List.of()));
  }

  @Test
  void optionsBeforeTheFirstSetApplyToEverySet() {
    assertThat(parseSets("--ratio 0.2 a --bookmarks x.csv b.jsonl"))
        .extracting(TaskSet::limit)
        .containsExactly(Limit.ratio(0.2), Limit.ratio(0.2));
  }

  @ParameterizedTest
  @CsvSource({
    "--words 60 a --words 120 b, second length limit",
    "a --words 60 --sentences 3, second length limit",
    "a --words many, must be an integer",
    "a --words 0, 1",
    "a --bookmarks --words 3, requires a value",
    "a --wrods 3, Unknown option",
    "--words 3, TASKS"
  })
  void invalidArgumentsAreRejected(String line, String cause) {
    assertThatThrownBy(() -> parseSets(line))
        .isInstanceOf(CommandLine.ParameterException.class)
        .hasMessageContaining(cause);
  }
}
