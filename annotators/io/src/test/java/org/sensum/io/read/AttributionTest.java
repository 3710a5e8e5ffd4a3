package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.uima.fit.factory.CollectionReaderFactory;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.FSArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.SensumException;
import org.sensum.core.task.Block;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Document;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.Results;
import org.sensum.engines.cas.TaskCas;
import org.sensum.type.Summary;
import org.sensum.type.SummarySentence;

class AttributionTest extends AbstractReaderTest {
  private static final List<String> ESCAPE_SEQUENCES =
      List.of(
          "\u001b[32m",
          "\u001b[0;1;38;5;196m",
          "\u001b[K",
          "\u001b[?25l",
          "\u001b(B",
          "\u009b31m",
          "\u001b]0;title\u0007",
          "\u001b]8;;http://a.example/\u001b\\",
          "\u009d0;title\u009c");

  @Test
  void namesMergedTaskAfterFirstLocationWithText() throws Exception {
    Path missing = directory.resolve("missing.txt");
    Path ferry = writeFile("ferry.txt", "The ferry sails.");
    List<Input> inputs =
        readInputs(
            new ReadOptions(null, true, List.of(), null),
            missing,
            writeFile("empty.txt", ""),
            ferry);
    assertThat(inputs).map(Input::id).containsExactly(missing.toString(), ferry.toString());
    JCas jcas = JCasFactory.createJCas();
    assertThat(selectSentence(jcas, (Task) inputs.getLast(), "The ferry sails."))
        .extracting(ChosenSentence::document, ChosenSentence::begin)
        .containsExactly(ferry.toString(), 0);
  }

  @Test
  void citesPageAfterBlankPage() throws Exception {
    Document document =
        new Document("a", null, null, null, "One. Three.", List.of(), List.of(0, 5, 5));
    assertThat(selectSentence(JCasFactory.createJCas(), Task.of(document), "Three.").page())
        .isEqualTo(3);
  }

  @Test
  void rejectsUnreadableSeenInputBeforeReadingOthers() throws Exception {
    Path file = writeFile("a.txt", "It leaks.");
    for (Path seen :
        List.of(directory.resolve("nosuch"), writeFile("seen/b.pdf", "%PDF-").getParent())) {
      ReadOptions options = new ReadOptions(null, false, List.of(seen.toString()), null);
      assertThatThrownBy(() -> Inputs.open(List.of(file.toString()), options))
          .isInstanceOf(SensumException.class)
          .hasMessageContainingAll("--seen", seen.toString());
      assertThatThrownBy(() ->
              CollectionReaderFactory.createReader(
                  TaskReader.class,
                  TaskReader.PARAM_SOURCE_LOCATION,
                  file.toString(),
                  TaskReader.PARAM_SEEN_LOCATION,
                  seen.toString()))
          .satisfies(error ->
              assertThat(SensumException.findMessage(error))
                  .contains("seenLocation", seen.toString()));
    }
  }

  @Test
  void removesEscapeSequencesAndKeepsOffsetsIntoTheOriginalText() throws Exception {
    String clean = "It rained. The pool leaks. It is shut.";
    String sentence = "The pool leaks.";
    int begin = clean.indexOf(sentence);
    Random random = new Random(1);
    JCas jcas = JCasFactory.createJCas();
    for (int iteration = 0; iteration < 200; iteration++) {
      StringBuilder text = new StringBuilder();
      int[] offsets = new int[clean.length()];
      for (int i = 0; i < clean.length(); i++) {
        while (random.nextInt(4) == 0) {
          text.append(ESCAPE_SEQUENCES.get(random.nextInt(ESCAPE_SEQUENCES.size())));
        }
        offsets[i] = text.length();
        text.append(clean.charAt(i));
      }
      Block block =
          new Block(
              Block.Kind.PARAGRAPH, offsets[begin], offsets[begin + sentence.length() - 1] + 1);
      Document document =
          new Document("b", null, null, null, text.toString(), List.of(block), List.of());
      jcas.reset();
      assertThat(
              selectSentence(
                  jcas,
                  Task.of("t", List.of(Document.of("a", "\u001b[1mA.\u001b[0m"), document)),
                  sentence))
          .extracting(ChosenSentence::begin, ChosenSentence::end)
          .containsExactly(block.begin(), block.end());
      assertThat(jcas.getDocumentText()).isEqualTo("A.\n\n" + clean);
      assertThat(jcas.select(Paragraph.class).single().getCoveredText()).isEqualTo(sentence);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "a.txt, %s",
    "a.md, %s",
    "a.html, <p>%s",
    "a.sgml, <DOC><TEXT>%s</TEXT></DOC>",
    "a.story, %s",
    "a.jsonl, '{\"text\": \"%s\"}'"
  })
  void removesEscapeSequencesInEachFormat(String name, String template) throws Exception {
    String text = "The po" + String.join("", ESCAPE_SEQUENCES).repeat(5) + "ol leaks\u001b[0m.";
    JCas jcas = JCasFactory.createJCas();
    TaskCas.fill(
        jcas,
        readTask(
            writeFile(
                name,
                template.formatted(name.endsWith("jsonl") ? text.replace("\\", "\\\\") : text))));
    assertThat(jcas.getDocumentText()).isEqualTo("The pool leaks.");
  }

  private static ChosenSentence selectSentence(JCas jcas, Task task, String text) {
    TaskCas.fill(jcas, task);
    int begin = jcas.getDocumentText().indexOf(text);
    Summary summary = new Summary(jcas);
    summary.setMethod("test");
    summary.setSentences(
        FSArray.create(
            jcas, new SummarySentence[] {new SummarySentence(jcas, begin, begin + text.length())}));
    summary.addToIndexes();
    return Results.read(jcas).sentences().getFirst();
  }
}
