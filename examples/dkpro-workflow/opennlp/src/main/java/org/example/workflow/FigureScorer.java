package org.example.workflow;

import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.SentenceScore;

/**
 * A custom scorer: 1 plus the number of tokens that start with a digit.
 */
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token"
    },
    outputs = "org.sensum.type.SentenceScore")
public class FigureScorer extends JCasAnnotator_ImplBase {
  @Override
  public void process(JCas jcas) {
    Scores.remove(jcas, "figures");
    for (Passage passage : TaskView.of(jcas).candidates()) {
      long numberCount = passage.tokens().stream().filter(token -> token.getText().matches("\\d.*")).count();
      Scores.add(new SentenceScore(jcas), passage, "figures", 1.0 + numberCount);
    }
  }
}
