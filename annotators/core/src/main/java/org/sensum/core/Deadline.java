package org.sensum.core;

import java.time.Duration;
import java.util.function.Supplier;

/**
 * Cooperative cancellation of the work on one thread. Unlike an interrupt, it cannot close a
 * channel from which a shared model is being loaded.
 */
public final class Deadline {
  private static final ScopedValue<Deadline> CURRENT = ScopedValue.newInstance();

  private final Duration timeout;
  private final long startNanos = System.nanoTime();

  private Deadline(Duration timeout) {
    this.timeout = timeout;
  }

  /**
   * Starts a timeout.
   *
   * @param timeout the time from now
   * @return the deadline
   */
  public static Deadline after(Duration timeout) {
    return new Deadline(timeout);
  }

  /**
   * Ends the enclosing {@link #run}, if there is one and its deadline has expired.
   *
   * @throws SensumException if the deadline has expired
   */
  public static void checkCurrent() {
    if (CURRENT.isBound() && CURRENT.get().isExpired()) {
      throw new SensumException("timed out after " + CURRENT.get().timeout.toMillis() + " ms");
    }
  }

  /**
   * Runs work that {@link #checkCurrent} can end. It does not start after the deadline.
   *
   * @param <R> the type of the result
   * @param work the work
   * @return the result of {@code work}
   */
  public <R> R run(Supplier<R> work) {
    return ScopedValue.where(CURRENT, this)
        .call(() -> {
          checkCurrent();
          return work.get();
        });
  }

  /** {@return the time until the deadline in nanoseconds; negative after it} */
  public long getRemainingNanos() {
    return timeout.toNanos() - (System.nanoTime() - startNanos);
  }

  /** {@return whether the timeout has elapsed} */
  public boolean isExpired() {
    return getRemainingNanos() <= 0;
  }
}
