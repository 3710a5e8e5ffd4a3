package org.sensum.io.read;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.sensum.core.serialization.IoErrorMessages;
import org.sensum.core.task.Answer;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;
import org.sensum.io.read.json.JsonLinesParser;
import org.sensum.io.read.json.TaskJsonWriter;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

class JsonLinesTest extends AbstractReaderTest {
  private static final String FIRST_LINE =
      "{\"id\": \"a\", \"text\": \"The café shut.\", \"x\": {\"id\": 1}}";
  private static final String SECOND_LINE =
      "{\"ID\": 7, \"Text\": \"It reopened.\", \"title\": NaN}";
  private static final List<Input> EXPECTED_TASKS =
      List.of(
          Task.of(Document.of("a", "The café shut.")).withLanguage("en"),
          Task.of(Document.of("7", "It reopened.")).withLanguage("en"));

  @Test
  void readsEncodingAndLineEndingVariants() throws Exception {
    for (byte[] variant :
        List.of(
            (FIRST_LINE + "\n" + SECOND_LINE).getBytes(UTF_8),
            ("\uFEFF" + FIRST_LINE + "\r\n\r\n" + SECOND_LINE + "\r\n").getBytes(UTF_8),
            (FIRST_LINE + "\r" + SECOND_LINE + "\r").getBytes(UTF_8),
            (FIRST_LINE + "\n" + SECOND_LINE).getBytes(Charset.forName("windows-1252")),
            ("\uFEFF" + FIRST_LINE + "\r\n" + SECOND_LINE).getBytes(UTF_16LE),
            ("[\n" + FIRST_LINE + ",\n" + SECOND_LINE + "]").getBytes(UTF_8),
            (FIRST_LINE + "\n" + SECOND_LINE).replace("{", "{\n  ").getBytes(UTF_8))) {
      assertThat(readInputs(writeFile("tasks.jsonl", variant)))
          .map(AbstractReaderTest::removeOrigin)
          .isEqualTo(EXPECTED_TASKS);
    }
  }

  @Test
  void decompressesFilesAndReportsTruncation() throws Exception {
    ByteArrayOutputStream gz = new ByteArrayOutputStream();
    ByteArrayOutputStream xz = new ByteArrayOutputStream();
    ByteArrayOutputStream bz2 = new ByteArrayOutputStream();
    for (OutputStream out :
        List.of(
            new GZIPOutputStream(gz),
            new XZOutputStream(xz, new LZMA2Options(0)),
            new BZip2CompressorOutputStream(bz2))) {
      try (out) {
        out.write((FIRST_LINE + "\n" + SECOND_LINE).getBytes(UTF_8));
      }
    }
    assertThat(readInputs(writeFile("a.jsonl.gz", gz.toByteArray())))
        .map(AbstractReaderTest::removeOrigin)
        .isEqualTo(EXPECTED_TASKS);
    assertThat(readInputs(writeFile("a.jsonl.xz", xz.toByteArray())))
        .map(AbstractReaderTest::removeOrigin)
        .isEqualTo(EXPECTED_TASKS);
    assertThat(readInputs(writeFile("a.jsonl.bz2", bz2.toByteArray())))
        .map(AbstractReaderTest::removeOrigin)
        .isEqualTo(EXPECTED_TASKS);
    assertThat(readError(writeFile("cut.jsonl.gz", Arrays.copyOf(gz.toByteArray(), 40))))
        .isEqualTo(IoErrorMessages.describe(new EOFException()));
  }

  @Test
  void reportsInvalidLinesByNumberAndContinues() throws Exception {
    Path file =
        writeFile(
            "t.jsonl",
            String.join(
                "\r\n", FIRST_LINE, "", "{\"text\": \"cut", "{\"id\": \"c\"}", "3", SECOND_LINE));
    assertThat(readInputs(file))
        .map(AbstractReaderTest::removeOrigin)
        .containsExactly(
            EXPECTED_TASKS.getFirst(),
            new Failure(file + ":3", "line 3 is not valid JSON: unexpected end of input"),
            new Failure("c", "line 4: \"text\" is missing"),
            new Failure(file + ":5", "line 5: a task must be a JSON object, got a scalar"),
            EXPECTED_TASKS.get(1));
  }

  @Test
  void readsSingleLine() {
    assertThat(JsonLinesParser.readLine(FIRST_LINE.getBytes(UTF_8), "t", 1, ReadOptions.DEFAULT))
        .isEqualTo(EXPECTED_TASKS.getFirst());
  }

  @Test
  void roundTripsTask() throws Exception {
    Document page = readDocument(CASES_DIRECTORY.resolve("saved-page.html"));
    Document paged =
        new Document(
            "p", "T", "2031", "http://a.example/", page.text(), page.blocks(), List.of(0, 30));
    Task task =
        Task.of("t", List.of(paged, Document.of("q", "\u0000\"😀")))
            .withQuery("Why?")
            .withBackground(List.of(page))
            .withReferences(List.of("R."))
            .withAnswers(List.of(new Answer(3, 9)))
            .withNotices(List.of("page 2 is unreadable"))
            .withLanguage("de");
    assertThat(readTask(writeFile("t.jsonl", TaskJsonWriter.toJsonLine(task))).withOrigin(null))
        .isEqualTo(task);
  }

  @Test
  void ignoresStaleLayoutAndRejectsInvalidOrNewerLayout() throws Exception {
    String line = TaskJsonWriter.toJsonLine(readTask(CASES_DIRECTORY.resolve("saved-page.html")));
    assertThat(readDocument(writeFile("a.jsonl", line.replace("a choir", "us"))).blocks())
        .isEmpty();
    assertThat(readError(writeFile("b.jsonl", line.replace(",0,", ",900,"))))
        .contains("invalid \"layout\"", "got 900");
    assertThat(readError(writeFile("c.jsonl", line.replace("\"version\":1", "\"version\":3"))))
        .endsWith("newer Sensum");
  }
}
