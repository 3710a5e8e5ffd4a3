// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.model;

/**
 * A polynomial hash of a string. The hash of a concatenation follows from those of its parts, so a
 * feature such as {@code word + "..." + shape} is looked up without ever being spelled out.
 *
 * @param shift the base to the power of the string's length
 */
public record PolynomialHash(long hash, long shift) {
  private static final long BASE = 0x9E3779B97F4A7C15L;

  public static PolynomialHash of(String text) {
    long hash = 0;
    long shift = 1;
    for (int i = 0; i < text.length(); i++) {
      hash = hash * BASE + text.charAt(i) + 1;
      shift *= BASE;
    }
    return new PolynomialHash(hash, shift);
  }

  public PolynomialHash then(PolynomialHash next) {
    return new PolynomialHash(hash * next.shift + next.hash, shift * next.shift);
  }
}
