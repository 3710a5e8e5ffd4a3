package org.sensum.core.layout;

import java.util.BitSet;
import java.util.List;

/** Detects runs of lines that each hold one unpunctuated sentence, as in notes and chat logs. */
final class SentenceLines {
  private static final int MIN_MEAN_WORD_COUNT = 4;
  private static final int MIN_UNCAPITALIZED_LINE_COUNT = 3;
  private static final double MIN_CAPITALIZED_RATIO = 0.8;
  private static final double MIN_SHORT_LINE_RATIO = 0.3;
  private static final double MAX_SHORT_LINE_FILL = 0.85;

  private SentenceLines() {}

  /** Returns the indexes of the lines in such runs. A blank line ends a run. */
  static BitSet findAll(List<Line> lines) {
    BitSet indexes = new BitSet();
    int begin = 0;
    for (int end = 1; end <= lines.size(); end++) {
      if (end == lines.size() || lines.get(end).precedingBlankLineCount() > 0) {
        if (end - begin > 1
            && hasOneSentencePerLine(lines.subList(begin, end).stream().map(Line::span).toList())) {
          indexes.set(begin, end);
        }
        begin = end;
      }
    }
    return indexes;
  }

  private static boolean hasOneSentencePerLine(List<Span> lines) {
    long punctuatedCount =
        lines.stream().filter(line -> line.endsSentence() || hasInnerBoundary(line)).count();
    // A wrapped sentence has its terminator in the last line.
    int maxPunctuatedCount = lines.size() / (lines.getLast().endsSentence() ? 5 : 3);
    if (punctuatedCount > maxPunctuatedCount
        || lines.stream().mapToInt(Span::countWords).sum() < MIN_MEAN_WORD_COUNT * lines.size()) {
      return false;
    }
    long capitalizedCount = lines.stream().filter(SentenceLines::isInSentenceCase).count();
    return capitalizedCount >= MIN_CAPITALIZED_RATIO * lines.size()
        || (punctuatedCount == 0
            && lines.size() >= MIN_UNCAPITALIZED_LINE_COUNT
            && isRagged(lines));
  }

  private static boolean hasInnerBoundary(Span line) {
    return SentenceBoundaries.findNextStart(line, line.begin()) < line.end();
  }

  private static boolean isInSentenceCase(Span line) {
    return Character.isUpperCase(line.text().charAt(line.begin()))
        && line.getCoveredText().chars().anyMatch(Character::isLowerCase);
  }

  /** Whether many lines end although the next word would have fitted. */
  private static boolean isRagged(List<Span> lines) {
    int width = lines.stream().mapToInt(Span::measureWidth).max().orElseThrow();
    int shortCount = 0;
    for (int i = 0; i + 1 < lines.size(); i++) {
      int filledWidth = lines.get(i).measureWidth() + 1 + lines.get(i + 1).measureFirstWord();
      shortCount +=
          filledWidth < MAX_SHORT_LINE_FILL * width || width > LineJoiner.MAX_WRAP_WIDTH ? 1 : 0;
    }
    return shortCount >= MIN_SHORT_LINE_RATIO * (lines.size() - 1);
  }
}
