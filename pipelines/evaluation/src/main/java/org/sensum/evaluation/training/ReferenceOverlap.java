package org.sensum.evaluation.training;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.selection.ScoredSentence;

/**
 * ROUGE on a task's n-gram IDs, for scoring many selections without tokenizing them. Bigrams that
 * span two selected sentences are not counted.
 */
final class ReferenceOverlap {
  /** ROUGE-1 is about three times ROUGE-2, so this gives their relative changes equal weight. */
  private static final double ROUGE_1_WEIGHT = 1.0 / 3;

  private final StemmedText text;
  private final List<int[]> referenceUnigrams;
  private final List<int[]> referenceBigrams;

  ReferenceOverlap(StemmedText text, List<String> references) {
    this.text = text;
    List<EncodedSentence> encoded = references.stream().map(text::encodeText).toList();
    referenceUnigrams = encoded.stream().map(each -> sortCopy(each.unigrams())).toList();
    referenceBigrams = encoded.stream().map(each -> sortCopy(each.bigrams())).toList();
  }

  /** Returns the weighted sum of ROUGE-2 and ROUGE-1 F1, averaged over the references. */
  double computeScore(List<ScoredSentence> selection) {
    return computeMeanF1(selection, EncodedSentence::bigrams, referenceBigrams)
        + ROUGE_1_WEIGHT * computeMeanF1(selection, EncodedSentence::unigrams, referenceUnigrams);
  }

  private double computeMeanF1(
      List<ScoredSentence> selection,
      Function<EncodedSentence, int[]> accessor,
      List<int[]> references) {
    IntArrayList ngrams = new IntArrayList();
    for (ScoredSentence selected : selection) {
      ngrams.addElements(ngrams.size(), accessor.apply(text.sentences.get(selected.sentence())));
    }
    int[] sorted = sortCopy(ngrams.toIntArray());
    double sum = 0;
    for (int[] reference : references) {
      sum += 2.0 * countMatches(sorted, reference) / Math.max(1, sorted.length + reference.length);
    }
    return sum / references.size();
  }

  /** Returns the size of the intersection of two sorted multisets. */
  private static int countMatches(int[] left, int[] right) {
    int matchCount = 0;
    for (int i = 0, j = 0; i < left.length && j < right.length; ) {
      int comparison = Integer.compare(left[i], right[j]);
      matchCount += comparison == 0 ? 1 : 0;
      i += comparison <= 0 ? 1 : 0;
      j += comparison >= 0 ? 1 : 0;
    }
    return matchCount;
  }

  private static int[] sortCopy(int[] values) {
    int[] copy = values.clone();
    Arrays.sort(copy);
    return copy;
  }
}
