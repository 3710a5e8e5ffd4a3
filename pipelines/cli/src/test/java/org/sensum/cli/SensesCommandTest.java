package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.cli.CommandResult.runSensum;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SensesCommandTest {
  private static final List<String> ENGLISH =
      List.of(
          "The mouse has a button, a cable and a wheel, and the computer has a keyboard, a screen and a printer.",
          "The mouse has a tail, a nest and a whisker, and the cat has a claw, a paw and a basket.",
          "The ferry has a deck, a ramp, a captain and a cabin, and the harbour has a crane, a pier, a buoy and a lighthouse.",
          "The oven has a door, a tray, a loaf and a cake, and the baker has a bowl, a spoon, an apron and a recipe.");

  @TempDir Path directory;
  private Path senseBase;

  @BeforeEach
  void setSenseBasePath() {
    senseBase = directory.resolve("my.senses");
  }

  private Path writeCorpus(List<String> texts) throws IOException {
    Path corpus = Files.createDirectory(directory.resolve("corpus"));
    for (int copy = 0; copy < 10 * texts.size(); copy++) {
      Files.writeString(corpus.resolve(copy + ".txt"), texts.get(copy % texts.size()));
    }
    return corpus;
  }

  @Test
  void buildsABaseThatShowReadsAndClustersAgainFromTheCounts() throws IOException {
    Path counts = directory.resolve("my.counts");
    CommandResult build =
        runSensum(
            "senses", "build", writeCorpus(ENGLISH), "--output", senseBase, "--counts", counts);
    assertThat(build.err()).isEmpty();
    assertThat(build.out()).startsWith("40 documents, 360 content words");
    assertThat(runSensum("senses", "show", "Mouse", "--senses", senseBase).out().lines())
        .containsExactly(
            "mouse/noun#1 (7 words): basket, cat, claw, nest, paw, tail, whisker",
            "mouse/noun#2 (7 words): button, cable, computer, keyboard, printer, screen, wheel");

    Path again = directory.resolve("again.senses");
    assertThat(runSensum("senses", "build", counts, "--output", again, "--threads", 1))
        .isEqualTo(build);
    assertThat(again).hasSameBinaryContentAs(senseBase);
    assertThat(
            runSensum(
                    "senses",
                    "build",
                    counts,
                    "--output",
                    again,
                    "--set",
                    "SenseBase.minSenseSize=20")
                .err())
        .contains("too small");
  }

  @Test
  void reportsAFailedInputAndUsesTheOthers() throws IOException {
    CommandResult build =
        runSensum(
            "senses",
            "build",
            writeCorpus(ENGLISH),
            directory.resolve("gone.txt"),
            "--output",
            senseBase);
    assertThat(build.status()).isEqualTo(1);
    assertThat(build.err()).hasLineCount(1).contains("gone.txt");
    assertThat(senseBase).isNotEmptyFile();
  }

  @Test
  void neverReplacesAFileOfAnotherKind() throws IOException {
    Path text = Files.writeString(directory.resolve("notes.txt"), ENGLISH.get(0));
    CommandResult build = runSensum("senses", "build", text, "--output", text);
    assertThat(build.status()).isEqualTo(2);
    assertThat(text).hasContent(ENGLISH.get(0));
  }

  @Test
  void rejectsAnInvalidThresholdBeforeReadingInput() {
    assertThat(
            runSensum(
                "senses", "build", "gone", "--output", senseBase, "--set", "SenseBase.window=1"))
        .isEqualTo(new CommandResult(2, "", "sensum: window must be >= 2, got 1\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "minCohesion",
        "strongLinkQuantile",
        "seedQuantile",
        "noiseQuantile",
        "joinQuantile",
        "extensionQuantile"
      })
  void errorNamesTheParameterAndTheValue(String parameter) {
    assertThat(
            runSensum(
                    "senses",
                    "build",
                    "gone",
                    "--output",
                    senseBase,
                    "--set",
                    "SenseBase." + parameter + "=1.5")
                .err())
        .isEqualTo("sensum: " + parameter + " must be in [0, 1], got 1.5\n");
  }

  @Test
  void rejectsACorruptSenseBaseInOneLine() throws IOException {
    Files.writeString(senseBase, "sensum-senses 1\nnot compressed at all");
    CommandResult show = runSensum("senses", "show", "mouse", "--senses", senseBase);
    assertThat(show.status()).isEqualTo(2);
    assertThat(show.err()).hasLineCount(1).contains("my.senses: corrupt sensum-senses file");
  }

  @Test
  void reportsAWordWithoutSenses() {
    assertThat(runSensum("senses", "show", "zzyzzq"))
        .isEqualTo(new CommandResult(1, "", "sensum: the sense base has no sense of 'zzyzzq'\n"));
  }
}
