package org.sensum.core.task;

import org.jspecify.annotations.Nullable;

/** The result of reading one input: a task or a failure. */
public sealed interface Input permits Task, Failure {
  /**
   * Names the input in outputs and messages.
   *
   * @return the ID, which need not be unique
   */
  String id();

  /**
   * Identifies the input across runs.
   *
   * @return the origin; null for standard input, a pipe or a task that was built in code
   */
  @Nullable Origin origin();
}
