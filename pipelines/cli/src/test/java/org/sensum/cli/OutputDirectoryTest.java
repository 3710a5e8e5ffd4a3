package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.cli.TestFiles.readFiles;
import static org.sensum.cli.TestFiles.readVisibleFiles;
import static org.sensum.cli.TestFiles.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.io.xmi.XmiLoader;

class OutputDirectoryTest {
  private static final FileTime OLD_TIMESTAMP = FileTime.fromMillis(1_000_000_000_000L);

  /** Written by version 0.1.0, with IDs relative to this module. */
  private static final Path VERSION_1 = Path.of("src/test/resources/stored/1/resume");

  @TempDir Path tempDirectory;
  private Path in;
  private Path out;

  @BeforeEach
  void writeInputs() throws IOException {
    in = tempDirectory.resolve("in");
    out = tempDirectory.resolve("out");
    write(in.resolve("a.txt"), "The weir is old. It leaks badly.");
    write(in.resolve("b.txt"), "The lock is new. It works well.");
    write(in.resolve("c.txt"), " ");
  }

  @Test
  void collidingAndTraversingIdsGetUniqueFilesInTheDirectory() throws IOException {
    List<Map<String, String>> tasks = new ArrayList<>();
    for (String id :
        List.of("a", "a", "A", "../a", tempDirectory + "/b", "x".repeat(999), "x".repeat(998))) {
      tasks.add(Map.of("id", id, "text", "This is text " + tasks.size() + "."));
    }
    assertThat(
            summarizeLead(
                TestFiles.writeTasks(tempDirectory.resolve("t.jsonl"), tasks), "--output", out))
        .isEqualTo(new CommandResult(0, "", ""));
    assertThat(readVisibleFiles(out).values()).hasSize(7).doesNotHaveDuplicates();
    assertThat(readFiles(tempDirectory)).containsOnlyKeys("t.jsonl");
  }

  @Test
  void secondRunKeepsSummaryOfAnotherFileWithSameName() throws IOException {
    summarizeLead(in.resolve("a.txt"), "--output", out);
    summarizeLead(
        write(tempDirectory.resolve("other/a.txt"), "The mill is shut."), "--output", out);
    assertThat(readVisibleFiles(out).values())
        .containsExactlyInAnyOrder("The weir is old.\nIt leaks badly.\n", "The mill is shut.\n");
  }

  @Test
  void noOutputReplacesAnInput() throws IOException {
    write(in.resolve("a.txt.summary.txt"), "My own notes stay. They matter.");
    Map<String, String> before = readFiles(in);
    assertThat(summarizeLead(in, "--output", in, "--sentences", 1).status()).isZero();
    assertThat(readVisibleFiles(in)).containsAllEntriesOf(before).hasSize(2 * before.size());
  }

  @Test
  void runWithoutOutputOptionSkipsEarlierOutputsButNotUsersFiles() throws IOException {
    summarizeLead(in, "--output", in, "--xmi", in, "--format", "html");
    write(in.resolve("notes.summary.txt"), "My notes are here.");
    assertThat(summarizeLead(in).out().lines().filter(line -> line.startsWith("==>")))
        .hasSize(4)
        .anyMatch(header -> header.contains("notes.summary.txt"));
  }

  @Test
  void usersIndexPageIsNotReplaced() throws IOException {
    write(out.resolve("index.html"), "mine");
    summarizeLead(in, "--output", out, "--format", "html");
    assertThat(out.resolve("index.html")).hasContent("mine");
    assertThat(out.resolve("index~2.html")).content().contains("href=\"b.txt.summary.html\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "summaries"})
  void outputsAmongTheInputsAreNotReadBack(String subdirectory) throws IOException {
    Path inside = in.resolve(subdirectory);
    CommandResult first = summarizeLead(in, "--output", inside, "--xmi", inside);
    Map<String, String> once = readVisibleFiles(inside);
    assertThat(summarizeLead(in, "--output", inside, "--xmi", inside)).isEqualTo(first);
    assertThat(readVisibleFiles(inside)).isEqualTo(once);
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "jsonl", "markdown", "html"})
  void resumedRunEqualsUninterruptedRun(String format) throws IOException {
    Path expected = tempDirectory.resolve("expected");
    CommandResult uninterrupted =
        summarizeLead(in, "missing", "--format", format, "--output", expected, "--xmi", expected);
    summarizeLead(
        in.resolve("a.txt"),
        in.resolve("c.txt"),
        "--format",
        format,
        "--output",
        out,
        "--xmi",
        out);
    Files.setLastModifiedTime(out.resolve("a.txt.xmi"), OLD_TIMESTAMP);
    write(out.resolve(".sensum-7.draft"), "half a fi");
    write(out.resolve(".sensum-ledger"), readFiles(out).get(".sensum-ledger") + "{\"file\":\"b.t");

    assertThat(
            summarizeLead(
                in, "missing", "--format", format, "--output", out, "--xmi", out, "--resume"))
        .isEqualTo(uninterrupted);
    assertThat(readVisibleFiles(out)).isEqualTo(readVisibleFiles(expected));
    assertThat(Files.readAllLines(out.resolve(".sensum-ledger")))
        .containsExactlyInAnyOrderElementsOf(
            Files.readAllLines(expected.resolve(".sensum-ledger")));
    assertThat(Files.getLastModifiedTime(out.resolve("a.txt.xmi"))).isEqualTo(OLD_TIMESTAMP);
  }

  @Test
  void resumeRecomputesAfterChangedOptionsOrTextAndKeepsEdits() throws IOException {
    summarizeLead(in, "--output", out);
    summarizeLead(in, "--output", out, "--resume", "--sentences", 1);
    assertThat(out.resolve("a.txt.summary.txt")).hasContent("The weir is old.");

    write(in.resolve("a.txt"), "The weir is odd. It leaks badly.");
    write(out.resolve("b.txt.summary.txt"), "The lo");
    summarizeLead(in, "--output", out, "--resume", "--sentences", 1);
    assertThat(out.resolve("a.txt.summary.txt")).hasContent("The weir is odd.");
    assertThat(out.resolve("b.txt.summary.txt")).hasContent("The lo");
    assertThat(readVisibleFiles(out)).hasSize(4).containsValue("The lock is new.\n");
  }

  @Test
  void resumeFollowsReorderedTasksWithEqualIds() throws IOException {
    Map<String, String> one = Map.of("id", "a", "text", "One is here.");
    Map<String, String> two = Map.of("id", "a", "text", "Two is here.");
    summarizeLead(
        TestFiles.writeTasks(tempDirectory.resolve("t.jsonl"), List.of(one, two)), "--output", out);
    summarizeLead(
        TestFiles.writeTasks(tempDirectory.resolve("t.jsonl"), List.of(two, one)),
        "--output",
        out,
        "--resume");
    assertThat(readVisibleFiles(out).values()).containsExactly("Two is here.\n", "One is here.\n");
  }

  @Test
  void resumeRestoresDeletedTypeSystem() throws IOException {
    summarizeLead(in, "--output", out, "--xmi", out);
    Map<String, String> expected = readVisibleFiles(out);
    Files.delete(out.resolve("TypeSystem.xml"));
    summarizeLead(in, "--output", out, "--xmi", out, "--resume");
    assertThat(readVisibleFiles(out)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"text, txt", "jsonl, jsonl", "markdown, md", "html, html"})
  void failedInputKeepsItsEarlierOutputs(String format, String extension) throws IOException {
    summarizeLead(in.resolve("a.txt"), "--output", out, "--xmi", out, "--format", format);
    Map<String, String> before = readVisibleFiles(out);
    Files.delete(in.resolve("a.txt"));
    CommandResult call =
        summarizeLead(in.resolve("a.txt"), "--output", out, "--xmi", out, "--format", format);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("kept " + out.resolve("a.txt.summary." + extension));
    assertThat(readVisibleFiles(out)).isEqualTo(before);
  }

  @Test
  void usersFilesAreKeptAndTheNoticeNamesTheOutput() throws IOException {
    for (String name : List.of("a.txt.summary.txt", "a.txt.xmi", "TypeSystem.xml")) {
      write(out.resolve(name), "mine");
    }
    Path tasks =
        TestFiles.writeTasks(
            tempDirectory.resolve("t.jsonl"), List.of(Map.of("id", "a.txt", "text", "It rains.")));
    CommandResult call = summarizeLead(tasks, "--output", out, "--xmi", out);
    assertThat(call.status()).isZero();
    assertThat(call.err())
        .hasLineCount(3)
        .contains("the output is " + out.resolve("a.txt~2.summary.txt"));
    assertThat(readVisibleFiles(out).values()).hasSize(6).filteredOn("mine"::equals).hasSize(3);
    assertThat(XmiLoader.load(out.resolve("a.txt~2.xmi")).getDocumentText()).isEqualTo("It rains.");
  }

  @Test
  void differentSpellingsOfOnePathShareOneOutput() throws IOException {
    summarizeLead(in.resolve("a.txt"), "--output", out);
    summarizeLead(
        Files.createSymbolicLink(tempDirectory.resolve("link"), in).resolve("./a.txt"),
        "--output",
        out);
    assertThat(readVisibleFiles(out)).containsOnlyKeys("a.txt.summary.txt");
  }

  @Test
  void resumeFollowsMovedInputFile() throws IOException {
    Path tasks =
        TestFiles.writeTasks(
            tempDirectory.resolve("t.jsonl"), List.of(Map.of("id", "1", "text", "It rains.")));
    summarizeLead(tasks, "--output", out);
    Files.setLastModifiedTime(out.resolve("1.summary.txt"), OLD_TIMESTAMP);
    summarizeLead(
        Files.move(tasks, tempDirectory.resolve("moved.jsonl")), "--output", out, "--resume");
    assertThat(readVisibleFiles(out)).containsOnlyKeys("1.summary.txt");
    assertThat(Files.getLastModifiedTime(out.resolve("1.summary.txt"))).isEqualTo(OLD_TIMESTAMP);
  }

  @Test
  void outputNamedAsBackgroundIsNotReplaced() throws IOException {
    summarizeLead(in.resolve("a.txt"), "--output", out, "--sentences", 1);
    summarizeLead(in.resolve("a.txt"), "--output", out, "--seen", out.resolve("a.txt.summary.txt"));
    assertThat(out.resolve("a.txt.summary.txt")).hasContent("The weir is old.");
  }

  @Test
  void indexListsPagesOfEarlierRunsWithCurrentExcerpts() throws IOException {
    summarizeLead(in.resolve("a.txt"), "--output", out, "--format", "html");
    summarizeLead(in.resolve("b.txt"), "--output", out, "--format", "html");
    summarizeLead(
        write(in.resolve("a.txt"), "The weir is gone."), "--output", out, "--format", "html");
    assertThat(out.resolve("index.html"))
        .content()
        .contains("The lock is new.", "The weir is gone.")
        .doesNotContain("The weir is old.");
  }

  @Test
  void version1DirectoryResumesAndIsMigrated() throws IOException {
    Map<String, String> released = copyVersion1Directory();
    String[] options = {"--format", "markdown", "--output", out.toString(), "--resume"};
    for (int run = 0; run < 2; run++) {
      summarizeLead(
          Stream.concat(Stream.of(VERSION_1.resolve("input")), Stream.of(options)).toArray());
      assertThat(readFiles(out)).containsOnlyKeys(released.keySet());
      for (String name : List.of("1.summary.md", "a.txt.summary.md", "b.md.summary.md")) {
        assertThat(Files.getLastModifiedTime(out.resolve(name))).as(name).isEqualTo(OLD_TIMESTAMP);
      }
    }
    assertThat(out.resolve(".sensum-ledger"))
        .content()
        .startsWith("{\"sensumLedger\":2}")
        .doesNotContain("\"origin\":\"\"");
  }

  @Test
  void version1OutputIsNotReplacedByAnotherTaskWithItsId() throws IOException {
    Map<String, String> released = copyVersion1Directory();
    released.remove(".sensum-ledger");
    Path tasks =
        TestFiles.writeTasks(
            tempDirectory.resolve("t.jsonl"), List.of(Map.of("id", "1", "text", "It rains.")));
    summarizeLead(tasks, "--format", "markdown", "--output", out);
    assertThat(readVisibleFiles(out)).containsAllEntriesOf(released).containsKey("1~2.summary.md");
  }

  @Test
  void unwritableOutputIsOneLine() throws IOException {
    CommandResult call =
        summarizeLead(in, "--output", write(tempDirectory.resolve("file"), "mine"));
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err())
        .hasLineCount(1)
        .startsWith("sensum: cannot write to " + tempDirectory.resolve("file"));
  }

  @Test
  void newerManifestVersionIsRejected() throws IOException {
    write(out.resolve(".sensum-ledger"), "{\"sensumLedger\":3}\n");
    CommandResult call = summarizeLead(in, "--output", out);
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).hasLineCount(1).contains("newer version");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--query= ",
        "--words=0",
        "--format=pdf",
        "--threads=0",
        "--seen=nosuch",
        "--language=xx",
        "--set=No.such=1"
      })
  void usageErrorIsOneLineAndCreatesNoFile(String option) {
    CommandResult call = summarizeLead(in, "--output", out, option);
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).hasLineCount(1);
    assertThat(out).doesNotExist();
  }

  @Test
  void resumeRequiresOutputDirectory() {
    assertThat(summarizeLead(in, "--resume"))
        .isEqualTo(
            new CommandResult(
                2,
                "",
                "sensum: --resume requires --output, the output directory of the run to resume\n"));
  }

  private Map<String, String> copyVersion1Directory() throws IOException {
    Map<String, String> files = readFiles(VERSION_1.resolve("output"));
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.setLastModifiedTime(write(out.resolve(file.getKey()), file.getValue()), OLD_TIMESTAMP);
    }
    return files;
  }

  private static CommandResult summarizeLead(Object... args) {
    return CommandResult.runSensum(
        Stream.concat(Stream.of("summarize", "--method", "lead"), Stream.of(args)).toArray());
  }
}
