package org.sensum.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.server.TestServer.TEXT;
import static org.sensum.server.TestServer.parseJson;

import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.http.HttpResponse;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.runner.Method;
import org.sensum.server.TestServer.Part;
import tools.jackson.databind.JsonNode;

class SummarizeEndpointTest {
  private static final String FIRST_SENTENCE =
      "The old bridge closed on Monday after engineers found cracks.";
  private static final String TASK = "{\"id\": \"a\", \"text\": \"" + TEXT + "\"}";

  @AutoClose private static final TestServer SERVER = new TestServer();

  @Test
  void apiDescriptionIsValidAndListsEveryParameterAndMethod() {
    SwaggerParseResult parsed =
        new OpenAPIV3Parser()
            .readContents(SERVER.send(SERVER.createRequest("/openapi.json")).body());
    assertThat(parsed.getMessages()).isEmpty();
    assertThat(parsed.getOpenAPI().getPaths().get("/summarize").getPost().getParameters())
        .map(parameter -> parameter.getName())
        .containsExactlyElementsOf(RequestParameters.NAMES);
    assertThat(
            ApiDescription.ROOT
                .at("/components/schemas/Method/enum")
                .valueStream()
                .map(JsonNode::asString))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Method.values()).map(Method::label).toList());
  }

  @Test
  void healthCheckSucceeds() {
    assertThat(parseJson(SERVER.send(SERVER.createRequest("/health"))).path("status").asString())
        .isEqualTo("ok");
  }

  @Test
  void methodAndLimitOfATaskOverrideTheParameters() {
    String task =
        "{\"text\": \"%s\", \"method\": \"quick\", \"limit\": {\"sentences\": 2}}".formatted(TEXT);
    ApiDescription.assertValid("Task", task);
    JsonNode result = parseJson(SERVER.post("method=random&words=5", "application/json", task));
    assertThat(result.path("method").asString()).isEqualTo("quick");
    assertThat(result.path("sentences")).hasSize(2);
    assertThat(
            parseJson(SERVER.post("method=random", "application/json", TASK))
                .path("method")
                .asString())
        .isEqualTo("random");
  }

  @ParameterizedTest
  @CsvSource({
    "json,application/json",
    "jsonl,application/x-ndjson",
    "text,text/plain",
    "markdown,text/markdown",
    "html,text/html"
  })
  void returnsEveryFormat(String format, String mediaType) {
    HttpResponse<String> response =
        SERVER.post("characters=61&format=" + format, "text/plain", TEXT);
    assertThat(response.headers().firstValue("Content-Type").orElseThrow()).startsWith(mediaType);
    assertThat(response.body()).contains("The old bridge closed on Monday");
  }

  @Test
  void summarizesUploadsTogether() {
    HttpResponse<String> response =
        SERVER.postForm(
            "format=text",
            new Part("file", "café 🚲.md", "# Bridge\n\nThe **bridge** is closed."),
            new Part("file", "b.html", "<p>The ferry runs &amp; runs.</p>"),
            new Part("file", "", ""),
            new Part("text", null, ""),
            new Part("query", null, ""),
            new Part("together", null, "true"));
    assertThat(response.body())
        .isEqualTo("The bridge is closed. [café 🚲.md]\nThe ferry runs & runs. [b.html]\n");
  }

  @Test
  void seenUploadIsTheBackgroundAndNoticesAreInAHeader() {
    HttpResponse<String> response =
        SERVER.postForm(
            "format=text&method=quick",
            new Part("text", null, TEXT),
            new Part("seen", "old.txt", TEXT));
    assertThat(response.body()).isEmpty();
    assertThat(
            URLDecoder.decode(response.headers().firstValue("Sensum-Notices").orElseThrow(), UTF_8))
        .startsWith("text: nothing new");
  }

  @Test
  void explainAddsTheReasonsToAJsonResult() {
    JsonNode result = parseJson(SERVER.post("explain=true&method=quick", "text/plain", TEXT));
    assertThat(result.path("decisions")).hasSize(4);
    assertError(SERVER.post("explain=true&format=text", "text/plain", TEXT), 400, "got 'text'");
  }

  @Test
  void decodesTheDeclaredCharset() {
    assertThat(
            SERVER
                .post(
                    "format=text",
                    "text/plain; charset=ISO-8859-1",
                    "The café opens.".getBytes(ISO_8859_1))
                .body())
        .isEqualTo("The café opens.\n");
  }

  @Test
  void jsonLinesReportsABadLineBesideTheResults() {
    HttpResponse<String> response =
        SERVER.post("format=jsonl&sentences=1", "application/x-ndjson", TASK + "\n{\n" + TASK);
    assertThat(response.statusCode()).isEqualTo(200);
    assertThat(response.body().lines().map(line -> line.contains(FIRST_SENTENCE)))
        .containsExactly(true, false, true);
  }

  @Test
  void textFormatDoesNotOmitAFailure() {
    assertError(
        SERVER.post("format=text", "application/x-ndjson", TASK + "\n{\n"),
        422,
        "line 2 is not valid JSON");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "word=5|unknown parameter 'word'",
        "words=x|words must be a 32-bit integer, got 'x'",
        "words=0|words must be at least 1, got 0",
        "words=5&words=6|'words' is given twice",
        "words=5&ratio=0.5|exactly one of",
        "format=pdf|got 'pdf'",
        "method=best|no method 'best'",
        "together=maybe|got 'maybe'",
        "encoding=x|got 'x'",
        "query=%FF|invalid request",
        "seen=a.txt|unknown parameter 'seen'",
        "set=a|unknown parameter 'set'"
      })
  void rejectsAnInvalidParameter(String query, String message) {
    assertError(SERVER.post(query, "text/plain", TEXT), 400, message);
  }

  @Test
  void rejectsAnInvalidBody() {
    assertError(SERVER.post("", "application/json", ""), 400, "no input");
    assertError(SERVER.post("", "application/json", "{\"text\": "), 422, "not valid JSON");
    assertError(SERVER.post("", "application/json", TASK + "\n" + TASK), 400, "format=jsonl");
    assertError(
        SERVER.post("", "application/json", "{\"text\": \"A.\", \"method\": \"best\"}"),
        422,
        "no method 'best'");
    assertError(
        SERVER.post("", "application/x-www-form-urlencoded", "text=A+b."),
        415,
        "multipart/form-data");
    assertError(
        SERVER.post("", "multipart/form-data; boundary=b", "--b\r\nContent-Dis"),
        400,
        "invalid multipart");
    assertError(SERVER.post("", "multipart/form-data", "x"), 400, "invalid multipart");
    assertError(SERVER.postForm("", new Part("document", "a.txt", TEXT)), 400, "got 'document'");
    assertError(SERVER.postForm("", new Part("file", "a.pdf", "%PDF-1.7\n")), 422, "a.pdf: ");
    assertError(SERVER.send(SERVER.createRequest("/summarize")), 405, "must be POST, got GET");
    assertError(SERVER.send(SERVER.createRequest("/missing")), 404, "'/missing'");
  }

  @Test
  void boundsTheContentOfACompressedBody() throws IOException {
    assertError(
        SERVER.post(
            "filename=a.jsonl&together=true",
            "application/gzip",
            compressRepeated("{\"text\": \"\"}\n", 10_001)),
        422,
        "10,000 tasks");
    assertError(
        SERVER.post(
            "filename=a.jsonl",
            "application/gzip",
            compressRepeated(" ".repeat(1 << 20) + "\n", 201)),
        422,
        "the limit is 200 MB");
  }

  private static byte[] compressRepeated(String line, int count) throws IOException {
    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(compressed)) {
      for (int i = 0; i < count; i++) {
        out.write(line.getBytes(UTF_8));
      }
    }
    return compressed.toByteArray();
  }

  static void assertError(HttpResponse<String> response, int status, String message) {
    assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
    assertThat(parseJson(response).path("error").asString()).contains(message);
  }
}
