package org.sensum.core.task;

/** The result of summarizing one input: a summary or a failure. */
public sealed interface Outcome permits Result, Failure {
  /**
   * Names the input.
   *
   * @return the ID of the input
   */
  String id();
}
