package org.sensum.evaluation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The output of one system for one task. */
sealed interface SystemOutput {
  /** A range of UTF-16 offsets into the task's text; {@code end} is exclusive. */
  record Span(int begin, int end) {}

  /**
   * A summary with one sentence per line.
   *
   * @param spans the offsets of the sentences; null if the system did not report them
   */
  record Summary(String text, @Nullable List<Span> spans) implements SystemOutput {}

  record Failed(String message) implements SystemOutput {}
}
