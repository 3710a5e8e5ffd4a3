package org.sensum.core.selection;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.NearDuplicateIndex;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.ngram.RankingInput.InputSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.novelty.ComparableSentence;
import org.sensum.core.novelty.SentenceComparison;

/**
 * Decides which sentences exclude each other from a summary: near-duplicates and paraphrases,
 * unless they state conflicting facts. Sentences are identified by their index in the text.
 */
final class RedundancyFilter {
  // A sentence is also restated by one that has this many of its content stems, and this fraction.
  private static final double MIN_RESTATED_STEM_COUNT = 7;
  private static final double MIN_RESTATED_FRACTION = 0.6;

  /** The graded counterpart of this filter. */
  final PartialOverlap overlap;

  private final StemmedText text;
  private final Int2ObjectMap<IntSet> similarSentences = new Int2ObjectOpenHashMap<>();
  private final Int2ObjectMap<ComparableSentence> tokenized = new Int2ObjectOpenHashMap<>();
  private final Map<List<Integer>, Boolean> conflicts = new HashMap<>();

  /** Links the similar sentences among {@code finalists}. */
  RedundancyFilter(StemmedText text, List<Candidate> finalists) {
    this.text = text;
    overlap = new PartialOverlap(text);
    NearDuplicateIndex duplicateIndex = new NearDuplicateIndex();
    finalists.forEach(candidate -> duplicateIndex.add(text.sentences.get(candidate.sentence())));
    for (Candidate candidate : finalists) {
      int sentence = candidate.sentence();
      EncodedSentence encoded = text.sentences.get(sentence);
      double minOverlap =
          Math.clamp(
              MIN_RESTATED_STEM_COUNT / Math.max(1, encoded.contentUnigrams().length),
              MIN_RESTATED_FRACTION,
              CandidateSelection.NEAR_DUPLICATE_OVERLAP);
      for (int index : duplicateIndex.findNearDuplicates(encoded, minOverlap)) {
        linkSentences(sentence, finalists.get(index).sentence());
      }
      text.input
          .sentences()
          .get(sentence)
          .paraphrases()
          .forEach(other -> linkSentences(sentence, other));
    }
  }

  /**
   * Returns the sentences that exclude {@code sentence}, unless they {@link #isConflicting
   * conflict} with it.
   */
  IntSet getSimilarSentences(int sentence) {
    return similarSentences.getOrDefault(sentence, IntSet.of());
  }

  /**
   * Returns whether two similar sentences may state incompatible facts. Within one document,
   * similar sentences are restatements, as in an abstract and a conclusion, unless one is a fact
   * change.
   */
  boolean isConflicting(int sentence, int other) {
    InputSentence first = text.input.sentences().get(sentence);
    InputSentence second = text.input.sentences().get(other);
    if (first.document() == second.document()
        && first.novelty() != Novelty.FACT_CHANGE
        && second.novelty() != Novelty.FACT_CHANGE) {
      return false;
    }
    int earlier = Math.min(sentence, other);
    int later = Math.max(sentence, other);
    return conflicts.computeIfAbsent(
        List.of(earlier, later),
        _ ->
            new SentenceComparison(tokenizeSentence(later), tokenizeSentence(earlier))
                .isContradiction());
  }

  private void linkSentences(int sentence, int other) {
    similarSentences.computeIfAbsent(sentence, _ -> new IntOpenHashSet()).add(other);
    similarSentences.computeIfAbsent(other, _ -> new IntOpenHashSet()).add(sentence);
  }

  private ComparableSentence tokenizeSentence(int sentence) {
    return tokenized.computeIfAbsent(
        sentence,
        _ ->
            new ComparableSentence(
                text.input.sentences().get(sentence).text(), text.input.language()));
  }
}
