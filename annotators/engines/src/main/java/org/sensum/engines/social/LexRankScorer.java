package org.sensum.engines.social;

import java.util.List;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.sensum.core.social.SentenceGraph;
import org.sensum.core.social.TfIsfVectorizer;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.SentenceScore;

/**
 * Scores each sentence by its centrality among all the sentences of the task, under the name
 * centrality. For one document this is the baseline DCISum of Hu et al. 2011.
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
    outputs = "org.sensum.type.SentenceScore")
public class LexRankScorer extends AbstractPageRankScorer {
  public static final String SCORE = "centrality";

  @Override
  public void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    Scores.remove(jcas, SCORE);
    List<Passage> candidates = view.candidates();
    double[] centrality =
        SentenceGraph.allPairs(TfIsfVectorizer.vectorsWithin(Stems.of(view, candidates)))
            .rank(getPageRankParameters());
    for (int i = 0; i < centrality.length; i++) {
      Scores.add(new SentenceScore(jcas), candidates.get(i), SCORE, centrality[i]);
    }
  }
}
