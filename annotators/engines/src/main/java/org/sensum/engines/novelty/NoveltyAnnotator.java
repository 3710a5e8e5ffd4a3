package org.sensum.engines.novelty;

import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.engines.cas.Novelties;
import org.sensum.engines.cas.SeenTexts;
import org.sensum.engines.cas.Source;
import org.sensum.engines.cas.TaskView;

/**
 * Marks each sentence as seen, paraphrase, changed or new by comparing its words with the seen
 * documents. The headings, list items and table rows that differ in a revised document become
 * candidates, so this engine goes directly after the segmenter.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty"
    },
    outputs = {"org.sensum.type.DocumentRevision", "org.sensum.type.SentenceNovelty"})
public class NoveltyAnnotator extends JCasAnnotator_ImplBase {
  /** Keeps the index cached for the following engines and the next task. */
  @SuppressWarnings("FieldCanBeLocal")
  private @Nullable SeenTexts seen;

  @Override
  public void process(JCas jcas) {
    if (Source.readAll(jcas).stream().anyMatch(Source::seen)) {
      TaskView view = TaskView.of(jcas);
      seen = SeenTexts.of(view);
      Novelties.annotate(view, seen, true);
    }
  }
}
