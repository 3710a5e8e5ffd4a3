package org.sensum.core.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.sensum.core.task.Block.Kind;

/**
 * Detects running headers and footers in plain text, by the character distance between repeated
 * lines. The PDF parser uses page coordinates instead.
 */
final class RunningHeaderDetector {
  private static final int MAX_HEADER_LENGTH = 200;
  private static final int MIN_PAGE_LENGTH = 800;
  private static final int MIN_PAGE_COUNT = 3;
  private static final Pattern SECTION_LABEL =
      Pattern.compile("(?i:chapter|part|book|section|act|scene|step|day|article|fig|table)\\b");

  private RunningHeaderDetector() {}

  static List<Line> classifyAll(List<Line> lines) {
    Map<String, List<Integer>> lineIndexesByKey = new HashMap<>();
    for (int i = 0; i < lines.size(); i++) {
      if (isCandidate(lines, i)) {
        lineIndexesByKey
            .computeIfAbsent(computeKey(lines.get(i).span()), key -> new ArrayList<>())
            .add(i);
      }
    }
    List<Line> marked = new ArrayList<>(lines);
    for (List<Integer> indexes : lineIndexesByKey.values()) {
      if (recursOncePerPage(lines, indexes)) {
        indexes.forEach(i -> marked.set(i, lines.get(i).withKind(Kind.RUNNING_HEAD)));
      }
    }
    return marked;
  }

  private static boolean isCandidate(List<Line> lines, int index) {
    Span span = lines.get(index).span();
    if (span.length() > MAX_HEADER_LENGTH
        || (span.endsSentence() && !span.getCoveredText().endsWith("et al."))
        || span.getLastChar() == ':'
        || span.startsWith(SECTION_LABEL)
        || span.startsWith(ListMarkers.PLAIN_TEXT)
        || BlockClassifier.startsWithLabel(span)) {
      return false;
    }
    boolean isIsolated =
        lines.get(index).precedingBlankLineCount() > 0
            && (index + 1 == lines.size() || lines.get(index + 1).precedingBlankLineCount() > 0);
    boolean followsFormFeed = span.begin() > 0 && span.text().charAt(span.begin() - 1) == '\f';
    return isIsolated || followsFormFeed || TokenStatistics.of(span).getLowercaseRatio() < 0.4;
  }

  /** Returns the letters of {@code span}, so that page numbers are ignored. */
  private static String computeKey(Span span) {
    StringBuilder key = new StringBuilder();
    span.getCoveredText().chars().filter(Character::isLetter).forEach(key::appendCodePoint);
    return key.toString();
  }

  private static boolean recursOncePerPage(List<Line> lines, List<Integer> indexes) {
    int pageCount = 1;
    for (int i = 1; i < indexes.size(); i++) {
      int distance =
          lines.get(indexes.get(i)).span().begin() - lines.get(indexes.get(i - 1)).span().end();
      pageCount += distance >= MIN_PAGE_LENGTH ? 1 : 0;
    }
    return pageCount >= MIN_PAGE_COUNT && 2 * pageCount > indexes.size();
  }
}
