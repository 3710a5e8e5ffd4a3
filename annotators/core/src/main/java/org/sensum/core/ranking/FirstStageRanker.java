package org.sensum.core.ranking;

import org.sensum.core.ngram.StemmedText;

/** The first stage: scores every sentence from n-gram and surface features. */
public final class FirstStageRanker {
  private FirstStageRanker() {}

  /** Computes each sentence's score, in standard deviations from the task's mean. */
  public static double[] computeScores(StemmedText text, RankingModel model) {
    Lexicon.Entries entries = model.lexicon().lookUpEntries(text);
    return model.firstStage().predict(SentenceFeatures.of(text, entries));
  }
}
