package org.sensum.core.layout;

import java.util.ArrayList;
import java.util.List;
import org.sensum.core.task.Block.Kind;

/** A non-blank line, with its indentation in columns and the number of blank lines before it. */
record Line(Span span, int indent, int precedingBlankLineCount) {
  static List<Line> parseLines(String text) {
    List<Line> lines = new ArrayList<>();
    int blankLineCount = 0;
    int begin = 0;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : '\n';
      if (c == '\n' || c == '\r' || c == '\u0085' || c == '\u2028' || c == '\u2029') {
        Span span = Span.trim(text, Kind.PARAGRAPH, begin, i);
        if (span.isEmpty()) {
          blankLineCount++;
        } else {
          lines.add(new Line(span, measureIndent(text, begin, span.begin()), blankLineCount));
          blankLineCount = c == '\u2029' ? 1 : 0;
        }
        i += text.startsWith("\r\n", i) ? 1 : 0;
        begin = i + 1;
      }
    }
    return lines;
  }

  private static int measureIndent(String text, int begin, int end) {
    int columns = 0;
    for (int i = begin; i < end; i++) {
      columns += text.charAt(i) == '\t' ? 4 : 1;
    }
    return columns;
  }

  Line withKind(Kind kind) {
    return new Line(span.withKind(kind), indent, precedingBlankLineCount);
  }
}
