package org.sensum.io.read.pdf;

import java.util.ArrayList;
import java.util.List;

/** Groups lines into blocks by position, regardless of their drawing order. */
final class LineGrouper {
  /** Lines arrive row by row, so a line may continue any of this many recent blocks. */
  private static final int MAX_OPEN_BLOCKS = 200;

  private LineGrouper() {}

  static List<TextBlock> groupLines(List<TextLine> lines, Typography typography) {
    List<TextBlock> blocks = new ArrayList<>();
    for (TextLine line : lines) {
      TextBlock blockAbove = null;
      for (int i = blocks.size() - 1;
          blockAbove == null && i >= Math.max(0, blocks.size() - MAX_OPEN_BLOCKS);
          i--) {
        blockAbove = continuesBlock(line, blocks.get(i), typography) ? blocks.get(i) : null;
      }
      if (blockAbove == null) {
        blocks.add(new TextBlock(line));
      } else {
        blockAbove.add(line);
      }
    }
    return blocks;
  }

  private static boolean continuesBlock(TextLine line, TextBlock block, Typography typography) {
    TextLine last = block.getLastLine();
    float lineSpacing = (line.baseline() - last.baseline()) / line.size();
    float maxLineSpacing = Math.max(1.45f, 1.2f * typography.leading());
    boolean wrapped =
        last.isLong()
            && last.right() > line.right() - 3 * line.size()
            && !last.text().endsWith(":")
            && line.bold() == last.bold()
            && block.lines().size() > 1
            && Math.abs(line.left() - last.left()) < 1;
    boolean continuesSentence = !last.endsSentence() && (line.startsWithLowerCase() || wrapped);
    return line.page() == last.page()
        && Typography.isSameSize(line.size(), last.size())
        && lineSpacing > 0.5
        && lineSpacing < (continuesSentence ? 1.3 * maxLineSpacing : maxLineSpacing)
        && line.left() < last.right()
        && last.left() < line.right()
        && (line.monospaced() == last.monospaced() || lineSpacing < 1.1 * typography.leading())
        && (line.bold() == last.bold() || continuesSentence);
  }
}
