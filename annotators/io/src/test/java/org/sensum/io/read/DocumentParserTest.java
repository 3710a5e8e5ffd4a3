package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.TaskCas;

class DocumentParserTest extends AbstractReaderTest {
  /** One task for each paragraph. Its extension overrides the signature of Sensum's JSON parser. */
  @InputFormat(extensions = "notes")
  public static final class NotesParser implements DocumentParser {
    @Override
    public Stream<PendingInput> parse(InputSource source) throws IOException {
      return Stream.of(TextDecoder.decode(source.readBytes()).split("\n\n", -1))
          .map(text ->
              () -> {
                if (text.isEmpty()) {
                  throw new IllegalStateException("empty note");
                }
                return Task.of(new Document("n" + text.length(), null, "2 May 2031", null, text))
                    .withNotices(List.of("query: " + source.options().query()));
              });
    }
  }

  @Test
  void findsThirdPartyParserThroughContextClassLoader() throws Exception {
    writeFile(
        "jar/META-INF/services/" + DocumentParser.class.getName(), NotesParser.class.getName());
    Path notes = writeFile("a.notes", "{\"a\": 1}\n\n\n\nIt leaks.");
    Path oversized = writeFile("b.notes", " ".repeat(Limits.MAX_TEXT_BYTES + 1));
    ClassLoader originalLoader = Thread.currentThread().getContextClassLoader();
    List<Input> inputs;
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {directory.resolve("jar").toUri().toURL()}, originalLoader)) {
      Thread.currentThread().setContextClassLoader(loader);
      inputs = readInputs(new ReadOptions("Why?", false, List.of(), null), notes, oversized);
    } finally {
      Thread.currentThread().setContextClassLoader(originalLoader);
    }
    assertThat(inputs)
        .map(input ->
            switch (input) {
              case Task task -> task.id() + " " + task.documents().getFirst().date();
              case Failure failure -> failure.error();
            })
        .containsExactly(
            "n8 2031-05-02",
            "empty note",
            "n9 2031-05-02",
            "too large: the limit is 32 MB, uncompressed");
    JCas jcas = JCasFactory.createJCas();
    TaskCas.fill(jcas, (Task) inputs.getFirst());
    assertThat(Notices.read(jcas)).containsExactly("query: Why?");
  }

  @Test
  void rejectsWebPageWithBinaryExtension() throws Exception {
    assertThat(readError(writeFile("a.pdf", "<html><p>Please log in.")))
        .isEqualTo("invalid or truncated PDF file");
    assertThat(readError(writeFile("a.docx", "<html><p>Please log in.")))
        .isEqualTo("invalid DOCX, PPTX, ODT or EPUB file: not a ZIP archive");
  }
}
