package org.sensum.core.compression;

import java.util.Arrays;
import java.util.BitSet;
import java.util.regex.Pattern;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.QueryRelevanceFilter;
import org.sensum.core.trees.ArrayMath;

/** Finds finalists that exceed the limit, but may fit it after deletions. */
public final class OverlongSentences {
  private static final int MAX_FINALIST_COUNT = 8;

  /** Deletions rarely remove more than two thirds of a sentence. */
  private static final long MAX_CAPACITY_MULTIPLE = 3;

  /** Every deletion contains one of these. */
  private static final Pattern DELIMITER = Pattern.compile("[,(\\[—–]|--");

  private OverlongSentences() {}

  /**
   * Finds the sentences that only their length keeps from being finalists.
   *
   * @param text the task's sentences
   * @param scores by sentence: the first-stage score
   * @param budget the length limit
   * @param finalists the indexes of the finalists that fit {@code budget}
   * @return the indexes of the best such sentences
   */
  public static BitSet findFinalists(
      StemmedText text, double[] scores, Budget budget, BitSet finalists) {
    // If the finalists do not fill the summary, a sentence need not outscore any of them.
    double minScore =
        finalists.stream().mapToLong(budget::getCost).sum() < budget.getCapacity()
            ? Double.NEGATIVE_INFINITY
            : finalists.stream().mapToDouble(sentence -> scores[sentence]).min().orElse(0);
    BitSet overlong = new BitSet();
    Arrays.stream(ArrayMath.argsortDescending(scores))
        .filter(sentence -> scores[sentence] >= minScore && !budget.fits(sentence, 0))
        .filter(
            sentence -> budget.getCost(sentence) <= MAX_CAPACITY_MULTIPLE * budget.getCapacity())
        .filter(sentence -> text.input.sentences().get(sentence).novelty() == Novelty.NEW)
        .filter(sentence -> DELIMITER.matcher(text.input.sentences().get(sentence).text()).find())
        .filter(QueryRelevanceFilter.of(text, scores))
        .filter(sentence -> Candidate.of(text, sentence).defect() == null)
        .limit(MAX_FINALIST_COUNT)
        .forEach(overlong::set);
    return overlong;
  }
}
