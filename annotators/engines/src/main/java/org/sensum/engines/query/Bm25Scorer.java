package org.sensum.engines.query;

import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.sensum.core.query.Bm25;
import org.sensum.engines.cas.RankingInputReader;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.SentenceScore;

/**
 * Writes the score "bm25": each sentence's Okapi BM25 score for the query, with k1 = 1.2 and b =
 * 0.4.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS",
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.QueryAnalysis",
      "org.sensum.type.ReaderTerm",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceParaphrase",
      "org.sensum.type.TopicStatement"
    },
    outputs = {
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.DocumentRevision",
      "org.sensum.type.Notice",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceScore"
    })
public class Bm25Scorer extends JCasAnnotator_ImplBase {
  private static final String SCORE_NAME = "bm25";

  @Override
  public void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    Scores.remove(jcas, SCORE_NAME);
    if (view.candidates().isEmpty()) {
      return;
    }
    double[] scores = Bm25.computeScores(RankingInputReader.readStemmedText(view));
    for (int i = 0; i < scores.length; i++) {
      Scores.add(new SentenceScore(jcas), view.candidates().get(i), SCORE_NAME, scores[i]);
    }
  }
}
