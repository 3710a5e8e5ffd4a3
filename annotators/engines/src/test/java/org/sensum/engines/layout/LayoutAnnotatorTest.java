package org.sensum.engines.layout;

import static org.assertj.core.api.Assertions.assertThat;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Heading;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.util.List;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.task.Block;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.TestCas;
import org.sensum.type.Aside;

class LayoutAnnotatorTest {
  @Test
  void annotatesPlainTextOnceAndPreservesReaderBlocks() throws Exception {
    List<Block> readerBlocks = List.of(new Block(Block.Kind.PARAGRAPH, 0, 7));
    Document structured = new Document("a", null, null, null, "No stop", readerBlocks, List.of());
    Document plain = Document.of("b", "The pool\n\nThe pool leaks.");
    JCas jcas = TestCas.of(Task.of("task", List.of(structured, plain)).withQuery("Why?"));

    TestCas.run(jcas, LayoutAnnotator.class);
    TestCas.run(jcas, LayoutAnnotator.class);

    assertThat(jcas.select(Heading.class).map(Heading::getCoveredText)).containsExactly("The pool");
    assertThat(jcas.select(Paragraph.class).map(Paragraph::getCoveredText))
        .containsExactly("No stop", "The pool leaks.");
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "false, 2"})
  void markBackMatterAppliesToReaderBlocks(boolean markBackMatter, int expectedParagraphCount)
      throws Exception {
    DocumentBuilder builder = new DocumentBuilder();
    builder.add(Block.Kind.PARAGRAPH, "The pool leaks.");
    builder.add(Block.Kind.HEADING, "Acknowledgements");
    builder.add(Block.Kind.PARAGRAPH, "We thank the divers who found the leak.");
    JCas jcas = TestCas.of(Task.of("task", List.of(builder.build("a", null, null, null))));

    TestCas.run(
        jcas, LayoutAnnotator.class, LayoutAnnotator.PARAM_MARK_BACK_MATTER, markBackMatter);

    assertThat(jcas.select(Paragraph.class).count()).isEqualTo(expectedParagraphCount);
    assertThat(jcas.select(Heading.class).count()).isEqualTo(markBackMatter ? 0 : 1);
    assertThat(jcas.select(Aside.class).count()).isEqualTo(markBackMatter ? 2 : 0);
  }
}
