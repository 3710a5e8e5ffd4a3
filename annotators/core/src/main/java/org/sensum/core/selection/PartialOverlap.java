package org.sensum.core.selection;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2DoubleMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.regex.Pattern;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.StemmedText;

/** Penalizes a sentence that restates part of a selected sentence of the same document. */
final class PartialOverlap {
  // The gain falls linearly from the first overlap to the second, where it has the minimum factor.
  private static final double MIN_PENALIZED_OVERLAP = 0.3;
  private static final double MAX_PENALIZED_OVERLAP = 0.58;
  private static final double MIN_FACTOR = 0.4;

  /** Added to the stem count, because two short sentences overlap by chance. */
  private static final double SMOOTHING = 2;

  /** A repeated phrase is noticeable even in a long sentence, so bigrams are not normalized. */
  private static final double OVERLAP_PER_BIGRAM = 0.07;

  /** A paper states its contribution in the introduction, and in other words in the conclusion. */
  private static final Pattern CONTRIBUTION =
      Pattern.compile(
          "(?:(?:In|Here|To)\\b[^,]{0,20}+, we|In this \\w++ we|Here we|We|This (?:paper|work|study|article))"
              + "(?: ha(?:ve|s))? (?:propos|present|introduc|describ|develop|report)");

  private static final double CONTRIBUTION_OVERLAP = 0.2;

  // Sentences that start with this many equal words have the same subject, even if it is a name.
  private static final int PREFIX_LENGTH = 4;
  private static final double PREFIX_OVERLAP = 0.25;

  /** Bounds the time for a long summary, in which a partial repetition is also less noticeable. */
  private static final int MAX_COMPARED_SENTENCE_COUNT = 20;

  /**
   * The compared features of a sentence, without names, which recur in any coherent text.
   *
   * @param stems the content stems, sorted
   * @param bigrams the bigrams, sorted
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Features(int[] stems, int[] bigrams, boolean statesContribution) {}

  private final StemmedText text;
  private final Int2ObjectMap<Features> features = new Int2ObjectOpenHashMap<>();
  private final Long2DoubleMap overlaps = new Long2DoubleOpenHashMap();

  PartialOverlap(StemmedText text) {
    this.text = text;
    overlaps.defaultReturnValue(-1);
  }

  /** Returns the factor on the gain of {@code sentence}. */
  double computeFactor(int sentence, BitSet selected) {
    int other = findMostOverlapping(sentence, selected);
    if (other == Decision.NO_SENTENCE) {
      return 1;
    }
    double fraction =
        (getOverlap(sentence, other) - MIN_PENALIZED_OVERLAP)
            / (MAX_PENALIZED_OVERLAP - MIN_PENALIZED_OVERLAP);
    return 1 - Math.min(1, fraction) * (1 - MIN_FACTOR);
  }

  /** Returns the selected sentence that causes the penalty, or {@link Decision#NO_SENTENCE}. */
  int findMostOverlapping(int sentence, BitSet selected) {
    int best = Decision.NO_SENTENCE;
    if (selected.isEmpty()
        || sentence >= text.size()
        || selected.cardinality() > MAX_COMPARED_SENTENCE_COUNT) {
      return best;
    }
    int[] document = text.positions.documentIndex;
    double maxOverlap = MIN_PENALIZED_OVERLAP;
    for (int other = selected.nextSetBit(0);
        other >= 0 && other < text.size();
        other = selected.nextSetBit(other + 1)) {
      double overlap = document[other] == document[sentence] ? getOverlap(sentence, other) : 0;
      if (overlap > maxOverlap) {
        maxOverlap = overlap;
        best = other;
      }
    }
    return best;
  }

  private double getOverlap(int sentence, int other) {
    long key = (long) Math.min(sentence, other) * text.size() + Math.max(sentence, other);
    double overlap = overlaps.get(key);
    if (overlap < 0) {
      overlap =
          computeOverlap(getFeatures(sentence), getFeatures(other))
              + (hasSamePrefix(sentence, other) ? PREFIX_OVERLAP : 0);
      overlaps.put(key, overlap);
    }
    return overlap;
  }

  private boolean hasSamePrefix(int sentence, int other) {
    int[] first = text.sentences.get(sentence).unigrams();
    int[] second = text.sentences.get(other).unigrams();
    return Math.min(first.length, second.length) >= PREFIX_LENGTH
        && Arrays.equals(first, 0, PREFIX_LENGTH, second, 0, PREFIX_LENGTH);
  }

  private double computeOverlap(Features first, Features second) {
    double stemOverlap =
        countShared(first.stems(), second.stems())
            / (Math.min(first.stems().length, second.stems().length) + SMOOTHING);
    return Math.max(
            stemOverlap, OVERLAP_PER_BIGRAM * countShared(first.bigrams(), second.bigrams()))
        + (first.statesContribution() && second.statesContribution() ? CONTRIBUTION_OVERLAP : 0);
  }

  /** A number counts twice, because it identifies a fact. */
  private int countShared(int[] first, int[] second) {
    int count = 0;
    for (int i = 0, j = 0; i < first.length && j < second.length; ) {
      int order = Integer.compare(first[i], second[j]);
      if (order == 0) {
        count += !text.vocabulary.isBigram(first[i]) && text.vocabulary.isNumber(first[i]) ? 2 : 1;
      }
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return count;
  }

  private Features getFeatures(int sentence) {
    return features.computeIfAbsent(sentence, _ -> extractFeatures(sentence));
  }

  private Features extractFeatures(int sentence) {
    EncodedSentence encoded = text.sentences.get(sentence);
    IntList names = IntArrayList.wrap(encoded.capitalizedUnigrams());
    IntList stems = new IntArrayList(encoded.contentUnigrams());
    stems.removeAll(names);
    IntList bigrams = new IntArrayList(encoded.bigrams());
    bigrams.removeIf((int bigram) -> names.contains(text.vocabulary.getLastUnigram(bigram)));
    int[] sortedBigrams = bigrams.toIntArray();
    Arrays.sort(sortedBigrams);
    return new Features(
        stems.toIntArray(),
        sortedBigrams,
        CONTRIBUTION.matcher(text.input.sentences().get(sentence).text()).lookingAt());
  }
}
