package org.sensum.core.ngram;

import java.util.List;
import java.util.function.IntUnaryOperator;

/** Counts the sentences, or groups of sentences, that contain each n-gram. */
public final class NgramFrequencies {
  private NgramFrequencies() {}

  /** Returns, by n-gram, the number of {@code sentences} that contain it. */
  public static int[] countSentences(List<EncodedSentence> sentences, int ngramCount) {
    return countGroups(sentences, ngramCount, i -> i);
  }

  /**
   * Returns, by n-gram, the number of groups that contain it.
   *
   * @param groupIndex maps a sentence index to its group, from 0; each group must be contiguous
   */
  public static int[] countGroups(
      List<EncodedSentence> sentences, int ngramCount, IntUnaryOperator groupIndex) {
    int[] counts = new int[ngramCount];
    int[] lastGroupIds = new int[ngramCount];
    for (int i = 0; i < sentences.size(); i++) {
      int groupId = groupIndex.applyAsInt(i) + 1;
      incrementCounts(sentences.get(i).unigrams(), groupId, counts, lastGroupIds);
      incrementCounts(sentences.get(i).bigrams(), groupId, counts, lastGroupIds);
    }
    return counts;
  }

  /** Returns the natural logarithm of each count, and 0 for a count of 0. */
  public static double[] computeLogs(int[] counts) {
    double[] logs = new double[counts.length];
    for (int ngram = 0; ngram < counts.length; ngram++) {
      logs[ngram] = counts[ngram] > 1 ? Math.log(counts[ngram]) : 0;
    }
    return logs;
  }

  private static void incrementCounts(int[] ngrams, int groupId, int[] counts, int[] lastGroupIds) {
    for (int ngram : ngrams) {
      if (lastGroupIds[ngram] != groupId) {
        lastGroupIds[ngram] = groupId;
        counts[ngram]++;
      }
    }
  }
}
