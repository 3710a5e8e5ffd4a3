package org.sensum.io.write;

import org.sensum.core.task.Failure;

/**
 * A target for the outputs of a batch. Staging does the expensive work and is thread-safe. It
 * returns a commit, which the caller runs on one thread in input order.
 */
public interface OutputSink extends AutoCloseable {
  /**
   * Stages the output of a task.
   *
   * @param task the task, whose CAS is not used after this call
   * @return the commit
   */
  Runnable stage(AnnotatedTask task);

  /**
   * Stages the report of a failure.
   *
   * @param failure the failure
   * @return the commit
   */
  Runnable stage(Failure failure);

  /** Completes the output after the last commit. */
  void finish();

  /** Discards what was staged and never committed. */
  @Override
  default void close() {}
}
