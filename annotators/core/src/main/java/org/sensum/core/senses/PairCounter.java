package org.sensum.core.senses;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.sensum.core.senses.InductionSettings.Support;

/**
 * Counts co-occurrences one word at a time, from an index of the word's occurrences. The table of
 * all pairs, which would not fit in memory, never exists. Thread-safe.
 */
final class PairCounter {
  private final int[][] documents;
  private final int maxDistance;

  /** For each word, the document and the position of each occurrence, in turn. */
  private final int[][] occurrences;

  /** A word's row in the symmetric table of pairs, by ascending number of the other word. */
  @SuppressWarnings("ArrayRecordComponent") // Millions of numbers, and never compared.
  record Row(int[] others, int[] counts, int[] documents) {}

  PairCounter(int[][] documents, int words, int window) {
    this.documents = documents;
    maxDistance = window - 1;
    int[] sizes = new int[words];
    for (int[] document : documents) {
      for (int word : document) {
        sizes[word] += 2;
      }
    }
    occurrences = new int[words][];
    Arrays.setAll(occurrences, word -> new int[sizes[word]]);
    Arrays.fill(sizes, 0);
    for (int d = 0; d < documents.length; d++) {
      for (int position = 0; position < documents[d].length; position++) {
        int word = documents[d][position];
        occurrences[word][sizes[word]++] = d;
        occurrences[word][sizes[word]++] = position;
      }
    }
  }

  /** The sum of each word's whole row, rare pairs included. */
  long[] margins() {
    long[] margins = new long[occurrences.length];
    for (int[] document : documents) {
      for (int position = 0; position < document.length; position++) {
        int last = last(document, position);
        for (int near = first(position); near <= last; near++) {
          margins[document[position]] += document[near] == document[position] ? 0 : 1;
        }
      }
    }
    return margins;
  }

  /** Per-thread scratch buffers. */
  final class RowAccumulator {
    private final int[] counts = new int[occurrences.length];
    private final int[] documentCounts = new int[occurrences.length];
    private final int[] latestDocument = new int[occurrences.length];

    /** The pairs of a word that have the given support. */
    Row row(int word, Support support) {
      IntArrayList touchedWords = new IntArrayList();
      for (int i = 0; i < occurrences[word].length; i += 2) {
        int d = occurrences[word][i];
        int position = occurrences[word][i + 1];
        int last = last(documents[d], position);
        for (int near = first(position); near <= last; near++) {
          int other = documents[d][near];
          if (counts[other]++ == 0) {
            touchedWords.add(other);
            documentCounts[other] = 1;
          } else if (latestDocument[other] != d) {
            documentCounts[other]++;
          }
          latestDocument[other] = d;
        }
      }
      int[] others =
          touchedWords
              .intStream()
              .filter(
                  other -> other != word && support.isMetBy(counts[other], documentCounts[other]))
              .sorted()
              .toArray();
      Row row =
          new Row(
              others,
              Arrays.stream(others).map(other -> counts[other]).toArray(),
              Arrays.stream(others).map(other -> documentCounts[other]).toArray());
      touchedWords.forEach(other -> counts[other] = 0);
      return row;
    }
  }

  private int first(int position) {
    return Math.max(0, position - maxDistance);
  }

  private int last(int[] document, int position) {
    return position + Math.min(maxDistance, document.length - 1 - position);
  }
}
