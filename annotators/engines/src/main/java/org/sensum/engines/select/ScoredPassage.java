package org.sensum.engines.select;

import java.util.List;
import org.sensum.core.compression.CompressedSentence;
import org.sensum.engines.cas.Passage;

/**
 * A passage that a selector has chosen.
 *
 * @param passage the passage
 * @param score the score by which it was chosen
 * @param keptRanges the parts of its covered text that are in the summary; empty if it is whole
 */
public record ScoredPassage(
    Passage passage, double score, List<CompressedSentence.Range> keptRanges) {
  /**
   * Creates a whole passage.
   *
   * @param passage the passage
   * @param score the score by which it was chosen
   */
  public ScoredPassage(Passage passage, double score) {
    this(passage, score, List.of());
  }
}
