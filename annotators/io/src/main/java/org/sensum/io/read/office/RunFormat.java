package org.sensum.io.read.office;

/**
 * The character formatting that affects the extracted text.
 *
 * @param omitted whether the run is hidden, deleted or struck through
 * @param illegible whether the run is {@linkplain IllegibleText white or tiny}
 * @param baselineShift positive for a superscript, negative for a subscript
 * @param font the font name, which determines the characters of a symbol font
 */
record RunFormat(boolean omitted, boolean illegible, int baselineShift, String font) {
  static final RunFormat PLAIN = new RunFormat(false, false, 0, "");

  /** Limits a chain of parent styles, which may be cyclic. */
  static final int MAX_STYLE_DEPTH = 32;
}
