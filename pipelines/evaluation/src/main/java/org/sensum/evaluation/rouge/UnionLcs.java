package org.sensum.evaluation.rouge;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;

/** Summary-level ROUGE-L (Lin 2004, section 3.2), with no summary word counted twice. */
final class UnionLcs {
  private UnionLcs() {}

  static Score score(int[][] reference, int[][] summary) {
    Int2IntOpenHashMap unmatchedCounts = new Int2IntOpenHashMap();
    Arrays.stream(summary)
        .flatMapToInt(Arrays::stream)
        .forEach(word -> unmatchedCounts.addTo(word, 1));
    int matchCount = 0;
    for (int[] sentence : reference) {
      BitSet union = new BitSet(sentence.length);
      for (int[] summarySentence : summary) {
        markLcs(sentence, summarySentence, union);
      }
      for (int i = union.nextSetBit(0); i >= 0; i = union.nextSetBit(i + 1)) {
        matchCount += unmatchedCounts.addTo(sentence[i], -1) > 0 ? 1 : 0;
      }
    }
    return Score.of(matchCount, countTokens(reference), countTokens(summary));
  }

  /** Ties between subsequences affect the union, so they are broken as in rouge-score. */
  private static void markLcs(int[] reference, int[] summary, BitSet marks) {
    int[][] lengths = new int[reference.length + 1][summary.length + 1];
    for (int i = 0; i < reference.length; i++) {
      for (int j = 0; j < summary.length; j++) {
        lengths[i + 1][j + 1] =
            reference[i] == summary[j]
                ? lengths[i][j] + 1
                : Math.max(lengths[i][j + 1], lengths[i + 1][j]);
      }
    }
    for (int i = reference.length, j = summary.length; i > 0 && j > 0; ) {
      if (reference[i - 1] == summary[j - 1]) {
        marks.set(--i);
        j--;
      } else if (lengths[i][j - 1] > lengths[i - 1][j]) {
        j--;
      } else {
        i--;
      }
    }
  }

  private static int countTokens(int[][] lines) {
    return Arrays.stream(lines).mapToInt(line -> line.length).sum();
  }
}
