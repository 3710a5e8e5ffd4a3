package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sensum.cli.CommandResult.runSensum;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainCommandTest {
  private static final int SENTENCE_COUNT = 8;
  private static final List<String> OPENMP_LIBRARIES =
      List.of(
          "libgomp.so.1",
          "/opt/homebrew/opt/libomp/lib/libomp.dylib",
          "/usr/local/opt/libomp/lib/libomp.dylib",
          "vcomp140.dll");
  private static final Path STORED_MODEL = Path.of("src/test/resources/stored/1/small.ranking");

  @TempDir Path directory;

  /** Returns sentences of random tokens, so that only its position identifies the last one. */
  private static List<String> createSentences(Random random) {
    List<String> sentences = new ArrayList<>();
    while (sentences.size() < SENTENCE_COUNT) {
      sentences.add(
          random
              .ints(5, 0, 3000)
              .mapToObj(word -> "item" + word)
              .collect(Collectors.joining(" ", "The ", " ends.")));
    }
    return sentences;
  }

  private static List<String> createGermanSentences(Random random) {
    return createSentences(random).stream().map(text -> text.replace("The ", "Der ")).toList();
  }

  private Path writeTasksWithLastSentenceAsReference(int count) throws IOException {
    Random random = new Random(1);
    List<String> lines = new ArrayList<>();
    while (lines.size() < count) {
      List<String> text = createSentences(random);
      lines.add(
          "{\"text\": \"%s\", \"language\": \"en\", \"references\": [\"%s\"]}"
              .formatted(String.join(" ", text), text.get(SENTENCE_COUNT - 1)));
    }
    return Files.write(directory.resolve("tasks.jsonl"), lines);
  }

  /** Asks the dynamic linker, so that any other failure to load XGBoost fails the test. */
  @SuppressWarnings("restricted")
  private static boolean canLoadLibrary(String name) {
    try {
      return SymbolLookup.libraryLookup(name, Arena.global()) != null;
    } catch (IllegalArgumentException notFound) {
      return false;
    }
  }

  static boolean isOpenMpExpected() {
    return System.getenv("CI") != null
        || OPENMP_LIBRARIES.stream().anyMatch(TrainCommandTest::canLoadLibrary);
  }

  private Path trainModel(Path tasks, String name, int threads) {
    assumeTrue(isOpenMpExpected(), "OpenMP is not installed");
    Path model = directory.resolve(name);
    CommandResult call =
        runSensum("train", tasks, "--words", 7, "--output", model, "--threads", threads);
    assertThat(call.status()).as(call.err()).isZero();
    return model;
  }

  /** The answer is the sentence after the one that has the query's words, unlike in real data. */
  @Test
  void learnsFromAnswersIndependentlyOfThreadCount() throws IOException {
    Random random = new Random(3);
    List<String> lines = new ArrayList<>();
    while (lines.size() < 100) {
      List<String> sentences =
          lines.size() < 10 ? createSentences(random) : createGermanSentences(random);
      String text = String.join(" ", sentences);
      int index = random.nextInt(SENTENCE_COUNT - 1);
      int begin = text.indexOf(sentences.get(index + 1));
      lines.add(
          "{\"text\": \"%s\", \"language\": \"%s\", \"query\": \"%s\", \"answers\": [[%d, %d]]}"
              .formatted(
                  text,
                  lines.size() < 10 ? "en" : "de",
                  sentences.get(index).replace(" ends.", "?"),
                  begin,
                  begin + 3));
    }
    Path tasks = Files.write(directory.resolve("questions.jsonl"), lines);
    Path model = trainModel(tasks, "answers.ranking", 2);
    List<String> unseen = createGermanSentences(random);
    Path text = Files.writeString(directory.resolve("unseen.txt"), String.join(" ", unseen));

    CommandResult call =
        runSensum(
            "summarize",
            text,
            "--query",
            unseen.get(2).replace(" ends.", "?"),
            "--language",
            "de",
            "--sentences",
            1,
            "--model",
            model);

    assertThat(call.out().lines()).containsExactly(unseen.get(3));
    assertThat(trainModel(tasks, "serial.ranking", 1)).hasSameBinaryContentAs(model);
  }

  @Test
  void learnsTheReferencePositionIndependentlyOfThreadCount() throws IOException {
    Path tasks = writeTasksWithLastSentenceAsReference(400);
    Path model = trainModel(tasks, "my.ranking", 2);
    List<String> unseen = createSentences(new Random(2));
    Path text = Files.writeString(directory.resolve("text.txt"), String.join(" ", unseen));

    assertThat(
            runSensum("summarize", text, "--words", 7, "--language", "en", "--model", model).out())
        .isEqualToIgnoringNewLines(unseen.get(SENTENCE_COUNT - 1));
    assertThat(trainModel(tasks, "again.ranking", 1)).hasSameBinaryContentAs(model);
  }

  @Test
  void rejectsTooFewTasks() throws IOException {
    Path model = directory.resolve("my.ranking");
    CommandResult call =
        runSensum("train", writeTasksWithLastSentenceAsReference(2), "--output", model);

    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).hasLineCount(1).contains("at least 6 tasks");
    assertThat(model).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"mistyped.jsonl", "malformed.jsonl"})
  void failedInputLeavesTheExistingModelUnchanged(String input) throws IOException {
    Files.writeString(directory.resolve("malformed.jsonl"), "{oops\n");
    Path model = Files.copy(STORED_MODEL, directory.resolve("my.ranking"));
    Path tasks = writeTasksWithLastSentenceAsReference(20);

    CommandResult call = runSensum("train", tasks, directory.resolve(input), "--output", model);

    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).hasLineCount(1).contains(input);
    assertThat(model).hasSameBinaryContentAs(STORED_MODEL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ferry.txt", "small.senses", "small.social"})
  void fileOfAnotherTypeIsNotOverwritten(String name) throws IOException {
    Path target = Files.copy(STORED_MODEL.resolveSibling(name), directory.resolve("my.ranking"));

    CommandResult call =
        runSensum("train", writeTasksWithLastSentenceAsReference(20), "--output", target);

    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("is not a ranking model");
    assertThat(target).hasSameBinaryContentAs(STORED_MODEL.resolveSibling(name));
  }

  @Test
  void truncatedModelIsReportedInOneLine() throws IOException {
    byte[] bytes = Files.readAllBytes(STORED_MODEL);
    Path truncated =
        Files.write(directory.resolve("cut.ranking"), Arrays.copyOf(bytes, bytes.length / 2));
    CommandResult call = runSensum("summarize", "../../examples/articles", "--model", truncated);

    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).hasLineCount(1).contains("cannot read the ranking model", "cut.ranking");
  }
}
