package org.sensum.core.ranking;

import static org.sensum.core.trees.ArrayMath.computeMaxOrZero;
import static org.sensum.core.trees.ArrayMath.multiply;
import static org.sensum.core.trees.ArrayMath.sumAt;
import static org.sensum.core.trees.ArrayMath.tabulate;

import java.util.function.IntToDoubleFunction;
import org.sensum.core.ngram.StemmedText;

/** Sentences as IDF-weighted unit vectors, with linear-time operations on them. */
final class SentenceSpace {
  private final StemmedText text;
  private final double[] idf;
  private final double[] norms;

  SentenceSpace(StemmedText text, double[] idf) {
    this.text = text;
    this.idf = idf;
    double[] squares = multiply(idf, idf);
    norms = tabulate(text.size(), i -> Math.sqrt(sumAt(squares, getContentUnigrams(i))) + 1e-9);
  }

  /**
   * Computes each sentence's cosine similarity to the weighted centroid, excluding its own
   * contribution.
   */
  double[] computeCentroidSimilarity(IntToDoubleFunction weight) {
    double[] weights = tabulate(text.size(), weight);
    double[] similarities = new double[weights.length];
    if (computeMaxOrZero(weights) == 0) {
      return similarities;
    }
    double[] centroid = new double[idf.length];
    for (int i = 0; i < weights.length; i++) {
      double scale = weights[i] / norms[i];
      for (int unigram : getContentUnigrams(i)) {
        centroid[unigram] += scale * idf[unigram];
      }
    }
    double squares = 1e-12;
    for (int unigram = 0; unigram < centroid.length; unigram++) {
      squares += centroid[unigram] * centroid[unigram];
      centroid[unigram] *= idf[unigram];
    }
    double length = Math.sqrt(squares);
    for (int i = 0; i < similarities.length; i++) {
      similarities[i] =
          Math.max(0, sumAt(centroid, getContentUnigrams(i)) / norms[i] - weights[i]) / length;
    }
    return similarities;
  }

  /**
   * Smooths {@code values} within each document, with an exponential kernel of scale {@code
   * radius}.
   */
  static double[] smoothValues(StemmedText text, double[] values, double radius) {
    double[] before = computeDecayedSum(text, values, radius, 1);
    double[] after = computeDecayedSum(text, values, radius, -1);
    return tabulate(values.length, i -> (before[i] + after[i] + values[i]) / (2 * radius));
  }

  /**
   * Computes the exponentially decayed sum of the preceding {@code values}, or of the following
   * ones if {@code step} is -1.
   */
  static double[] computeDecayedSum(StemmedText text, double[] values, double radius, int step) {
    double decay = Math.exp(-1 / radius);
    int[] document = text.positions.documentIndex;
    double[] sums = new double[values.length];
    for (int i = step > 0 ? 1 : values.length - 2; i >= 0 && i < values.length; i += step) {
      if (document[i] == document[i - step]) {
        sums[i] = decay * (sums[i - step] + values[i - step]);
      }
    }
    return sums;
  }

  /**
   * Computes, for each sentence, the mean of {@code values} in its {@code group}, such as its
   * paragraph.
   */
  static double[] computeGroupMeans(double[] values, int[] group) {
    double[] sums = new double[values.length];
    int[] sizes = new int[values.length];
    for (int i = 0; i < values.length; i++) {
      sums[group[i]] += values[i];
      sizes[group[i]]++;
    }
    return tabulate(values.length, i -> sums[group[i]] / sizes[group[i]]);
  }

  /** Sums {@code ngramValues} over each sentence's content unigrams, per word. */
  double[] computeUnigramDensity(double[] ngramValues) {
    return tabulate(
        text.size(),
        i -> sumAt(ngramValues, getContentUnigrams(i)) / getSmoothedWordCount(text, i));
  }

  /** Sums {@code ngramValues} over each sentence's bigrams, per word. */
  double[] computeBigramDensity(double[] ngramValues) {
    return tabulate(
        text.size(),
        i -> sumAt(ngramValues, text.sentences.get(i).bigrams()) / getSmoothedWordCount(text, i));
  }

  /**
   * Returns the word count of {@code sentence} plus 4: additive smoothing for per-word densities.
   */
  static double getSmoothedWordCount(StemmedText text, int sentence) {
    return text.wordCounts[sentence] + 4.0;
  }

  private int[] getContentUnigrams(int sentence) {
    return text.sentences.get(sentence).contentUnigrams();
  }
}
