package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS;
import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.io.xmi.XmiWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.TaskCas;
import org.sensum.io.read.json.TaskJsonWriter;
import org.sensum.type.Notice;

class XmiInputTest extends AbstractReaderTest {
  private Path writeWithDkpro(JCas jcas) throws Exception {
    AnalysisEngineFactory.createEngine(
            XmiWriter.class,
            XmiWriter.PARAM_TARGET_LOCATION,
            directory.toFile(),
            XmiWriter.PARAM_USE_DOCUMENT_ID,
            true)
        .process(jcas);
    return directory.resolve("a.xmi");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void keepsAnnotationsAtTheirOffsetsInTask(boolean throughJson) throws Exception {
    JCas jcas = JCasFactory.createText("Trams run. Or not", "en");
    DocumentMetaData.create(jcas).setDocumentId("a");
    new Sentence(jcas, 0, 17).addToIndexes();
    POS tag = new POS(jcas, 6, 9);
    tag.setPosValue("GOLD");
    tag.addToIndexes();
    Token token = new Token(jcas, 6, 9);
    token.setPos(tag);
    token.addToIndexes();
    Path file = writeWithDkpro(jcas);
    // The type system beside it is no input.
    assertThat(readInputs(directory)).hasSize(1);
    Document extracted =
        readDocument(
            throughJson ? writeFile("b.jsonl", TaskJsonWriter.toJsonLine(readTask(file))) : file);
    assertThat(readDocument(file)).isEqualTo(readDocument(file));

    jcas.reset();
    TaskCas.fill(jcas, Task.of("both", List.of(Document.of("first", "Buses stop."), extracted)));
    assertThat(jcas.select(Sentence.class).single().getCoveredText())
        .isEqualTo("Trams run. Or not");
    assertThat(jcas.select(Token.class).single().getPos())
        .isSameAs(jcas.select(POS.class).single());
    assertThat(jcas.select(POS.class).single())
        .extracting(POS::getCoveredText, POS::getPosValue)
        .containsExactly("run", "GOLD");
  }

  @Test
  void restoresTaskWithoutEarlierResults() throws Exception {
    JCas jcas = JCasFactory.createJCas();
    Document dated = new Document("x", "Trams", "2031-05-04", null, "Trams run.");
    TaskCas.fill(
        jcas,
        Task.of("a", List.of(dated))
            .withQuery("What runs?")
            .withLanguage("de")
            .withNotices(List.of("old"))
            .withBackground(List.of(Document.of("y", "Buses stop."))));
    Task task = readTask(writeWithDkpro(jcas));
    assertThat(task.documents())
        .map(document -> document.withAnnotations(null))
        .containsExactly(dated);
    assertThat(task.background()).map(Document::text).containsExactly("Buses stop.");
    assertThat(task).extracting(Task::query, Task::language).containsExactly("What runs?", "de");
    jcas.reset();
    TaskCas.fill(jcas, task);
    assertThat(jcas.select(Notice.class).asList()).isEmpty();
  }

  @Test
  void reportsUnknownTypesAndRejectsEntities() throws Exception {
    String xmi =
        """
        <xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:cas="http:///uima/cas.ecore"
            xmlns:my="http:///my.ecore" xmi:version="2.0">
          <my:Claim xmi:id="2" sofa="1" begin="0" end="5"/>
          <cas:Sofa xmi:id="1" sofaNum="1" sofaID="_InitialView" sofaString="Trams run."/>
          <cas:View sofa="1" members="2"/>
        </xmi:XMI>\
        """;
    assertThat(readTask(writeFile("a.xmi", xmi)).notices())
        .singleElement()
        .asString()
        .endsWith("dropped: 1");
    Path entity = Files.writeString(directory.resolve("entity.txt"), "Private.");
    String doctype = "<!DOCTYPE x [<!ENTITY e SYSTEM '" + entity.toUri() + "'>]>";
    assertThat(readError(writeFile("b.xmi", doctype + xmi))).contains("invalid XMI", "DOCTYPE");
  }
}
