package org.sensum.io.read.pdf;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** Vertically adjacent lines in one font: a heading, a caption, or consecutive paragraphs. */
final class TextBlock {
  private final List<TextLine> lines = new ArrayList<>();
  private float left = Float.MAX_VALUE;
  private float right = -Float.MAX_VALUE;
  private boolean table;

  TextBlock(TextLine first) {
    add(first);
  }

  static TextBlock ofTable(List<TextLine> rows) {
    TextBlock block = new TextBlock(rows.getFirst());
    rows.stream().skip(1).forEach(block::add);
    block.table = true;
    return block;
  }

  boolean isTable() {
    return table;
  }

  void add(TextLine line) {
    lines.add(line);
    left = Math.min(left, line.left());
    right = Math.max(right, line.right());
  }

  List<TextLine> lines() {
    return lines;
  }

  TextLine getFirstLine() {
    return lines.getFirst();
  }

  TextLine getLastLine() {
    return lines.getLast();
  }

  String text() {
    return lines.stream().map(TextLine::text).collect(joining(" "));
  }

  float size() {
    return getFirstLine().size();
  }

  float left() {
    return left;
  }

  float right() {
    return right;
  }

  float top() {
    return getFirstLine().baseline() - 0.7f * size();
  }

  float bottom() {
    return getLastLine().baseline();
  }

  /** A paragraph begins after a sentence, if its line is indented or the line above is short. */
  List<TextBlock> splitParagraphs() {
    List<TextBlock> paragraphs = new ArrayList<>(List.of(new TextBlock(getFirstLine())));
    for (int i = 1; i < lines.size(); i++) {
      TextLine previousLine = lines.get(i - 1);
      TextLine line = lines.get(i);
      float trailingSpace = right - previousLine.right();
      int firstWordLength = (line.text() + " ").indexOf(' ');
      float firstWordWidth =
          (line.right() - line.left()) * (firstWordLength + 3) / line.text().length();
      boolean indented =
          line.left() > previousLine.left() + 0.6 * size() && !previousLine.startsWithListMarker();
      boolean startsParagraph =
          previousLine.endsSentence()
              ? !line.startsWithLowerCase() && (indented || trailingSpace > firstWordWidth)
              : !line.startsWithLowerCase()
                  && trailingSpace > firstWordWidth + 0.3 * (right - left)
                  && !isBesideFloat(i);
      // A wrapped sentence may continue with a dash or a number.
      boolean startsItem =
          line.startsWithListMarker()
              && (previousLine.endsSentence()
                  || previousLine.text().endsWith(":")
                  || (paragraphs.getLast().getFirstLine().startsWithListMarker()
                      && Math.abs(line.left() - paragraphs.getLast().getFirstLine().left())
                          < 0.5 * size()));
      if (startsParagraph || startsItem || line.startsWithBullet()) {
        paragraphs.add(new TextBlock(line));
      } else {
        paragraphs.getLast().add(line);
      }
    }
    return paragraphs;
  }

  /** Whether the line before {@code index} is short because the text wraps around a figure. */
  private boolean isBesideFloat(int index) {
    TextLine line = lines.get(index - 1);
    return line.startsWithLowerCase()
        && index > 1
        && Math.abs(line.right() - lines.get(index - 2).right()) < 3 * size();
  }
}
