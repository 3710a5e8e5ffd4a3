package org.sensum.io.read.pdf;

import java.util.regex.Pattern;
import org.sensum.core.layout.ListMarkers;
import org.sensum.core.layout.SentenceBoundaries;
import org.sensum.core.text.Whitespace;

/**
 * A line within one column. Lengths are in points, from the top left corner of the page.
 *
 * @param bold whether the whole line is bold
 * @param monospaced whether the whole line is in a fixed-width font
 * @param inMargin whether it is near the top or the bottom of the page
 */
record TextLine(
    String text,
    int page,
    float left,
    float right,
    float baseline,
    float size,
    boolean bold,
    boolean monospaced,
    boolean inMargin) {
  private static final Pattern BULLET = Pattern.compile(ListMarkers.BULLET);
  private static final Pattern LIST_MARKER =
      Pattern.compile(
          "^(?:" + ListMarkers.BULLET + "|" + ListMarkers.DASH_OR_ENUMERATOR + ")(?=.)");

  /** Returns a line with {@code newText} that ends where {@code last} does. */
  TextLine extendTo(TextLine last, String newText) {
    return new TextLine(
        newText, page, left, last.right, baseline, size, bold, monospaced, inMargin);
  }

  boolean startsWithBullet() {
    return BULLET.matcher(text).lookingAt();
  }

  boolean startsWithListMarker() {
    return LIST_MARKER.matcher(text).lookingAt();
  }

  String removeListMarker() {
    return LIST_MARKER.matcher(text).replaceFirst("");
  }

  /** Whether the line is longer than a label or a table cell usually is. */
  boolean isLong() {
    return Whitespace.countWords(text) > 6 || right - left > 20 * size;
  }

  boolean endsSentence() {
    return SentenceBoundaries.endsWithTerminator(text, 0, text.length());
  }

  boolean startsWithLowerCase() {
    return Character.isLowerCase(text.charAt(0));
  }
}
