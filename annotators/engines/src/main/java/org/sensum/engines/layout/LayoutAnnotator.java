package org.sensum.engines.layout;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Heading;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.sensum.core.layout.PlainLayout;
import org.sensum.engines.cas.Source;
import org.sensum.engines.cas.TaskCas;
import org.sensum.type.Aside;

/**
 * Annotates the paragraphs, headings and non-prose blocks (list fragments, captions, tables, code,
 * back matter) of plain text. A document that already has blocks from its reader keeps them. Seen
 * documents are skipped.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div"
    },
    outputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Heading",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph",
      "org.sensum.type.Aside"
    })
public class LayoutAnnotator extends JCasAnnotator_ImplBase {
  /**
   * Whether to exclude bibliographies, running headers and publisher boilerplate from summaries. If
   * false, back matter that a reader marked is reclassified as ordinary text.
   */
  public static final String PARAM_MARK_BACK_MATTER = "markBackMatter";

  @ConfigurationParameter(name = PARAM_MARK_BACK_MATTER, defaultValue = "true")
  private boolean markBackMatter;

  @Override
  public void process(JCas jcas) {
    NavigableSet<Integer> blockBegins = new TreeSet<>();
    for (Div div : jcas.select(Div.class)) {
      if (div instanceof Paragraph || div instanceof Heading || div instanceof Aside) {
        blockBegins.add(div.getBegin());
      }
    }
    for (Source source : Source.readAll(jcas)) {
      if (!source.seen() && blockBegins.subSet(source.begin(), source.end()).isEmpty()) {
        addBlocks(jcas, source.begin(), source.end());
      }
    }
    if (!markBackMatter) {
      for (Aside aside : List.copyOf(jcas.select(Aside.class).asList())) {
        if ("bibliography".equals(aside.getDivType()) || "boilerplate".equals(aside.getDivType())) {
          aside.removeFromIndexes();
          addBlocks(jcas, aside.getBegin(), aside.getEnd());
        }
      }
    }
  }

  private void addBlocks(JCas jcas, int begin, int end) {
    PlainLayout.of(jcas.getDocumentText().substring(begin, end), markBackMatter)
        .forEach(block -> TaskCas.addBlock(jcas, block, begin));
  }
}
