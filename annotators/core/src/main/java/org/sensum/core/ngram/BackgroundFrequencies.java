package org.sensum.core.ngram;

/** The n-gram statistics of the text that the reader has seen. */
public interface BackgroundFrequencies {
  /**
   * Counts the seen sentences.
   *
   * @return 0 if the task has no background
   */
  int getSentenceCount();

  /**
   * Counts the seen sentences that contain an n-gram.
   *
   * @param ngramKey a result of {@link Vocabulary#getKey}
   * @return the count
   */
  int getSentenceFrequency(long ngramKey);
}
