package org.sensum.io.write;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sensum.io.write.SummaryFixtures.createCas;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.transform.TransformerFactory;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.cas.CAS;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.factory.TypeSystemDescriptionFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.dkpro.core.io.xmi.XmiReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.task.Document;
import org.sensum.core.task.Origin;
import org.sensum.core.task.Result;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.Results;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;
import org.sensum.io.xmi.XmiLoader;
import org.sensum.io.xmi.XmiSerializer;
import org.sensum.type.InputOrder;

class WritersTest {
  @TempDir Path directory;

  @Test
  void xmiWithEmojiAndControlCharactersLoadsInDkprosReader() throws Exception {
    JCas first = createCas("a", "The 😀 dam\f holds.\r\nIt\0 is\t<old> & \"wide\".\uFFFF\ud800");
    JCas second = createCas("b😀", "😀".repeat(5000) + "\n." + "😀".repeat(5000));
    write(createEngine(XmiWriter.class, "targetLocation", directory.toString()), first, second);

    List<String> texts = new ArrayList<>();
    List<Result> results = new ArrayList<>();
    for (JCas loaded :
        SimplePipeline.iteratePipeline(
            createReaderDescription(XmiReader.class, "sourceLocation", directory + "/*.xmi"))) {
      texts.add(loaded.getDocumentText());
      results.add(Results.read(loaded));
    }
    assertThat(texts).containsExactly(first.getDocumentText(), second.getDocumentText());
    assertThat(results).containsExactly(Results.read(first), Results.read(second));
  }

  @Test
  void directoryWalkSkipsOutputs() throws Exception {
    write(
        createEngine(XmiWriter.class, "targetLocation", directory.toString()),
        createCas("a", "One."));
    write(
        createEngine(SummaryWriter.class, "targetLocation", directory.resolve("out").toString()),
        createCas("a", "One."));
    Path own = Files.writeString(directory.resolve("out/mine.summary.txt"), "Two.");
    try (Stream<PendingInput> inputs =
        Inputs.open(List.of(directory.toString()), ReadOptions.DEFAULT)) {
      assertThat(inputs.map(input -> input.read().id())).containsExactly(own.toString());
    }
  }

  @Test
  void controlCharactersFromAnotherReaderBecomeSpaces() throws Exception {
    write(
        createEngine(XmiWriter.class, "targetLocation", directory.toString()),
        JCasFactory.createText("a\fb\0c"));
    assertThat(XmiLoader.load(directory.resolve("document.xmi")).getDocumentText())
        .isEqualTo("a b c");
  }

  @Test
  void xmiIgnoresTransformerFactoryOnClassPath() throws Exception {
    JCas jcas = createCas("a", "😀");
    System.setProperty(TransformerFactory.class.getName(), "no.such.Xalan");
    try (OutputStream out = Files.newOutputStream(directory.resolve("a.xmi"))) {
      XmiSerializer.write(jcas.getCas(), out);
    } finally {
      System.clearProperty(TransformerFactory.class.getName());
    }
    assertThat(XmiLoader.load(directory.resolve("a.xmi")).getDocumentText()).isEqualTo("😀");
  }

  @Test
  void outOfOrderCasesAreWrittenInInputOrderDespiteGap() throws Exception {
    write(
        createEngine(SummaryWriter.class, "targetLocation", directory.toString()),
        createCasAt(3, "Fourth."),
        createCasAt(1, "Second."),
        createCasAt(0, "First."));
    assertThat(directory.resolve("same.summary.txt")).hasContent("First.");
    assertThat(directory.resolve("same~2.summary.txt")).hasContent("Second.");
    assertThat(directory.resolve("same~3.summary.txt")).hasContent("Fourth.");
  }

  @Test
  void unknownFormatFailsInitialization() {
    assertThatThrownBy(() -> createEngine(SummaryWriter.class, "format", "pdf"))
        .hasRootCauseMessage(
            "unknown format 'pdf': choose from text, jsonl, markdown, html, explanation");
  }

  @Test
  void summaryWriterReplacesOnlyItsOutputForTheSameOrigin() throws Exception {
    Files.writeString(directory.resolve("a.summary.txt"), "Mine.");
    for (String[] run : new String[][] {{"x", "One."}, {"y", "Two."}, {"x", "Three."}}) {
      Task task = Task.of(Document.of("a", run[1])).withOrigin(Origin.ofPath(Path.of(run[0], "a")));
      write(
          createEngine(SummaryWriter.class, "targetLocation", directory.toString()),
          createCas(task));
    }
    assertThat(directory.resolve("a.summary.txt")).hasContent("Mine.");
    assertThat(directory.resolve("a~2.summary.txt")).hasContent("Three.");
    assertThat(directory.resolve("a~3.summary.txt")).hasContent("Two.");
  }

  @Test
  void xmiWriterKeepsUsersTypeSystemAndTheTypesOfEarlierRuns() throws Exception {
    Files.writeString(directory.resolve("TypeSystem.xml"), "Mine.");
    for (String text : List.of("First", "Second")) {
      TypeSystemDescription types =
          (TypeSystemDescription)
              TypeSystemDescriptionFactory.createTypeSystemDescription().clone();
      types.addType("example." + text, "", CAS.TYPE_NAME_ANNOTATION);
      JCas jcas = JCasFactory.createJCas(types);
      jcas.setDocumentText(text);
      CAS cas = jcas.getCas();
      cas.addFsToIndexes(
          cas.createAnnotation(cas.getTypeSystem().getType("example." + text), 0, 1));
      AnalysisEngine writer = createEngine(XmiWriter.class, "targetLocation", directory.toString());
      writer.process(jcas);
      writer.collectionProcessComplete();
    }
    assertThat(directory.resolve("TypeSystem.xml")).hasContent("Mine.");
    assertThat(XmiLoader.load(directory.resolve("document.xmi")).getDocumentText())
        .isEqualTo("First");
    assertThat(XmiLoader.load(directory.resolve("document~2.xmi")).getDocumentText())
        .isEqualTo("Second");
  }

  private static JCas createCasAt(int position, String text) throws Exception {
    JCas jcas = createCas("same", text);
    InputOrder order = new InputOrder(jcas);
    order.setPosition(position);
    order.addToIndexes();
    return jcas;
  }

  private static void write(AnalysisEngine writer, JCas... cases) throws Exception {
    for (JCas jcas : cases) {
      writer.process(jcas);
    }
    writer.collectionProcessComplete();
  }
}
