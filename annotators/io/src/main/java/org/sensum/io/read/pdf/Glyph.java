package org.sensum.io.read.pdf;

/**
 * A visible glyph. Lengths are in points, from the top left corner of the page, with the page
 * rotated so that the glyph is upright.
 *
 * @param angle the writing direction on the displayed page, in degrees from 0 to 359
 * @param pageHeight the height of the rotated page
 * @param followsSpace whether a space character was drawn directly to its left
 */
record Glyph(
    String text,
    int angle,
    float pageHeight,
    float left,
    float right,
    float baseline,
    float size,
    boolean bold,
    boolean monospaced,
    boolean followsSpace) {

  Glyph withText(String newText) {
    return new Glyph(
        newText, angle, pageHeight, left, right, baseline, size, bold, monospaced, followsSpace);
  }

  boolean isLetter() {
    return Character.isLetter(text.codePointAt(0));
  }

  boolean isDigit() {
    return text.length() == 1 && text.charAt(0) >= '0' && text.charAt(0) <= '9';
  }

  boolean isRightToLeft() {
    byte direction = Character.getDirectionality(text.codePointAt(0));
    return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
        || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
  }
}
