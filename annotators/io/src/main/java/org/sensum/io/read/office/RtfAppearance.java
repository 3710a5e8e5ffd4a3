package org.sensum.io.read.office;

import com.rtfparserkit.rtf.Command;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The RTF properties that make text {@linkplain IllegibleText illegible}. A color is an index into
 * the color table, and 0 is the automatic color.
 */
record RtfAppearance(int halfPoints, int color, int highlight, int runFill, int paragraphFill) {
  static final RtfAppearance DEFAULT = new RtfAppearance(0, 0, 0, 0, 0);

  RtfAppearance applyCommand(Command command, int parameter) {
    return switch (command) {
      case fs -> new RtfAppearance(parameter, color, highlight, runFill, paragraphFill);
      case cf -> new RtfAppearance(halfPoints, parameter, highlight, runFill, paragraphFill);
      case highlight -> new RtfAppearance(halfPoints, color, parameter, runFill, paragraphFill);
      case cb, chcbpat -> new RtfAppearance(halfPoints, color, highlight, parameter, paragraphFill);
      case cbpat -> new RtfAppearance(halfPoints, color, highlight, runFill, parameter);
      case plain -> new RtfAppearance(0, 0, 0, 0, paragraphFill);
      case pard -> new RtfAppearance(halfPoints, color, highlight, runFill, 0);
      default -> this;
    };
  }

  /** {@code colors} is the color table, as RGB values. */
  boolean isWhiteOnWhite(List<Integer> colors) {
    IntPredicate isWhite =
        index -> index > 0 && index < colors.size() && IllegibleText.isWhite(colors.get(index));
    return isWhite.test(color)
        && IntStream.of(highlight, runFill, paragraphFill)
            .allMatch(index -> index == 0 || isWhite.test(index));
  }
}
