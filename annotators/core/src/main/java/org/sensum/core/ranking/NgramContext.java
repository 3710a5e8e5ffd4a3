package org.sensum.core.ranking;

import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.Vocabulary;

/**
 * The first occurrence of an n-gram in a sentence.
 *
 * @param first the index of its first unigram
 * @param last the index of its last unigram
 */
record NgramContext(EncodedSentence sentence, int first, int last) {
  static NgramContext of(int ngram, EncodedSentence sentence, Vocabulary vocabulary) {
    boolean isBigram = vocabulary.isBigram(ngram);
    int[] ngrams = isBigram ? sentence.bigrams() : sentence.unigrams();
    int first = 0;
    while (ngrams[first] != ngram) {
      first++;
    }
    return new NgramContext(sentence, first, isBigram ? first + 1 : first);
  }

  int countFollowingWords() {
    return sentence.unigrams().length - 1 - last;
  }

  boolean crossesClauses() {
    return sentence.clauseIndexes()[first] != sentence.clauseIndexes()[last];
  }

  int computeClauseLength() {
    int length = 0;
    for (int clause : sentence.clauseIndexes()) {
      length += clause == sentence.clauseIndexes()[first] ? 1 : 0;
    }
    return length;
  }

  /** Averages {@code bigramValues} over the {@code radius} bigrams on each side. */
  double averageNeighbors(int radius, double[] bigramValues) {
    int[] bigrams = sentence.bigrams();
    double sum = 0;
    for (int step = 0; step < radius; step++) {
      sum += first - step > 0 ? bigramValues[bigrams[first - step - 1]] : 0;
      sum += last + step < bigrams.length ? bigramValues[bigrams[last + step]] : 0;
    }
    return sum / (2 * radius);
  }
}
