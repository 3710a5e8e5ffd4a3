package org.sensum.evaluation;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.sensum.core.SensumException;
import org.sensum.core.task.Answer;
import org.sensum.core.task.Task;
import org.sensum.core.text.Whitespace;
import org.sensum.evaluation.SystemOutput.Span;
import org.sensum.evaluation.SystemOutput.Summary;

/** Tests whether a sentence of a summary overlaps one of the task's answer spans. */
final class AnswerRecall {
  private AnswerRecall() {}

  /** Rejects a task whose answers are not non-empty ranges of its only document. */
  static void validateAnswers(Task task) {
    for (Answer answer : task.answers()) {
      if (task.documents().size() != 1) {
        throw new SensumException(
            "%s: \"answers\" requires exactly 1 document, got %d"
                .formatted(task.id(), task.documents().size()));
      }
      int length = task.documents().getFirst().text().length();
      if (answer.begin() < 0 || answer.begin() >= answer.end() || answer.end() > length) {
        throw new SensumException(
            "%s: \"answers\" requires 0 <= begin < end <= %d (the length of \"text\"), got [%d, %d]"
                .formatted(task.id(), length, answer.begin(), answer.end()));
      }
    }
  }

  /**
   * Returns 1 for an overlap and 0 for none, or NaN if the summary has no offsets and contains a
   * sentence that does not occur in the task's text.
   */
  static double score(Task task, Summary summary) {
    List<Span> spans = summary.spans();
    if (spans == null) {
      spans = new ArrayList<>();
      SentenceLocator locator = new SentenceLocator(task.documents().getFirst().text(), spans);
      if (!summary.text().lines().allMatch(locator::locateLine)) {
        return Double.NaN;
      }
    }
    return spans.stream().anyMatch(span -> overlapsAnswer(span, task)) ? 1 : 0;
  }

  private static boolean overlapsAnswer(Span span, Task task) {
    return task.answers().stream()
        .anyMatch(answer -> span.begin() < answer.end() && answer.begin() < span.end());
  }

  /** Collects every occurrence of a summary's sentences in a text, ignoring whitespace. */
  private static final class SentenceLocator {
    private final int[] offsets;
    private final String compactText;
    private final List<Span> spans;

    SentenceLocator(String text, List<Span> spans) {
      offsets =
          IntStream.range(0, text.length())
              .filter(offset -> !Whitespace.isSpace(text.charAt(offset)))
              .toArray();
      compactText = removeWhitespace(text);
      this.spans = spans;
    }

    /** A line can join sentences that are not adjacent, so it takes the longest runs that occur. */
    boolean locateLine(String line) {
      BreakIterator boundaries = BreakIterator.getSentenceInstance(Locale.ROOT);
      boundaries.setText(line);
      for (int begin = 0; begin < line.length(); ) {
        int end = line.length();
        while (!locatePassage(removeWhitespace(line.substring(begin, end)))) {
          end = boundaries.preceding(end);
          if (end <= begin) {
            return false;
          }
        }
        begin = end;
      }
      return true;
    }

    private boolean locatePassage(String passage) {
      int first = compactText.indexOf(passage);
      for (int i = first; i >= 0 && !passage.isEmpty(); i = compactText.indexOf(passage, i + 1)) {
        spans.add(new Span(offsets[i], offsets[i + passage.length() - 1] + 1));
      }
      return first >= 0;
    }

    private static String removeWhitespace(String text) {
      StringBuilder compact = new StringBuilder(text.length());
      text.chars().filter(c -> !Whitespace.isSpace((char) c)).forEach(compact::appendCodePoint);
      return compact.toString();
    }
  }
}
