package org.sensum.core.task;

import org.jspecify.annotations.Nullable;

/**
 * A reader's comment. It steers a summary to the sentences that it refers to, and is never part of
 * one.
 *
 * @param user its author; null if anonymous. All comments of one user count as one vote
 * @param text its content
 */
public record Comment(@Nullable String user, String text) {
  /**
   * Creates an anonymous comment.
   *
   * @param text its content
   * @return the comment
   */
  public static Comment of(String text) {
    return new Comment(null, text);
  }
}
