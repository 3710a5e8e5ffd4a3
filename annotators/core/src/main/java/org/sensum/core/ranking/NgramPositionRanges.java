package org.sensum.core.ranking;

import java.util.Arrays;
import org.sensum.core.TaskCache;
import org.sensum.core.ngram.StemmedText;

/** The range of positions at which each n-gram occurs. Each array is indexed by n-gram. */
final class NgramPositionRanges {
  /** The minimum and maximum relative position of a sentence that contains the n-gram. */
  final double[] minRelativePosition;

  final double[] maxRelativePosition;

  /** The minimum index of such a sentence within its document. */
  final int[] minIndexInDocument;

  static NgramPositionRanges of(StemmedText text) {
    return TaskCache.getOrCompute(
        NgramPositionRanges.class, () -> new NgramPositionRanges(text), text);
  }

  private NgramPositionRanges(StemmedText text) {
    minRelativePosition = new double[text.getNgramCount()];
    maxRelativePosition = new double[text.getNgramCount()];
    minIndexInDocument = new int[text.getNgramCount()];
    Arrays.fill(minRelativePosition, 1);
    Arrays.fill(minIndexInDocument, text.size());
    for (int i = 0; i < text.size(); i++) {
      double relativePosition = text.positions.getRelativePosition(i);
      for (int ngram : text.sentences.get(i).getNgrams()) {
        minRelativePosition[ngram] = Math.min(minRelativePosition[ngram], relativePosition);
        maxRelativePosition[ngram] = Math.max(maxRelativePosition[ngram], relativePosition);
        minIndexInDocument[ngram] =
            Math.min(minIndexInDocument[ngram], text.positions.indexInDocument[i]);
      }
    }
  }
}
