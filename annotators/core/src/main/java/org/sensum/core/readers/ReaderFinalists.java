package org.sensum.core.readers;

import static java.util.Comparator.comparing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.readability.ContextAnalyzer;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.QueryRelevanceFilter;
import org.sensum.core.trees.ArrayMath;

/**
 * Finds additional finalists, so that the selector can cover the n-grams of each main tag at a low
 * cost. The highest-scoring sentences with an n-gram are often long or need context.
 */
final class ReaderFinalists {
  /** An n-gram with less weight would not outweigh a low score in the selector. */
  private static final double MIN_NGRAM_WEIGHT = 0.08;

  private static final int MAX_FINALISTS_PER_NGRAM = 3;

  /** Bounds the context analysis for an n-gram that only dependent sentences contain. */
  private static final int MAX_CANDIDATES_PER_NGRAM = 12;

  /** The score that a sentence loses for each word, in standard deviations. */
  private static final double PENALTY_PER_WORD = 0.02;

  private ReaderFinalists() {}

  /**
   * Returns the best readable sentences for each n-gram, preferring those that need no context.
   *
   * @param ngramWeights by n-gram: the weight of the tags
   * @param scores by sentence: the first-stage score
   */
  static BitSet findFinalists(
      StemmedText text, double[] ngramWeights, double[] scores, Budget budget) {
    IntPredicate isRelevant = QueryRelevanceFilter.of(text, scores);
    int[] ranking =
        ArrayMath.argsortDescending(
            ArrayMath.tabulate(
                scores.length, i -> scores[i] - PENALTY_PER_WORD * text.wordCounts[i]));
    List<Candidate> candidates =
        Arrays.stream(ranking)
            .filter(sentence -> budget.fits(sentence, 0) && isRelevant.test(sentence))
            .filter(sentence -> text.input.sentences().get(sentence).novelty() == Novelty.NEW)
            .filter(createQuotaFilter(text, ngramWeights, MAX_CANDIDATES_PER_NGRAM))
            .mapToObj(sentence -> Candidate.of(text, sentence))
            .toList();
    BitSet finalists = new BitSet();
    new ContextAnalyzer(text, Map.of(), Map.of())
        .addConstraints(candidates).stream()
            .filter(candidate -> candidate.defect() == null)
            .sorted(comparing(candidate -> !candidate.requirements().isEmpty()))
            .mapToInt(Candidate::sentence)
            .filter(createQuotaFilter(text, ngramWeights, MAX_FINALISTS_PER_NGRAM))
            .forEach(finalists::set);
    return finalists;
  }

  /** Returns a stateful filter that accepts the first {@code quota} sentences of each n-gram. */
  private static IntPredicate createQuotaFilter(
      StemmedText text, double[] ngramWeights, int quota) {
    int[] sentenceCounts = new int[ngramWeights.length];
    return sentence -> {
      boolean isAccepted = false;
      for (int ngram : text.sentences.get(sentence).getNgrams()) {
        if (ngramWeights[ngram] >= MIN_NGRAM_WEIGHT && sentenceCounts[ngram]++ < quota) {
          isAccepted = true;
        }
      }
      return isAccepted;
    };
  }
}
