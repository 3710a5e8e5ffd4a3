package org.sensum.core.layout;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Searches a text for any of several literal phrases in one pass, with a hash table of their first
 * three characters. Thread-safe.
 */
public final class PhraseSet {
  private static final int PREFIX_LENGTH = 3;
  private static final int HASH_SHIFT = 4;

  /** A character is shifted out of the rolling hash after {@link #PREFIX_LENGTH} steps. */
  private static final int HASH_MASK = (1 << (PREFIX_LENGTH * HASH_SHIFT)) - 1;

  private final String[] @Nullable [] phrasesByHash = new String[HASH_MASK + 1][];

  private PhraseSet() {}

  /**
   * Creates a set.
   *
   * @param phrases case-sensitive phrases of at least three characters
   * @return the set
   */
  public static PhraseSet of(String... phrases) {
    PhraseSet set = new PhraseSet();
    for (String phrase : phrases) {
      if (phrase.length() < PREFIX_LENGTH) {
        throw new IllegalArgumentException(
            "phrase must have >= %d characters, got '%s'".formatted(PREFIX_LENGTH, phrase));
      }
      int hash = 0;
      for (int i = 0; i < PREFIX_LENGTH; i++) {
        hash = updateHash(hash, phrase.charAt(i));
      }
      String[] bucket = set.phrasesByHash[hash];
      bucket = bucket == null ? new String[1] : Arrays.copyOf(bucket, bucket.length + 1);
      bucket[bucket.length - 1] = phrase;
      set.phrasesByHash[hash] = bucket;
    }
    return set;
  }

  /**
   * Tests for an occurrence.
   *
   * @param text the text to search
   * @return whether {@code text} contains a phrase
   */
  public boolean containsAny(String text) {
    return findFirst(text, 0, text.length()) >= 0;
  }

  /**
   * Finds the first occurrence in a range.
   *
   * @param text the text to search
   * @param begin the start offset of the range
   * @param end its exclusive end offset
   * @return the offset of the first phrase within the range, or -1
   */
  public int findFirst(String text, int begin, int end) {
    int hash = 0;
    for (int i = begin; i < end; i++) {
      hash = updateHash(hash, text.charAt(i));
      String[] bucket = phrasesByHash[hash];
      int offset = i + 1 - PREFIX_LENGTH;
      if (bucket != null && offset >= begin) {
        for (String phrase : bucket) {
          if (offset + phrase.length() <= end && text.startsWith(phrase, offset)) {
            return offset;
          }
        }
      }
    }
    return -1;
  }

  private static int updateHash(int hash, char c) {
    return ((hash << HASH_SHIFT) ^ c) & HASH_MASK;
  }
}
