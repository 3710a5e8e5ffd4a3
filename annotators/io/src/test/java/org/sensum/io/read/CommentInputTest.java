package org.sensum.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.List;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.sensum.core.task.Comment;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.TaskCas;
import org.sensum.io.read.json.JsonLinesParser;
import org.sensum.io.read.json.TaskJsonWriter;

class CommentInputTest extends AbstractReaderTest {
  private static final List<Comment> COMMENTS =
      List.of(Comment.of("Too <b>slow</b> & \"late\""), new Comment("ana", "Fine 😀"));
  private static final Task TASK =
      Task.of("t", List.of(Document.of("t", "Trams run.").withComments(COMMENTS)))
          .withComments(List.of(new Comment("ben", "Why?")))
          .withLanguage("en");

  private static Task parseComments(String json) {
    String line = "{\"text\": \"Trams run.\", \"comments\": %s}".formatted(json);
    return (Task) JsonLinesParser.readLine(line.getBytes(UTF_8), "t", 1, ReadOptions.DEFAULT);
  }

  @Test
  void readsStringsAndObjectsAndSkipsEmptyComments() {
    Task task =
        parseComments(
            """
            ["A", {"user": 7, "text": "B"}, {"User": {"login": "ana"}, "Text": "C"}, null, " ",
             {"user": "gone", "text": null}]\
            """);
    assertThat(task.documents().getFirst().comments())
        .containsExactly(Comment.of("A"), new Comment("7", "B"), new Comment("ana", "C"));
    assertThat(task.notices()).isEmpty();
  }

  @Test
  void ignoresOtherToolsFields() {
    assertThat(parseComments("12").getActiveComments()).isEmpty();
    assertThat(parseComments("[[\"ana\", \"A\"]]").getActiveComments()).isEmpty();
    assertThat(parseComments("[{\"body\": \"A\"}]").notices())
        .containsExactly(
            "\"comments\" is ignored: expected strings or objects with a \"text\" string");
  }

  @Test
  void roundTripsThroughJsonLines() throws Exception {
    assertThat(readTask(writeFile("t.jsonl", TaskJsonWriter.toJsonLine(TASK))).withOrigin(null))
        .isEqualTo(TASK);
  }

  @Test
  void roundTripsThroughXmiOutsideTheDocumentText() throws Exception {
    JCas jcas = JCasFactory.createJCas();
    TaskCas.fill(jcas, TASK);
    assertThat(jcas.getDocumentText()).isEqualTo("Trams run.");
    ByteArrayOutputStream xmi = new ByteArrayOutputStream();
    XmiCasSerializer.serialize(jcas.getCas(), xmi);
    Task task = readTask(writeFile("t.xmi", xmi.toByteArray()));
    assertThat(task.comments()).isEqualTo(TASK.comments());
    assertThat(task.documents().getFirst().comments()).isEqualTo(COMMENTS);
  }
}
