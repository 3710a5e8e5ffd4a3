package org.sensum.engines.select;

import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.SentenceScore;

/** Writes the score "position": 1/n for the nth sentence of each document. */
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
    outputs = "org.sensum.type.SentenceScore")
public class PositionScorer extends JCasAnnotator_ImplBase {
  @Override
  public void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    Scores.remove(jcas, Scores.POSITION);
    int[] sentenceCounts = new int[view.sources().size()];
    for (Passage passage : view.candidates()) {
      int position = ++sentenceCounts[passage.source()];
      Scores.add(new SentenceScore(jcas), passage, Scores.POSITION, 1.0 / position);
    }
  }
}
