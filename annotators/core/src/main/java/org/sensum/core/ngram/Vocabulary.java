package org.sensum.core.ngram;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sensum.core.text.WordHashes;

/** Assigns consecutive IDs to the n-grams of one task: its stemmed unigrams and bigrams. */
public final class Vocabulary {
  private static final int ABSENT = -1;
  private static final int CONTENT_FLAG = 1;
  private static final int NUMBER_FLAG = 2;

  private final Long2IntOpenHashMap idByKey;
  private int size;

  // By n-gram. A bigram has the stem and the flags of its first unigram.
  private long[] keys;
  private int[] firstUnigrams;
  private int[] lastUnigrams;
  private String[] firstStems;
  private byte[] flags;

  Vocabulary(int expectedTokenCount) {
    int capacity = Math.clamp(expectedTokenCount * 3L / 2, 16, 1 << 18);
    keys = new long[capacity];
    firstUnigrams = new int[capacity];
    lastUnigrams = new int[capacity];
    firstStems = new String[capacity];
    flags = new byte[capacity];
    idByKey = new Long2IntOpenHashMap(capacity);
    idByKey.defaultReturnValue(ABSENT);
  }

  /** Encodes each sentence of {@code terms}, and assigns IDs to new n-grams. */
  List<EncodedSentence> encodeSentences(TermSequences terms) {
    int[] unigramByTermId = new int[terms.stems().length];
    Arrays.fill(unigramByTermId, ABSENT);
    List<EncodedSentence> sentences = new ArrayList<>(terms.sentenceEnds().length);
    IntArrayList capitalized = new IntArrayList();
    int begin = 0;
    for (int end : terms.sentenceEnds()) {
      int[] unigrams = new int[end - begin];
      capitalized.clear();
      for (int i = 0; i < unigrams.length; i++) {
        int termId = terms.termIds()[begin + i];
        if (unigramByTermId[termId] == ABSENT) {
          String stem = terms.stems()[termId];
          boolean isContent = !terms.stopWords()[termId];
          long key = computeUnigramKey(stem, isContent);
          unigramByTermId[termId] =
              internNgram(
                  key,
                  size,
                  size,
                  stem,
                  (isContent ? CONTENT_FLAG : 0)
                      | (Character.isDigit(stem.charAt(0)) ? NUMBER_FLAG : 0));
        }
        unigrams[i] = unigramByTermId[termId];
        if (i > 0 && terms.capitalized()[begin + i]) {
          capitalized.add(unigrams[i]);
        }
      }
      int[] bigrams = new int[Math.max(0, unigrams.length - 1)];
      for (int i = 0; i < bigrams.length; i++) {
        long key = HashCommon.mix(getKey(unigrams[i])) + getKey(unigrams[i + 1]);
        bigrams[i] =
            internNgram(
                key, unigrams[i], unigrams[i + 1], getStem(unigrams[i]), flags[unigrams[i]]);
      }
      int[] clauseIndexes = Arrays.copyOfRange(terms.clauseIndexes(), begin, end);
      sentences.add(
          EncodedSentence.of(unigrams, bigrams, clauseIndexes, capitalized.toIntArray(), this));
      begin = end;
    }
    return sentences;
  }

  /** Distinguishes stop words: "use" and "us" have the same stem. */
  private static long computeUnigramKey(String stem, boolean isContent) {
    return WordHashes.computeHash(stem, 0, stem.length()) + (isContent ? 0 : 1);
  }

  /** Returns the unigram of the stop word with {@code stem}, or -1 if there is none. */
  public int findStopWord(String stem) {
    return idByKey.get(computeUnigramKey(stem, false));
  }

  public int size() {
    return size;
  }

  /**
   * Returns the task-independent hash of the stems of {@code ngram}. Stored models depend on it.
   */
  public long getKey(int ngram) {
    return keys[ngram];
  }

  public boolean isBigram(int ngram) {
    return getFirstUnigram(ngram) != ngram;
  }

  /** Returns the first unigram of a bigram, or {@code ngram} if it is a unigram. */
  public int getFirstUnigram(int ngram) {
    return firstUnigrams[ngram];
  }

  /** Returns the second unigram of a bigram, or {@code ngram} if it is a unigram. */
  public int getLastUnigram(int ngram) {
    return lastUnigrams[ngram];
  }

  public String getStem(int unigram) {
    return firstStems[unigram];
  }

  /** Returns whether {@code unigram} is a content word, as opposed to a stop word. */
  public boolean isContent(int unigram) {
    return (flags[unigram] & CONTENT_FLAG) != 0;
  }

  public boolean isNumber(int unigram) {
    return (flags[unigram] & NUMBER_FLAG) != 0;
  }

  private int internNgram(long key, int first, int last, String firstStem, int firstFlags) {
    int existingId = idByKey.putIfAbsent(key, size());
    if (existingId != ABSENT) {
      return existingId;
    }
    if (size == keys.length) {
      growArrays();
    }
    keys[size] = key;
    firstUnigrams[size] = first;
    lastUnigrams[size] = last;
    firstStems[size] = firstStem;
    flags[size] = (byte) firstFlags;
    return size++;
  }

  private void growArrays() {
    int capacity = size + size / 2;
    keys = Arrays.copyOf(keys, capacity);
    firstUnigrams = Arrays.copyOf(firstUnigrams, capacity);
    lastUnigrams = Arrays.copyOf(lastUnigrams, capacity);
    firstStems = Arrays.copyOf(firstStems, capacity);
    flags = Arrays.copyOf(flags, capacity);
  }
}
