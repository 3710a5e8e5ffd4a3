package org.sensum.io.read.office;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.sensum.core.text.Whitespace;

/** Text that a reader cannot see although it is not marked as hidden: white on white, or tiny. */
final class IllegibleText {
  /** The HTML element that encloses an illegible run until {@link #removeRuns} is called. */
  static final String TAG = "illegible";

  private static final double MIN_POINT_SIZE = 4;
  private static final int MIN_WHITE_INTENSITY = 0xf0;

  /** Above this fraction, the page must have a background or a scale that was not detected. */
  private static final double MAX_REMOVED_FRACTION = 0.9;

  private static final Pattern HEX_COLOR = Pattern.compile("#?\\p{XDigit}{6}");

  private IllegibleText() {}

  /** Tests a font size in points. A size of 0 is unspecified. */
  static boolean isTiny(double pointSize) {
    return pointSize > 0 && pointSize < MIN_POINT_SIZE;
  }

  /** Tests whether the three low bytes of {@code color} are all near their maximum. */
  static boolean isWhite(int color) {
    return Math.min(color & 0xff, Math.min((color >> 8) & 0xff, (color >> 16) & 0xff))
        >= MIN_WHITE_INTENSITY;
  }

  /** Tests a hexadecimal {@code color}. Any other value, such as "auto", is not white. */
  static boolean isWhite(String color) {
    return HEX_COLOR.matcher(color).matches()
        && isWhite(Integer.parseInt(color.replace("#", ""), 16));
  }

  /** Tests whether white text is visible on the hexadecimal {@code backgroundColor}. */
  static boolean isShading(String backgroundColor) {
    return HEX_COLOR.matcher(backgroundColor).matches() && !isWhite(backgroundColor);
  }

  /** Replaces each illegible run in {@code root} by a space, and returns a notice of any loss. */
  static Optional<String> removeRuns(Element root) {
    List<Element> runs = root.getElementsByTag(TAG);
    if (runs.isEmpty()) {
      return Optional.empty();
    }
    int wordCount = runs.stream().mapToInt(run -> Whitespace.countWords(run.text())).sum();
    if (wordCount > MAX_REMOVED_FRACTION * Whitespace.countWords(root.text())) {
      runs.forEach(Element::unwrap);
      return Optional.empty();
    }
    runs.forEach(run -> run.replaceWith(new TextNode(" ")));
    return wordCount == 0
        ? Optional.empty()
        : Optional.of("words in white or tiny text were omitted: " + wordCount);
  }
}
