package org.sensum.core.text;

/** Hashes a word within a text, without copying it. */
public final class WordHashes {
  private WordHashes() {}

  /**
   * Computes a 64-bit FNV-1a hash, for which collisions within one task are negligible. Stored
   * ranking models depend on it.
   *
   * @param text any text
   * @param begin the start offset of the word
   * @param end the end offset, exclusive
   * @return the hash
   */
  public static long computeHash(String text, int begin, int end) {
    long hash = 0xcbf29ce484222325L;
    for (int i = begin; i < end; i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
    }
    return hash * 0x100000001b3L;
  }
}
