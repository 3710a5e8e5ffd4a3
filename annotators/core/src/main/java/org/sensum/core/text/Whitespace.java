package org.sensum.core.text;

import java.util.regex.Pattern;

/** Whitespace normalization and word counting. Control characters count as whitespace. */
public final class Whitespace {
  private static final Pattern SPACE = Pattern.compile(" ");

  private Whitespace() {}

  /**
   * Tests for a word separator.
   *
   * @param c any character
   * @return whether it is whitespace, a C0 or C1 control character, or a byte-order mark
   */
  public static boolean isSpace(char c) {
    return c <= ' '
        || (c >= 0x7f && (Character.isSpaceChar(c) || Character.isISOControl(c) || c == '\uFEFF'));
  }

  /**
   * Counts whitespace-separated words, and the {@linkplain WordBoundaries dictionary words} of
   * unspaced scripts.
   *
   * @param text any text
   * @return the word count
   */
  public static int countWords(CharSequence text) {
    return countWords(text, 0, text.length());
  }

  /**
   * Counts the words in a range, as {@link #countWords(CharSequence)} does.
   *
   * @param text any text
   * @param begin the start offset
   * @param end the end offset, exclusive
   * @return the word count
   */
  public static int countWords(CharSequence text, int begin, int end) {
    int wordCount = 0;
    boolean isAfterSpace = true;
    for (int i = begin; i < end; i++) {
      char c = text.charAt(i);
      if (c > 0x7f && isUnspacedOrFullWidth(c)) {
        return SPACE
            .splitAsStream(normalizeWhitespace(text.subSequence(begin, end)))
            .mapToInt(run -> WordBoundaries.splitWords(run).size())
            .sum();
      }
      boolean isSpace = isSpace(c);
      wordCount += isAfterSpace && !isSpace ? 1 : 0;
      isAfterSpace = isSpace;
    }
    return wordCount;
  }

  /**
   * Skips the {@linkplain #isSpace whitespace} and format characters at the end of a range.
   *
   * @param text any text
   * @param begin the start offset
   * @param end the end offset, exclusive
   * @return the offset after the last visible character, or {@code begin} if there is none
   */
  public static int findVisibleEnd(CharSequence text, int begin, int end) {
    int visibleEnd = end;
    while (visibleEnd > begin
        && (isSpace(text.charAt(visibleEnd - 1))
            || Character.getType(text.charAt(visibleEnd - 1)) == Character.FORMAT)) {
      visibleEnd--;
    }
    return visibleEnd;
  }

  /**
   * Tests whether a line break stands for no space, as in wrapped Chinese, Japanese or Thai text.
   *
   * @param before the last character of a line
   * @param after the first character of the next line
   * @return whether one is of an unspaced script or is full-width, and the other is not a letter of
   *     a script with spaces
   */
  public static boolean isJoinedWithoutSpace(char before, char after) {
    return (isUnspacedOrFullWidth(before) || isUnspacedOrFullWidth(after))
        && !isSpacedLetter(before)
        && !isSpacedLetter(after);
  }

  private static boolean isUnspacedOrFullWidth(char c) {
    return WordBoundaries.isUnspaced(c)
        || (c >= 0x3001 && c <= 0x303F)
        || (c >= 0xFF01 && c <= 0xFF65);
  }

  private static boolean isSpacedLetter(char c) {
    return Character.isLetter(c) && !isUnspacedOrFullWidth(c);
  }

  /**
   * Makes a text safe to print on one line.
   *
   * @param text any text
   * @return {@code text} trimmed, with one space for each run of whitespace or control characters,
   *     and without {@linkplain #isBidiControl bidi controls}. A single line break is removed
   *     {@linkplain #isJoinedWithoutSpace inside unspaced text}
   */
  public static String normalizeWhitespace(CharSequence text) {
    if (isNormalized(text)) {
      return text.toString();
    }
    StringBuilder normalized = new StringBuilder(text.length());
    boolean isSpacePending = false;
    int lineBreakCount = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isSpace(c)) {
        isSpacePending = !normalized.isEmpty();
        lineBreakCount +=
            c == '\r' || (c == '\n' && (i == 0 || text.charAt(i - 1) != '\r')) ? 1 : 0;
      } else if (!isBidiControl(c)) {
        if (isSpacePending
            && !(lineBreakCount == 1
                && isJoinedWithoutSpace(normalized.charAt(normalized.length() - 1), c))) {
          normalized.append(' ');
        }
        normalized.append(c);
        isSpacePending = false;
        lineBreakCount = 0;
      }
    }
    return normalized.toString();
  }

  /** Most sentences are, and this test is several times as fast as a copy. */
  private static boolean isNormalized(CharSequence text) {
    char previous = ' ';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == ' ' ? previous == ' ' : isSpace(c) || isBidiControl(c)) {
        return false;
      }
      previous = c;
    }
    return previous != ' ';
  }

  /**
   * Makes a text safe to print with its line breaks and indentation.
   *
   * @param text any text
   * @return {@code text} with four spaces for each tab, one for any other whitespace or control
   *     character except LF, and without {@linkplain #isBidiControl bidi controls}
   */
  public static String normalizePreformatted(String text) {
    StringBuilder normalized = new StringBuilder(text.length());
    for (char c : text.replace("\r\n", "\n").replace("\t", "    ").toCharArray()) {
      if (!isBidiControl(c)) {
        normalized.append(c != '\n' && isSpace(c) ? ' ' : c);
      }
    }
    return normalized.toString();
  }

  /**
   * Tests for a bidirectional embedding, override or isolate, which can reorder the rest of a line.
   * The marks LRM, RLM and ALM act like letters, and are not included.
   *
   * @param codePoint any code point
   * @return whether it is in U+202A to U+202E or U+2066 to U+2069
   */
  public static boolean isBidiControl(int codePoint) {
    return (codePoint >= 0x202A && codePoint <= 0x202E)
        || (codePoint >= 0x2066 && codePoint <= 0x2069);
  }

  /**
   * Makes a text valid in XML 1.0 without changing any offset.
   *
   * @param text any text
   * @return {@code text} with a space for each forbidden character
   */
  public static String replaceInvalidXmlCharacters(String text) {
    char[] safe = text.toCharArray();
    for (int i = 0; i < safe.length; i++) {
      char c = safe[i];
      if (i + 1 < safe.length && Character.isSurrogatePair(c, safe[i + 1])) {
        i++;
      } else if (c < ' '
          ? c != '\t' && c != '\n' && c != '\r'
          : c >= 0xFFFE || Character.isSurrogate(c)) {
        safe[i] = ' ';
      }
    }
    return new String(safe);
  }
}
