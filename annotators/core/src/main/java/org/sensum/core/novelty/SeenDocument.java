package org.sensum.core.novelty;

import it.unimi.dsi.fastutil.ints.IntList;

/**
 * A segmented document that the reader knows.
 *
 * @param text its text
 * @param sentenceOffsets the begin and the end of each sentence in {@code text}, alternating
 */
public record SeenDocument(String text, IntList sentenceOffsets) {
  /**
   * Counts the sentences.
   *
   * @return half the length of {@code sentenceOffsets}
   */
  public int getSentenceCount() {
    return sentenceOffsets.size() / 2;
  }

  /**
   * Returns a sentence.
   *
   * @param index its index in this document
   * @return its text
   */
  public String getSentence(int index) {
    return text.substring(sentenceOffsets.getInt(2 * index), sentenceOffsets.getInt(2 * index + 1));
  }
}
