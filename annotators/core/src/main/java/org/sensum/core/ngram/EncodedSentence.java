package org.sensum.core.ngram;

import java.util.Arrays;

/**
 * A sentence as n-gram IDs of a {@link Vocabulary}.
 *
 * @param unigrams every stem, in text order
 * @param bigrams every bigram, in text order
 * @param clauseIndexes by unigram: the number of preceding clause delimiters, such as commas
 * @param capitalizedUnigrams the non-initial unigrams that start with an uppercase letter
 * @param contentUnigrams the distinct unigrams that are not stop words, sorted
 */
@SuppressWarnings("ArrayRecordComponent") // Read in hot loops, and never compared.
public record EncodedSentence(
    int[] unigrams,
    int[] bigrams,
    int[] clauseIndexes,
    int[] capitalizedUnigrams,
    int[] contentUnigrams) {
  static EncodedSentence of(
      int[] unigrams,
      int[] bigrams,
      int[] clauseIndexes,
      int[] capitalizedUnigrams,
      Vocabulary vocabulary) {
    int[] sorted = unigrams.clone();
    Arrays.sort(sorted);
    int distinctCount = 0;
    for (int unigram : sorted) {
      if (vocabulary.isContent(unigram)
          && (distinctCount == 0 || sorted[distinctCount - 1] != unigram)) {
        sorted[distinctCount++] = unigram;
      }
    }
    return new EncodedSentence(
        unigrams,
        bigrams,
        clauseIndexes,
        capitalizedUnigrams,
        Arrays.copyOf(sorted, distinctCount));
  }

  public boolean containsUnigram(int contentUnigram) {
    return Arrays.binarySearch(contentUnigrams, contentUnigram) >= 0;
  }

  /** Returns the n-grams that count for coverage: the content unigrams, then the bigrams. */
  public int[] getNgrams() {
    int[] ngrams = Arrays.copyOf(contentUnigrams, contentUnigrams.length + bigrams.length);
    System.arraycopy(bigrams, 0, ngrams, contentUnigrams.length, bigrams.length);
    return ngrams;
  }
}
