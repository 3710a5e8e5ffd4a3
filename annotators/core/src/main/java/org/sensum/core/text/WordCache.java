package org.sensum.core.text;

import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A bounded, thread-safe cache keyed by word. It evicts all entries when it is full: frequent words
 * are recomputed at once, and a hit needs no eviction bookkeeping.
 *
 * @param <V> the type of the cached values
 */
public final class WordCache<V> {
  private final int capacity;
  private final ConcurrentHashMap<String, V> values = new ConcurrentHashMap<>(1 << 14);

  /**
   * Creates an empty cache.
   *
   * @param capacity the entry count at which the cache is cleared
   */
  public WordCache(int capacity) {
    this.capacity = capacity;
  }

  /**
   * Looks up a word.
   *
   * @param word the key
   * @return the cached value, or null on a miss
   */
  public @Nullable V find(String word) {
    return values.get(word);
  }

  /**
   * Stores a value, after clearing the cache if it is full.
   *
   * @param word the key
   * @param value the value to cache
   */
  public void put(String word, V value) {
    if (values.size() >= capacity) {
      values.clear();
    }
    values.put(word, value);
  }

  /**
   * Looks up a word, and computes and stores its value on a miss.
   *
   * @param word the key
   * @param compute a pure function, which concurrent misses may call more than once
   * @return the value for {@code word}
   */
  public V get(String word, Function<String, V> compute) {
    V value = values.get(word);
    if (value == null) {
      value = compute.apply(word);
      put(word, value);
    }
    return value;
  }
}
