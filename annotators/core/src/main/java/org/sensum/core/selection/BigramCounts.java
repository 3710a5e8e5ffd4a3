package org.sensum.core.selection;

import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ngram.Vocabulary;
import org.sensum.core.trees.ArrayMath;

/**
 * The n-gram weights of Gillick and Favre (2009): the document frequency of each bigram that
 * contains a content word. For a single document, the sentence frequency is used.
 */
public final class BigramCounts {
  /** The weight of a bigram that occurs once: nonzero, so that short texts can be ranked. */
  private static final double SINGLETON_WEIGHT = 0.1;

  private BigramCounts() {}

  /**
   * Computes the weight of each n-gram. Each query unigram in a bigram adds its weight once more.
   */
  public static double[] computeWeights(StemmedText text) {
    Vocabulary vocabulary = text.vocabulary;
    int[] counts =
        text.positions.documentCount > 1 ? text.documentFrequency : text.sentenceFrequency;
    return ArrayMath.tabulate(
        text.getNgramCount(),
        bigram -> {
          double weight = 0;
          for (int unigram :
              new int[] {vocabulary.getFirstUnigram(bigram), vocabulary.getLastUnigram(bigram)}) {
            if (vocabulary.isBigram(bigram) && vocabulary.isContent(unigram)) {
              weight = Math.max(1, weight) + text.queryFrequency[unigram];
            }
          }
          return weight * (counts[bigram] > 1 ? counts[bigram] : SINGLETON_WEIGHT);
        });
  }
}
