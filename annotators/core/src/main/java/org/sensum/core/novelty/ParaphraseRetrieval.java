package org.sensum.core.novelty;

import it.unimi.dsi.fastutil.ints.Int2IntAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Retrieves the few seen sentences that a sentence encoder should compare with a task's sentences.
 */
public final class ParaphraseRetrieval {
  private static final int MAX_HIT_COUNT = 3;
  private static final int MIN_SHARED_STEM_COUNT = 2;
  private static final double MIN_HIT_OVERLAP = 0.25;

  /** The number of sentences that are retrieved without sharing any word. */
  private static final int MAX_CONTEXT_SIZE = 40;

  /** A seen document is related if it holds the best hit of this fraction of the sentences. */
  private static final double MIN_RELATED_FRACTION = 0.2;

  private ParaphraseRetrieval() {}

  /**
   * Retrieves, for each sentence, the seen sentences that share most words with it. A paraphrase
   * may share none, so the seen text is added whole if it is short, and otherwise the start of the
   * seen document that most hits point to.
   *
   * @param index the seen text
   * @param sentences the sentences to check
   * @return for each sentence, the numbers of at most 43 seen sentences, the likeliest first
   */
  public static List<IntList> retrieveSeenSentences(
      SeenIndex index, List<ComparableSentence> sentences) {
    List<IntList> retrieved = new ArrayList<>();
    Int2IntAVLTreeMap hitCounts = new Int2IntAVLTreeMap();
    for (ComparableSentence sentence : sentences) {
      IntList hits =
          IntArrayList.toList(
              index.findSimilar(sentence, MAX_HIT_COUNT).stream()
                  .filter(hit ->
                      hit.sharedStemCount() >= MIN_SHARED_STEM_COUNT
                          && hit.overlap() >= MIN_HIT_OVERLAP)
                  .mapToInt(SeenIndex.Hit::sentence));
      retrieved.add(hits);
      if (!hits.isEmpty()) {
        hitCounts.addTo(index.findDocument(hits.getInt(0)), 1);
      }
    }
    int[] context =
        index.getSentenceCount() <= MAX_CONTEXT_SIZE
            ? IntStream.range(0, index.getSentenceCount()).toArray()
            : hitCounts.int2IntEntrySet().stream()
                .filter(entry -> entry.getIntValue() >= MIN_RELATED_FRACTION * sentences.size())
                .max(Comparator.comparingInt(Int2IntMap.Entry::getIntValue))
                .stream()
                .flatMapToInt(entry ->
                    IntStream.range(
                        index.getFirstSentence(entry.getIntKey()),
                        index.getFirstSentence(entry.getIntKey() + 1)))
                .limit(MAX_CONTEXT_SIZE)
                .toArray();
    return retrieved.stream()
        .<IntList>map(hits ->
            IntArrayList.toList(
                IntStream.concat(hits.intStream(), IntStream.of(context)).distinct()))
        .toList();
  }
}
