package org.sensum.core.task;

import org.jspecify.annotations.Nullable;

/**
 * An input that could not be read or summarized.
 *
 * @param id the ID of the input
 * @param error the cause, in one line
 * @param origin where the input came from; null if that is unknown
 */
public record Failure(String id, String error, @Nullable Origin origin) implements Input, Outcome {
  /**
   * Creates a failure without an origin.
   *
   * @param id the ID of the input
   * @param error the cause, in one line
   */
  public Failure(String id, String error) {
    this(id, error, null);
  }

  /**
   * Creates the failure of an input that was read.
   *
   * @param input the input
   * @param error the cause, in one line
   * @return a failure with the ID and origin of {@code input}
   */
  public static Failure of(Input input, String error) {
    return new Failure(input.id(), error, input.origin());
  }
}
