package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.cli.CommandResult.runSensum;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.uima.cas.CASException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Result;
import org.sensum.engines.cas.Results;
import org.sensum.io.xmi.XmiLoader;

/** Opens files that version 1 of each format wrote. They are never made again. */
class StoredFormatsTest {
  private static final Path STORED = Path.of("src/test/resources/stored/1");
  private static final Path TEXT = STORED.resolve("ferry.txt");
  private static final String OPENING = "The ferry to Oslo sails again after a long winter.";

  @TempDir Path folder;

  private static void assertKnowsTheMouse(Path base) {
    assertThat(runSensum("senses", "show", "mouse", "--senses", base).out().lines())
        .containsExactly(
            "mouse/noun#1 (7 words): basket, cat, claw, nest, paw, tail, whisker",
            "mouse/noun#2 (7 words): button, cable, computer, keyboard, printer, screen, wheel");
  }

  @Test
  void aSenseBase() {
    assertKnowsTheMouse(STORED.resolve("small.senses"));
  }

  @Test
  void corpusCounts() {
    Path base = folder.resolve("my.senses");
    runSensum("senses", "build", STORED.resolve("small.counts"), "--output", base);

    assertKnowsTheMouse(base);
  }

  @Test
  void aRankingModelFindsEveryFeatureThatItNames() {
    CommandResult call =
        runSensum("summarize", TEXT, "--sentences", 1, "--model", STORED.resolve("small.ranking"));

    assertThat(call.err()).isEmpty();
    assertThat(call.out().lines()).containsExactly(OPENING);
  }

  @Test
  void rankingModelOfVersion1AnswersQuestionsWithTheShippedStages() {
    CommandResult shipped = runSensum("summarize", TEXT, "--query", "When does the ferry run?");
    CommandResult stored =
        runSensum(
            "summarize",
            TEXT,
            "--query",
            "When does the ferry run?",
            "--model",
            STORED.resolve("small.ranking"));

    assertThat(stored.out()).contains("ferry").isEqualTo(shipped.out());
  }

  @Test
  void aSocialModel() {
    String model = "socialModel=" + STORED.resolve("small.social");
    CommandResult call =
        runSensum("run", "org.sensum.methods.social", TEXT, "--set", model, "--format", "html");

    assertThat(call.err()).isEmpty();
    assertThat(call.out()).contains("sea travel");
  }

  @Test
  void xmiWithoutItsTypeSystem() throws CASException {
    Result result = Results.read(XmiLoader.load(STORED.resolve("ferry.txt.xmi")).getJCas());

    assertThat(result.sentences()).extracting(ChosenSentence::text).containsExactly(OPENING);
    assertThat(result.sentences().get(0).parts())
        .containsKeys("senseRelevance", "nominalDependencies", "compactness", "socialContext");
  }

  @Test
  void aLaterVersionIsRefusedByName() throws IOException {
    Path later = Files.writeString(folder.resolve("later.senses"), "sensum-senses 99\n");

    assertThat(runSensum("senses", "show", "mouse", "--senses", later).err())
        .contains("format version 99", "newer Sensum");
  }
}
