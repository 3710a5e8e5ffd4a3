package org.sensum.core.ranking;

import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.trees.ArrayMath;

/** The regression target of the first stage and the reranker. */
public final class SentenceRegressionTarget {
  private static final double UNIGRAM_WEIGHT = 0.5;

  private SentenceRegressionTarget() {}

  /**
   * Computes each sentence's n-gram overlap with the references per word, to the power 1.5 and then
   * standardized. The power emphasizes the best sentences, which are the ones that are selected.
   *
   * @param referenceFractions by n-gram, the fraction of the references that contain it
   */
  public static double[] of(StemmedText text, double[] referenceFractions) {
    return ArrayMath.standardize(
        ArrayMath.tabulate(
            text.size(),
            i -> {
              EncodedSentence sentence = text.sentences.get(i);
              double overlap =
                  ArrayMath.sumAt(referenceFractions, sentence.bigrams())
                      + UNIGRAM_WEIGHT
                          * ArrayMath.sumAt(referenceFractions, sentence.contentUnigrams());
              double density = overlap / SentenceSpace.getSmoothedWordCount(text, i);
              return density * Math.sqrt(density);
            }));
  }
}
