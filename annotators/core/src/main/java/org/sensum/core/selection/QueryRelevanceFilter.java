package org.sensum.core.selection;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.trees.ArrayMath;

/**
 * Filters sentences by relevance to the query. The ranking model was trained on long single-topic
 * texts, so it would otherwise select off-topic lead sentences from a heterogeneous collection, and
 * pad the summary of a short text.
 */
public final class QueryRelevanceFilter {
  /** A three-sentence window matches if it has this fraction of the best window's query weight. */
  private static final double MIN_MATCH_RATIO = 0.6;

  /** A whole document is relevant if this fraction of its sentences are in matching windows. */
  private static final double MIN_RELEVANT_FRACTION = 0.2;

  private QueryRelevanceFilter() {}

  /**
   * Creates the filter. A sentence that scores below the mean needs a query term in its window.
   *
   * @param scores by sentence, with mean 0
   */
  public static IntPredicate of(StemmedText text, double[] scores) {
    if (text.queryTerms.length == 0) {
      return _ -> true;
    }
    return createDocumentFilter(text)
        .and(i -> scores[i] >= 0 || sumMatchesInWindow(text, i, _ -> 1) > 0);
  }

  /** Accepts every sentence, unless at least half of the documents have no matching window. */
  private static IntPredicate createDocumentFilter(StemmedText text) {
    int documentCount = text.positions.documentCount;
    if (documentCount < 2) {
      return _ -> true;
    }
    IntPredicate isMatch = createWindowFilter(text);
    int[] document = text.positions.documentIndex;
    int[] matchCounts = new int[documentCount];
    int[] sentenceCounts = new int[documentCount];
    for (int i = 0; i < text.size(); i++) {
      matchCounts[document[i]] += isMatch.test(i) ? 1 : 0;
      sentenceCounts[document[i]]++;
    }
    if (2 * Arrays.stream(matchCounts).filter(count -> count > 0).count() > documentCount) {
      return _ -> true;
    }
    return i ->
        isMatch.test(i)
            || matchCounts[document[i]] >= MIN_RELEVANT_FRACTION * sentenceCounts[document[i]];
  }

  /** Matches by weight or by term count, so that one very rare term cannot mask the other terms. */
  private static IntPredicate createWindowFilter(StemmedText text) {
    double[] weight =
        ArrayMath.tabulate(text.size(), i -> sumMatchesInWindow(text, i, text::computeIsf));
    double[] termCounts = ArrayMath.tabulate(text.size(), i -> sumMatchesInWindow(text, i, _ -> 1));
    double minWeight = MIN_MATCH_RATIO * ArrayMath.computeMaxOrZero(weight);
    double maxTermCount = ArrayMath.computeMaxOrZero(termCounts);
    return i -> weight[i] >= minWeight || termCounts[i] == maxTermCount;
  }

  /** Sums {@code value} over the query terms in {@code sentence} and its two neighbors. */
  private static double sumMatchesInWindow(
      StemmedText text, int sentence, IntToDoubleFunction value) {
    int first = text.positions.indexInDocument[sentence] > 0 ? sentence - 1 : sentence;
    int last = text.positions.remainingInDocument[sentence] > 0 ? sentence + 1 : sentence;
    double sum = 0;
    for (int unigram : text.queryTerms) {
      if (text.sentences.get(first).containsUnigram(unigram)
          || text.sentences.get(sentence).containsUnigram(unigram)
          || text.sentences.get(last).containsUnigram(unigram)) {
        sum += value.applyAsDouble(unigram);
      }
    }
    return sum;
  }
}
