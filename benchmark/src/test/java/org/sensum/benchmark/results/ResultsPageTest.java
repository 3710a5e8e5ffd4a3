package org.sensum.benchmark.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ResultsPageTest {
  // At 5 words, lead selects the first sentence: the whole reference of a, and none of that of b.
  private static final String TASKS =
      """
      {"id": "a", "text": "Rain flooded the old town. Shops closed for a week.", \
      "references": ["Rain flooded the old town."]}
      {"id": "b", "text": "Wind broke two tall masts. Boats stayed in port today.", \
      "references": ["Boats stayed in port today."]}
      """;
  private static final String EXPERIMENT =
      """
      {"sets": [{"name": "weather", "kind": "QUERY", "words": 5, "inMean": true,
                 "tasks": "tasks.jsonl", "sample": 1, "bookmarks": "tags.csv", "about": "two reports",
                 "credit": "CC0", "peers": {"sumy LexRank": [30.5, 25]}}],
       "socialSet": "weather", "publishedSet": "weather", "userContextWeights": [1]}
      """;

  @TempDir Path directory;

  @Test
  void pageReportsTheScoresOfTheExperiment() throws Exception {
    Files.writeString(directory.resolve("tasks.jsonl"), TASKS);
    Files.writeString(directory.resolve("tags.csv"), "user,document,tag\nu,a,rain\nu,b,rain\n");
    Path experiment = Files.writeString(directory.resolve("experiment.json"), EXPERIMENT);

    int status =
        new CommandLine(new ResultsCommand())
            .execute(
                directory.toString(),
                "--experiment=" + experiment,
                "--output=" + directory,
                "--threads=1");

    assertThat(status).isZero();
    assertThat(Files.readString(directory.resolve("results.md")))
        .containsSubsequence(
            "\n\n| ROUGE-2 | weather |\n| --- | --- |\n",
            "| `lead` | 50.00 [0.00, 100.00] |\n| sumy LexRank | 25.0 |\n\n| ROUGE-1 | weather |",
            "| sumy LexRank | 30.5 |",
            "| `lead` | validation, 2 stories | 50.00 [0.00, 100.00] | 1 |\n",
            "## Every method\n",
            "| `lead` | 100.00",
            "| `oracle` | 100.00",
            "| without bookmarks | ",
            "| `social` beats `lexrank` | **",
            "| `lead` | 100.00",
            "| weather | two reports | 2 | 1 | 5 words | - | CC0 |\n")
        .doesNotContain("{{", "\n\n\n", "held out to");
    assertThat(Files.readString(directory.resolve("user-context-weight.svg")))
        .contains("<polyline")
        .doesNotContain("NaN");
  }

  @Test
  void committedPageHasTheTextOfTheTemplate() throws IOException {
    assertThat(Files.readAllLines(Path.of("../docs/results.md")))
        .containsSubsequence(
            ResultsPage.readTemplate()
                .lines()
                .filter(line -> !line.isEmpty() && !line.contains("{{"))
                .toList());
  }

  @Test
  void committedExperimentIsValid() {
    assertThat(Experiment.read(Path.of("../docs/experiment.json")).getSocialDataSet().bookmarks())
        .isNotNull();
  }
}
