package org.sensum.evaluation.rouge;

/**
 * The score of a summary under one metric. Each value is in [0, 1].
 *
 * @param recall the fraction of reference n-grams that are matched
 * @param precision the fraction of summary n-grams that are matched
 * @param f1 their harmonic mean
 */
public record Score(double recall, double precision, double f1) {
  static Score of(int matchCount, int referenceCount, int summaryCount) {
    if (matchCount == 0) {
      return new Score(0, 0, 0);
    }
    return new Score(
        (double) matchCount / referenceCount,
        (double) matchCount / summaryCount,
        2.0 * matchCount / (referenceCount + summaryCount));
  }
}
