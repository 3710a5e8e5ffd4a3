package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;

class CorporaTest extends AbstractReaderTest {
  @Test
  void readsStoryHighlightsAsReference() throws Exception {
    Task task =
        readTask(
            writeFile(
                "a.story", "The pool leaks.\n\n@highlight\n\nA leak\n\n@highlight\n\nNo fix"));
    assertThat(task.documents().getFirst().text()).isEqualTo("The pool leaks.\n\n");
    assertThat(task.references()).containsExactly("A leak\nNo fix");
  }

  @Test
  void extractsNewswireHeadlineDateAndParagraphs() throws Exception {
    String sgml =
        """
        <DOC>
        <DOCNO> APW19990302.0001 </DOCNO>
        <SLUG> BC-POOL </SLUG> <HEADLINE> Pool leaks </HEADLINE>
        <TEXT>
        \tThe pool of Quill &AMP; Sons leaks, Mayor
        Fenn said.
        \tIt will close.
        </TEXT> <TRAILER> AP-NY </TRAILER>
        </DOC>
        """;
    Document document = readDocument(writeFile("APW19990302.0001", sgml));
    assertThat(document)
        .extracting(Document::title, Document::date)
        .containsExactly("Pool leaks", "1999-03-02");
    assertThat(listParagraphs(document))
        .containsExactly("The pool of Quill & Sons leaks, Mayor Fenn said.", "It will close.");
  }

  @Test
  void readsTacSetBAsUpdateOfSetA() throws Exception {
    Path topics =
        writeFile(
            "topics.xml",
            """
            <TACtaskdata><topic id="D01"><title>The pool</title><narrative> Why is
            it shut? </narrative><docsetA id="D01-A"><doc id="N.1"/></docsetA>
            <docsetB id="D01-B"><doc id="N.2"/><doc id="N.3"/></docsetB></topic></TACtaskdata>
            """);
    writeFile("docs_files/D01-A/N.1", formatNewswire("It leaks."));
    writeFile("docs_files/D01-B/N.2", formatNewswire("It is mended."));

    List<Input> inputs = readInputs(directory);

    assertThat(inputs).map(Input::id).containsExactly("D01-A", "N.3", "D01-B");
    assertThat(removeOrigin(inputs.get(1)))
        .isEqualTo(new Failure("N.3", "document not found for set D01-B"));
    Task update = (Task) inputs.get(2);
    assertThat(update.query()).isEqualTo("The pool. Why is it shut?");
    assertThat(update.documents()).map(Document::text).containsExactly("It is mended.");
    assertThat(update.background()).map(Document::text).containsExactly("It leaks.");
    assertThat(readInputs(topics)).isEqualTo(inputs);
  }

  @Test
  void findsDucDocumentsByIdOrDirectory() throws Exception {
    Path topics =
        writeFile(
            "task/duc.sgml",
            """
            <topic><num> D01A </num><title> Pools </title><narr> Why? </narr><docs> N.1
            N.2 </docs></topic>
            <topic><num> d02b </num><title> Weirs </title><narr> How? </narr></topic>
            """);
    writeFile("docs/N.1", formatNewswire("It leaks."));
    writeFile("docs/N.2", formatNewswire("It is shut."));
    writeFile("docs/d02b/N.3", formatNewswire("It holds."));

    assertThat(readInputs(topics, directory.resolve("docs")))
        .map(input -> input.id() + " " + ((Task) input).documents().size())
        .containsExactly("D01A 2", "d02b 1");
  }

  private static String formatNewswire(String text) {
    return "<DOC id=\"N\" type=\"story\">\n<TEXT>\n<P>\n" + text + "\n</P>\n</TEXT>\n</DOC>";
  }
}
