package org.sensum.core.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.sensum.core.task.Block.Kind;
import org.sensum.core.text.Whitespace;
import org.sensum.core.text.WordBoundaries;

/**
 * Joins lines into blocks. A line break is a soft wrap if the sentence continues or the line fills
 * the local wrap width, so a text may mix wrapped and unwrapped sections.
 */
final class LineJoiner {
  private static final int MIN_WRAP_WIDTH = 28;
  static final int MAX_WRAP_WIDTH = 150;
  private static final int MIN_NUMBERED_LINE_LENGTH = 55;
  private static final int CONTEXT_LINE_COUNT = 2;
  private static final double MIN_FILL_RATIO = 0.75;
  private static final Set<String> NON_FINAL_WORDS =
      Set.of(
          "a", "an", "the", "of", "and", "or", "to", "in", "by", "for", "with", "from", "at", "on",
          "that", "as", "is", "was", "said", "Mr", "Mrs", "Dr", "Mr.", "Mrs.", "Ms.", "Dr.", "St.");

  private final List<Line> lines;
  private final int[] lineWidths;
  private final BitSet sentenceLines;
  private final int maxBlankLinesInParagraph;

  private LineJoiner(List<Line> lines) {
    this.lines = lines;
    sentenceLines = SentenceLines.findAll(lines);
    lineWidths = lines.stream().mapToInt(line -> line.span().measureWidth()).toArray();
    maxBlankLinesInParagraph = isDoubleSpaced(lines) ? 1 : 0;
  }

  static List<Span> join(List<Line> lines) {
    return new LineJoiner(lines).join();
  }

  private static boolean isDoubleSpaced(List<Line> lines) {
    int wrapCount = 0;
    for (int i = 1; i < lines.size(); i++) {
      Span previous = lines.get(i - 1).span();
      if (lines.get(i).precedingBlankLineCount() == 0 || previous.length() > MAX_WRAP_WIDTH) {
        return false;
      }
      wrapCount += !previous.endsSentence() && lines.get(i).span().startsInLowerCase() ? 1 : 0;
    }
    return wrapCount >= 2 && wrapCount > 0.3 * lines.size();
  }

  private List<Span> join() {
    List<Span> blocks = new ArrayList<>();
    int firstIndex = 0;
    for (int i = 0; i < lines.size(); i++) {
      if (i + 1 == lines.size() || !continuesAfter(firstIndex, i)) {
        blocks.add(lines.get(firstIndex).span().extendTo(lines.get(i).span()));
        firstIndex = i + 1;
      }
    }
    return blocks;
  }

  /**
   * Whether the block that starts at line {@code firstIndex} continues after line {@code index}.
   */
  private boolean continuesAfter(int firstIndex, int index) {
    Span line = lines.get(index).span();
    Span next = lines.get(index + 1).span();
    if (!isAdjacent(index + 1) || line.kind() != next.kind()) {
      return false;
    }
    if (line.kind() != Kind.PARAGRAPH) {
      return true;
    }
    boolean inList = lines.get(firstIndex).span().startsWith(ListMarkers.PLAIN_TEXT);
    if (next.startsWith(ListMarkers.PLAIN_TEXT) && (inList || !isWrappedMidSentence(index))) {
      return false;
    }
    if (NON_FINAL_WORDS.contains(getLastWord(line)) || ",，、،".indexOf(line.getLastChar()) >= 0) {
      return true;
    }
    boolean continuesCapitalizedLine = next.startsInLowerCase() && !line.startsInLowerCase();
    if (sentenceLines.get(index) && !inList && !continuesCapitalizedLine) {
      return false;
    }
    if (line.endsSentence()) {
      boolean indented = !inList && lines.get(index + 1).indent() > lines.get(index).indent();
      return next.startsInLowerCase()
          ? estimateWrapWidth(index) <= MAX_WRAP_WIDTH
          : fillsWrapWidth(index) && !indented;
    }
    if (next.startsInLowerCase()) {
      return line.getLastChar() != ':' || fillsWrapWidth(index);
    }
    if (firstIndex < index) {
      return !inList || fillsWrapWidth(index);
    }
    boolean hasHangingIndent = lines.get(index + 1).indent() > lines.get(index).indent();
    return fillsWrapWidth(index)
        && (inList ? hasHangingIndent || startsNumberedParagraph(line, next) : !isTitleCase(line))
        && !BlockClassifier.startsWithLabel(next);
  }

  /** Whether {@code line} is the first line of a numbered clause, and not a numbered heading. */
  private static boolean startsNumberedParagraph(Span line, Span next) {
    return Character.isDigit(line.text().charAt(line.begin()))
        && line.length() >= MIN_NUMBERED_LINE_LENGTH
        && !isTitleCase(line)
        && (hasLowerCase(line) || !hasLowerCase(next));
  }

  private static boolean hasLowerCase(Span line) {
    return line.getCoveredText().chars().anyMatch(Character::isLowerCase);
  }

  private boolean isWrappedMidSentence(int index) {
    Span line = lines.get(index).span();
    boolean listFollows =
        index + 2 < lines.size() && lines.get(index + 2).span().startsWith(ListMarkers.PLAIN_TEXT);
    return !line.endsSentence()
        && line.getLastChar() != ':'
        && fillsWrapWidth(index)
        && !listFollows;
  }

  /**
   * Whether every word of more than 3 characters is capitalized, in a line that is not all
   * uppercase.
   */
  private static boolean isTitleCase(Span line) {
    String content = line.getCoveredText();
    if (!hasLowerCase(line)
        || content.indexOf(',') >= 0
        || WordBoundaries.containsUnspaced(content, 0, content.length())) {
      return false;
    }
    for (String word : Whitespace.normalizeWhitespace(content).split(" ", -1)) {
      if (word.length() > 3 && Character.isLowerCase(word.charAt(0))) {
        return false;
      }
    }
    return true;
  }

  private boolean fillsWrapWidth(int index) {
    int width = estimateWrapWidth(index);
    int firstWordLength = lines.get(index + 1).span().measureFirstWord();
    return width >= MIN_WRAP_WIDTH
        && width <= MAX_WRAP_WIDTH
        && lineWidths[index] + 1 + firstWordLength > MIN_FILL_RATIO * width;
  }

  private int estimateWrapWidth(int index) {
    int width = lineWidths[index];
    for (int i = index; i > index - CONTEXT_LINE_COUNT && isAdjacent(i); i--) {
      width = Math.max(width, lineWidths[i - 1]);
    }
    for (int i = index + 1; i <= index + CONTEXT_LINE_COUNT && isAdjacent(i); i++) {
      width = Math.max(width, lineWidths[i]);
    }
    return width;
  }

  /** Whether line {@code index} exists and no paragraph break precedes it. */
  private boolean isAdjacent(int index) {
    return index > 0
        && index < lines.size()
        && lines.get(index).precedingBlankLineCount() <= maxBlankLinesInParagraph;
  }

  private static String getLastWord(Span line) {
    int begin = line.end();
    while (begin > line.begin() && !Whitespace.isSpace(line.text().charAt(begin - 1))) {
      begin--;
    }
    return line.text().substring(begin, line.end());
  }
}
