package org.sensum.io.read.pdf;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds headers, footers and page numbers: margin text that repeats at the same height. Plain text
 * has no page coordinates, and uses {@code RunningHeaderDetector} instead.
 */
final class HeaderFooterFilter {
  private static final float BASELINE_TOLERANCE_POINTS = 3;
  private static final int MAX_PAGE_DISTANCE = 4;
  private static final Pattern NON_LETTERS = Pattern.compile("\\P{L}++");

  private HeaderFooterFilter() {}

  static Set<TextLine> findHeadersAndFooters(List<TextLine> lines) {
    Map<Key, List<TextLine>> marginLines = new HashMap<>();
    for (TextLine line : lines) {
      if (line.inMargin()) {
        marginLines
            .computeIfAbsent(new Key(line.page(), extractLetters(line)), key -> new ArrayList<>())
            .add(line);
      }
    }
    Set<TextLine> headers = new HashSet<>();
    lines.stream().filter(l -> l.inMargin() && isRepeated(l, marginLines)).forEach(headers::add);
    for (List<TextLine> page : lines.stream().collect(groupingBy(TextLine::page)).values()) {
      // A section title that occurs on one page only is recognized by the page number beside it.
      for (TextLine outermost : List.of(page.getFirst(), page.getLast())) {
        List<TextLine> row =
            page.stream().filter(l -> Math.abs(l.baseline() - outermost.baseline()) < 1).toList();
        if (row.size() <= 3
            && row.stream().noneMatch(TextLine::endsSentence)
            && row.stream().anyMatch(l -> headers.contains(l) && l.text().matches("\\d++"))) {
          headers.addAll(row);
        }
      }
    }
    return headers;
  }

  private record Key(int page, String letters) {}

  private static boolean isRepeated(TextLine line, Map<Key, List<TextLine>> marginLines) {
    String letters = extractLetters(line);
    for (int page = line.page() - MAX_PAGE_DISTANCE;
        page <= line.page() + MAX_PAGE_DISTANCE;
        page++) {
      for (TextLine other : marginLines.getOrDefault(new Key(page, letters), List.of())) {
        if (page != line.page()
            && Math.abs(other.baseline() - line.baseline()) < BASELINE_TOLERANCE_POINTS) {
          return true;
        }
      }
    }
    return false;
  }

  private static String extractLetters(TextLine line) {
    return line.text().matches("[ivxl]++") ? "" : NON_LETTERS.matcher(line.text()).replaceAll("");
  }
}
