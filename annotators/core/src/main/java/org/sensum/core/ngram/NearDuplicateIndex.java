package org.sensum.core.ngram;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.List;

/** An inverted index that finds near-duplicate sentences without comparing all pairs. */
public final class NearDuplicateIndex {
  /** Bounds the search time on templated text, where each word occurs in most sentences. */
  private static final int MAX_POSTINGS_SCANNED = 500;

  private final List<EncodedSentence> sentences = new ArrayList<>();
  private final Int2ObjectOpenHashMap<IntList> postings = new Int2ObjectOpenHashMap<>();

  /** Adds {@code encoded} at the next index, starting from 0. */
  public void add(EncodedSentence encoded) {
    for (int unigram : encoded.contentUnigrams()) {
      postings.computeIfAbsent(unigram, _ -> new IntArrayList()).add(sentences.size());
    }
    sentences.add(encoded);
  }

  /**
   * Returns the indexes of the sentences that contain at least the fraction {@code minOverlap} of
   * the content unigrams of {@code encoded}.
   */
  public int[] findNearDuplicates(EncodedSentence encoded, double minOverlap) {
    int[] byFrequency = encoded.contentUnigrams().clone();
    IntArrays.quickSort(byFrequency, (a, b) -> getPostings(a).size() - getPostings(b).size());
    int minSharedCount = Math.max(1, (int) Math.ceil(minOverlap * byFrequency.length - 1e-9));
    IntOpenHashSet visited = new IntOpenHashSet();
    IntArrayList matches = new IntArrayList();
    // Prefix filter: a match must contain at least one of these lowest-frequency unigrams.
    for (int i = 0; i <= byFrequency.length - minSharedCount; i++) {
      IntList postingList = getPostings(byFrequency[i]);
      for (int k = 0; k < Math.min(postingList.size(), MAX_POSTINGS_SCANNED); k++) {
        int other = postingList.getInt(k);
        if (visited.add(other)
            && countSharedUnigrams(encoded, sentences.get(other)) >= minSharedCount) {
          matches.add(other);
        }
      }
    }
    return matches.toIntArray();
  }

  private IntList getPostings(int unigram) {
    return postings.getOrDefault(unigram, IntList.of());
  }

  private static int countSharedUnigrams(EncodedSentence first, EncodedSentence other) {
    int sharedCount = 0;
    for (int unigram : first.contentUnigrams()) {
      sharedCount += other.containsUnigram(unigram) ? 1 : 0;
    }
    return sharedCount;
  }
}
