package org.sensum.core.novelty;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Memoizes a pure function for as long as a caller holds the {@link Entry}. The cache itself keeps
 * nothing reachable, so it needs no size limit and can be static. Thread-safe.
 *
 * @param <K> the argument type
 * @param <V> the result type
 */
public final class WeakValueCache<K, V> {
  private final Function<K, V> function;
  private final Map<K, WeakReference<Entry>> entries = new WeakHashMap<>();

  /** A result that is computed on first use, by one thread. */
  public final class Entry {
    private final K key;
    private @Nullable V value;

    private Entry(K key) {
      this.key = key;
    }

    /**
     * Returns the result.
     *
     * @return the function's value for this entry's key
     */
    public synchronized V getValue() {
      if (value == null) {
        value = function.apply(key);
      }
      return value;
    }
  }

  /**
   * Creates an empty cache.
   *
   * @param function a function whose result depends only on its argument
   */
  public WeakValueCache(Function<K, V> function) {
    this.function = function;
  }

  /**
   * Returns the entry of a key.
   *
   * @param key the function's argument
   * @return the entry that a caller still holds for an equal key, or else a new one
   */
  public Entry getEntry(K key) {
    synchronized (entries) {
      WeakReference<Entry> reference = entries.get(key);
      Entry entry = reference == null ? null : reference.get();
      if (entry == null) {
        entry = new Entry(key);
        // The map must hold the entry's own key instance, and put would keep an equal old one.
        entries.remove(key);
        entries.put(key, new WeakReference<>(entry));
      }
      return entry;
    }
  }
}
