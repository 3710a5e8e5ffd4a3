// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.model;

import java.io.IOException;
import java.util.Map;

/**
 * A read-only map from strings to small numbers that keeps fingerprints in place of the strings, in
 * one array. A string that is absent passes for one that is present about once in 10^11 look-ups.
 */
public final class HashedIndex {
  public static final int ABSENT = -1;

  private static final int VALUE_BITS = 23;
  private static final long VALUE = (1L << VALUE_BITS) - 1;

  /** A fingerprint above a value plus one, or 0 for an empty slot. */
  private final long[] slots;

  private HashedIndex(long[] slots) {
    this.slots = slots;
  }

  public static HashedIndex of(Map<String, Integer> values) {
    HashedIndex index = new HashedIndex(new long[values.size() * 3 / 2 + 1]);
    values.forEach(index::put);
    return index;
  }

  public static HashedIndex read(FlatInput in) throws IOException {
    return new HashedIndex(in.longs());
  }

  public void write(FlatOutput out) throws IOException {
    out.longs(slots);
  }

  public int get(String key) {
    return get(PolynomialHash.of(key).hash());
  }

  /** The value for the {@link PolynomialHash#hash} of a string, or {@link #ABSENT}. */
  public int get(long hash) {
    return (int) (slots[slotOf(mix(hash))] & VALUE) - 1;
  }

  private void put(String key, int value) {
    long mixed = mix(PolynomialHash.of(key).hash());
    int slot = slotOf(mixed);
    if (slots[slot] != 0 || value < 0 || value >= VALUE) {
      throw new IllegalArgumentException("cannot index " + key + " with " + value);
    }
    slots[slot] = (mixed << VALUE_BITS) | (value + 1);
  }

  private int slotOf(long mixed) {
    int slot = (int) (((mixed >>> 32) * slots.length) >>> 32);
    while (slots[slot] != 0 && (slots[slot] & ~VALUE) != mixed << VALUE_BITS) {
      slot = slot + 1 == slots.length ? 0 : slot + 1;
    }
    return slot;
  }

  private static long mix(long hash) {
    long mixed = (hash ^ (hash >>> 31)) * 0xBF58476D1CE4E5B9L;
    return mixed ^ (mixed >>> 29);
  }
}
