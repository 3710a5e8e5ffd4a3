package org.sensum.core.query;

import java.util.Arrays;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.trees.ArrayMath;

/**
 * Okapi BM25 (Robertson et al. 1994) with each sentence as a document, and with the non-negative
 * IDF that Lucene uses.
 */
public final class Bm25 {
  /** The term frequency saturation. */
  private static final double K1 = 1.2;

  /** The strength of length normalization. */
  private static final double B = 0.4;

  private Bm25() {}

  /** Scores each sentence of {@code text} against its query. */
  public static double[] computeScores(StemmedText text) {
    double meanLength =
        text.sentences.stream().mapToInt(s -> s.unigrams().length).average().orElse(1);
    return ArrayMath.tabulate(
        text.size(),
        sentence -> {
          int[] unigrams = text.sentences.get(sentence).unigrams();
          double score = 0;
          for (int term : text.queryTerms) {
            score +=
                computeIdf(text.sentenceFrequency[term], text.size())
                    * saturateFrequency(unigrams, term, meanLength);
          }
          return score;
        });
  }

  public static double computeIdf(double documentFrequency, int documentCount) {
    return Math.log1p((documentCount - documentFrequency + 0.5) / (documentFrequency + 0.5));
  }

  /** Returns BM25's term frequency factor for {@code term} in {@code unigrams}. */
  static double saturateFrequency(int[] unigrams, int term, double meanLength) {
    long frequency = Arrays.stream(unigrams).filter(unigram -> unigram == term).count();
    return frequency == 0
        ? 0
        : frequency * (K1 + 1) / (frequency + K1 * (1 - B + B * unigrams.length / meanLength));
  }
}
