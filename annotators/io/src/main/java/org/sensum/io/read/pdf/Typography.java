package org.sensum.io.read.pdf;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The font size and line spacing of a document's body text.
 *
 * @param size the body font size, in points
 * @param leading the distance between its baselines, as a multiple of the size
 * @param monospaced whether the whole document is in a fixed-width font
 */
record Typography(float size, float leading, boolean monospaced) {
  private static final float DEFAULT_LEADING = 1.2f;
  private static final int MAX_COLUMN_COUNT = 6;
  private static final int MIN_FULL_LINE_LENGTH = 25;

  /**
   * Estimates the body font size from the first two thirds of {@code lines}, to exclude references.
   */
  static Typography of(List<TextLine> lines) {
    List<TextLine> sampledLines =
        lines.size() < 60 ? lines : lines.subList(0, lines.size() * 2 / 3);
    Map<Integer, Integer> sizeHistogram = new TreeMap<>();
    for (TextLine line : sampledLines) {
      int length = line.text().length();
      sizeHistogram.merge(
          Math.round(line.size() * 4), length < MIN_FULL_LINE_LENGTH ? 1 : length, Integer::sum);
    }
    float size = findMode(sizeHistogram, 40) / 4f;
    Map<Integer, Integer> leadingHistogram = new TreeMap<>();
    for (int i = 1; i < lines.size(); i++) {
      TextLine above = findLineAbove(lines, i);
      float leading = (lines.get(i).baseline() - above.baseline()) / size;
      if (isSameSize(above.size(), size) && !above.endsSentence() && leading > 0.8 && leading < 3) {
        leadingHistogram.merge(Math.round(leading * 20), 1, Integer::sum);
      }
    }
    return new Typography(
        size,
        findMode(leadingHistogram, Math.round(DEFAULT_LEADING * 20)) / 20f,
        lines.stream().filter(TextLine::monospaced).count() > 0.8 * lines.size());
  }

  /** Returns the nearest line above in the same column, or the line itself. */
  private static TextLine findLineAbove(List<TextLine> lines, int index) {
    TextLine line = lines.get(index);
    for (int i = index - 1; i >= Math.max(0, index - MAX_COLUMN_COUNT); i--) {
      if (lines.get(i).left() < line.right() && line.left() < lines.get(i).right()) {
        return lines.get(i);
      }
    }
    return line;
  }

  static boolean isSameSize(float first, float second) {
    return Math.abs(first - second) <= 0.06 * Math.max(first, second);
  }

  boolean isLarge(TextBlock block) {
    return block.size() > 1.12 * size;
  }

  boolean isCode(TextBlock block) {
    return !monospaced
        && block.lines().stream().allMatch(TextLine::monospaced)
        && !block.getLastLine().text().matches(".*\\p{L}\\.");
  }

  boolean isSmall(TextBlock block) {
    return block.size() < size && !isSameSize(block.size(), size);
  }

  private static int findMode(Map<Integer, Integer> counts, int defaultValue) {
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(defaultValue);
  }
}
