package org.sensum.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.cli.CommandResult.runSensum;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs each shipped CPE under UIMA's engine, on several threads, beside the matching command. */
class CpeDescriptorsTest {
  private static final Path CPES = Path.of("../../descriptors/cpe");
  private static final String ARTICLES = "../../examples/articles";
  private static final String BOOKMARKS = "../../examples/bookmarks.csv";
  private static final List<List<String>> THEMES =
      List.of(
          List.of("river mud shore boat fish reed water bridge flood otter bank".split(" ")),
          List.of("loan money credit teller account debt cash mortgage cheque fee bank".split(" ")),
          List.of("oven bread flour dough baker yeast cake butter sugar salt crust".split(" ")));

  @TempDir Path directory;

  /** A CPE's writer prints to the JVM's own standard output. */
  private static CommandResult runCpe(Object descriptor, Object... args) {
    PrintStream before = System.out;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    System.setOut(new PrintStream(out, true, UTF_8));
    try {
      Stream<Object> start = Stream.of("run", CPES.resolve(descriptor.toString()), "--threads", 3);
      CommandResult call = runSensum(Stream.concat(start, Stream.of(args)).toArray());
      return new CommandResult(call.status(), out.toString(UTF_8), call.err());
    } finally {
      System.setOut(before);
    }
  }

  private static void assertSameOutput(CommandResult cpeCall, CommandResult command) {
    assertThat(cpeCall.status()).as(cpeCall.err()).isZero();
    assertThat(cpeCall.out()).isNotBlank().isEqualTo(command.out());
  }

  /** Texts of very different lengths, so that the threads finish them out of order. */
  private Path writeCorpus() throws IOException {
    Random random = new Random(1);
    StringBuilder lines = new StringBuilder();
    for (int id = 0; id < 45; id++) {
      List<String> nouns = THEMES.get(id % THEMES.size());
      StringBuilder text = new StringBuilder();
      for (int left = id % 5 == 0 ? 40 : 4; left > 0; left--) {
        text.append(
            "The %s is near the %s of the %s. "
                .formatted(random.ints(3, 0, nouns.size()).mapToObj(nouns::get).toArray()));
      }
      lines.append("{\"id\": \"t%d\", \"text\": \"%s\"}\n".formatted(id, text));
    }
    return Files.writeString(directory.resolve("corpus.jsonl"), lines);
  }

  @Test
  void everyShippedCpeIsTested() {
    assertThat(CPES.toFile().list())
        .containsExactlyInAnyOrder(
            "documents.xml",
            "topic.xml",
            "senses-1-build.xml",
            "senses-2-summarize.xml",
            "social-1-build.xml",
            "social-2-summarize.xml");
  }

  @Test
  void summarizesEachDocumentInInputOrder() throws IOException {
    Path corpus = writeCorpus();
    assertSameOutput(
        runCpe("documents.xml", ARTICLES, corpus, "--format", "jsonl"),
        runSensum("summarize", ARTICLES, corpus, "--format", "jsonl"));
  }

  @Test
  void summarizesATopic() {
    assertSameOutput(
        runCpe("topic.xml", ARTICLES, "--set", "Reader.query=What will it cost?"),
        runSensum("summarize", ARTICLES, "--together", "--query", "What will it cost?"));
  }

  @Test
  void buildsAndUsesASenseBase() throws IOException {
    Path corpus = writeCorpus();
    Path byCpe = directory.resolve("cpe.senses");
    Path byCommand = directory.resolve("command.senses");
    assertThat(runCpe("senses-1-build.xml", corpus, "--output", byCpe).err()).isEmpty();
    runSensum("senses", "build", corpus, "--output", byCommand);
    assertThat(byCpe).hasSameBinaryContentAs(byCommand);
    assertSameOutput(
        runCpe("senses-2-summarize.xml", corpus, "--set", "Method.senseBase=" + byCpe),
        runSensum("summarize", corpus, "--method", "senses", "--senses", byCommand));
  }

  @Test
  void learnsAndUsesASocialContext() {
    Path model = directory.resolve("my.social");
    String bookmarks = "SocialModel.bookmarksLocation=" + BOOKMARKS;
    assertThat(
            runCpe("social-1-build.xml", ARTICLES, "--set", bookmarks, "--output", model).status())
        .isZero();
    assertSameOutput(
        runCpe(
            "social-2-summarize.xml",
            ARTICLES,
            "--set",
            "Method.socialModel=" + model,
            "--format",
            "jsonl"),
        runSensum(
            "summarize",
            ARTICLES,
            "--method",
            "social",
            "--bookmarks",
            BOOKMARKS,
            "--format",
            "jsonl"));
  }

  @Test
  void reportsAFailedInputAndProcessesTheOthers() {
    CommandResult call = runCpe("documents.xml", "missing.txt", ARTICLES);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("missing.txt: no such file");
    assertThat(call.out()).contains("Skerrow");
  }

  @Test
  void reportsAnErrorInCollectionProcessComplete() {
    CommandResult call =
        runCpe("senses-1-build.xml", ARTICLES, "--output", directory.resolve("my.senses"));
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("SenseBase: ", "too small").hasLineCount(1);
  }

  @Test
  void rejectsAMisspelledParameterInTheDescriptor() throws IOException {
    Path misspelt =
        Files.writeString(
            directory.resolve("misspelt.xml"),
            Files.readString(CPES.resolve("documents.xml")).replace(">words<", ">wrods<"));
    CommandResult call = runCpe(misspelt, ARTICLES);
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("Method: there is no parameter 'wrods'; choose from words");
  }

  @Test
  void taskOptionsSetTheReader() {
    String later = "../../examples/later";
    assertSameOutput(
        runCpe("documents.xml", later, "--together", "--query=Who pays?", "--seen", ARTICLES),
        runSensum("summarize", later, "--together", "--query=Who pays?", "--seen", ARTICLES));
  }

  /** The descriptors' paths are relative to the project's root, and tests run in the module. */
  @Test
  void asksForInputsInAnotherWorkingDirectory() {
    CommandResult call = runCpe("documents.xml");
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err())
        .contains("Reader.sourceLocation is [examples/articles]", "name the inputs")
        .hasLineCount(1);
    assertThat(runCpe("social-1-build.xml", ARTICLES).err())
        .contains("SocialModel.bookmarksLocation is [examples/bookmarks.csv]", "--set");
  }

  @Test
  void printsTheNoticeOfARenamedOutput() throws IOException {
    Path input = Files.writeString(directory.resolve("a.txt"), "The ferry sails again.");
    Path output = directory.resolve("out");
    TestFiles.write(output.resolve("a.txt.summary.txt"), "Mine.");
    assertThat(runCpe("documents.xml", input, "--output", output).err())
        .contains("because a.txt.summary.txt was edited")
        .hasLineCount(1);
  }

  @Test
  void refusesATextThatExceedsTheHeapAndContinues() throws Exception {
    Path large =
        Files.writeString(
            directory.resolve("large.txt"), "The ferry sails again.\n\n".repeat(100_000));
    Path small = Files.writeString(directory.resolve("small.txt"), "The bridge is closed.");
    Path log = directory.resolve("log");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx300m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                CPES.resolve("documents.xml").toString(),
                large.toString(),
                small.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(Duration.ofMinutes(3))).isTrue();
    } finally {
      process.destroy();
    }
    assertThat(log)
        .content()
        .containsOnlyOnce("large.txt: the text is too large for the Java heap")
        .contains("The bridge is closed.");
    assertThat(process.exitValue()).isEqualTo(1);
  }
}
