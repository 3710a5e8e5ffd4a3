package org.sensum.core.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.sensum.core.task.Block.Kind;

/**
 * Classifies lines as code, table rows or horizontal rules, before lines are joined into blocks.
 */
final class LineClassifier {
  private static final int MAX_LINE_LENGTH = 200;
  private static final Pattern HORIZONTAL_RULE = Pattern.compile("[-=_*~#+|:. ─━═]{3,}+");
  private static final Pattern CODE =
      Pattern.compile(
          "\\$ [a-z./]|>>> |#include|//|/\\*|[})\\]]++[;,]?$|(?:def|class) \\w++.*:$"
              + "|import [\\w.*]++;?$|from [\\w.]++ import |[\\w.\\[\\]]++ [-+:]?= \\S"
              + "|[\\w.]++\\(.*\\);?$|return\\b.*;$|.*\\{$|.*(?:\\w\\(.*\\)| = .*);$");

  private LineClassifier() {}

  static List<Line> classifyAll(List<Line> lines) {
    List<Line> marked = new ArrayList<>(lines);
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      int closingFenceIndex = findClosingFence(lines, i);
      if (closingFenceIndex > i) {
        for (int j = i; j <= closingFenceIndex; j++) {
          marked.set(j, lines.get(j).withKind(Kind.CODE));
        }
        i = closingFenceIndex;
      } else if (line.span().matcher(HORIZONTAL_RULE).matches()) {
        marked.set(i, line.withKind(Kind.FRAGMENT));
      } else if (isTableRow(line) && (isTableRow(lines, i - 1) || isTableRow(lines, i + 1))) {
        marked.set(i, line.withKind(Kind.TABLE));
      } else if (isCode(line) || (i > 0 && continuesCode(marked.get(i - 1), line))) {
        marked.set(i, line.withKind(Kind.CODE));
      }
    }
    return marked;
  }

  private static int findClosingFence(List<Line> lines, int start) {
    if (isFence(lines.get(start))) {
      for (int i = start + 1; i < lines.size(); i++) {
        if (isFence(lines.get(i))) {
          return i;
        }
      }
    }
    return -1;
  }

  private static boolean isFence(Line line) {
    return line.span().length() < 20 && line.span().text().startsWith("```", line.span().begin());
  }

  private static boolean isCode(Line line) {
    Span span = line.span();
    return span.length() < MAX_LINE_LENGTH
        && !span.endsSentence()
        && span.startsWith(CODE)
        && (TokenStatistics.of(span).lowercaseCount() < 7 || span.getLastChar() == '{');
  }

  private static boolean continuesCode(Line previous, Line line) {
    return previous.span().kind() == Kind.CODE
        && line.precedingBlankLineCount() == 0
        && line.indent() >= 2
        && !line.span().endsSentence();
  }

  private static boolean isTableRow(List<Line> lines, int index) {
    return index >= 0
        && index < lines.size()
        && (isTableRow(lines.get(index))
            || lines.get(index).span().matcher(HORIZONTAL_RULE).matches());
  }

  /** A table row has short cells separated by pipes, tabs or runs of spaces. */
  private static boolean isTableRow(Line line) {
    Span span = line.span();
    String text = span.text();
    if (text.charAt(span.begin()) == '|' && span.getLastChar() == '|') {
      return true;
    }
    if (span.length() > MAX_LINE_LENGTH || span.endsSentence()) {
      return false;
    }
    int separatorCount = 0;
    for (int i = span.begin() + 1; i < span.end(); i++) {
      char c = text.charAt(i);
      boolean isSeparator = c == '|' || c == '\t' || (c == ' ' && text.startsWith("   ", i));
      separatorCount += isSeparator && (c == '|' || text.charAt(i - 1) > ' ') ? 1 : 0;
    }
    if (separatorCount == 0) {
      return false;
    }
    TokenStatistics statistics = TokenStatistics.of(span);
    // Justified prose also has runs of spaces, but mostly lowercase words.
    return statistics.wordCount() <= 4 * (separatorCount + 1)
        && (statistics.getLowercaseRatio() <= 0.5 || statistics.wordCount() <= 4);
  }
}
