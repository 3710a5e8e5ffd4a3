package org.sensum.core;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Memoizes pure functions for the duration of one task, so that engines do not repeat each other's
 * work. Outside {@link #run} nothing is cached, and the results are the same.
 */
public final class TaskCache {
  private record Key(Class<?> type, List<Object> arguments) {}

  private static final ScopedValue<Map<Key, Object>> VALUES = ScopedValue.newInstance();

  private TaskCache() {}

  /**
   * Runs a task on the current thread, with an empty cache.
   *
   * @param <R> the type of the result
   * @param work the task
   * @return the result of {@code work}
   */
  public static <R> R run(Supplier<R> work) {
    return ScopedValue.where(VALUES, new HashMap<>()).call(work::get);
  }

  /**
   * Returns a cached value, which callers must not modify, or computes it.
   *
   * @param <T> the type of the value
   * @param type identifies the function; a type must have only one
   * @param function computes the value
   * @param arguments all that the value depends on, compared by {@code equals}
   * @return the value
   */
  public static <T> T getOrCompute(Class<T> type, Supplier<T> function, Object... arguments) {
    if (!VALUES.isBound()) {
      return function.get();
    }
    Key key = new Key(type, List.of(arguments));
    Object cached = VALUES.get().get(key);
    if (cached != null) {
      return type.cast(cached);
    }
    // Not computeIfAbsent, because the function may use the cache too.
    T value = function.get();
    VALUES.get().put(key, value);
    return value;
  }
}
