package org.sensum.core.text;

import java.lang.Character.UnicodeScript;

/** The sentence terminators, quotes and brackets of all supported languages. */
public final class Punctuation {
  private static final String NON_ASCII_TERMINATORS = "…。｡．！？؟۔।॥։។៕။።፧།\u037E";

  /** Most quotes both open and close, depending on the language: “a”, „a“, «a», »a«. */
  private static final String QUOTES = "\"'“‘«»‹›";

  private static final String OPENERS = QUOTES + "„‚「『(（《〈【¿¡";
  private static final String CLOSERS = QUOTES + "”’」』)]}*_）》〉】";
  private static final int SCRIPT_WINDOW_LENGTH = 40;

  private Punctuation() {}

  /**
   * Tests for a sentence terminator that needs no context.
   *
   * @param c the character to test
   * @return whether {@code c} is a period, ellipsis, question or exclamation mark of any script
   */
  public static boolean isTerminator(char c) {
    return c == '.' || c == '!' || c == '?' || (c > 0x7f && NON_ASCII_TERMINATORS.indexOf(c) >= 0);
  }

  /**
   * Tests for a sentence terminator in text of unknown language. The Greek question mark is
   * normally encoded as a semicolon, and the Armenian full stop is often typed as a colon, so these
   * count after text of that script.
   *
   * @param text the text that contains the character
   * @param index the index of the character in {@code text}
   * @return whether the character can terminate a sentence
   */
  public static boolean isTerminatorAt(CharSequence text, int index) {
    char c = text.charAt(index);
    return isTerminator(c)
        || (c == ';' && followsScript(text, index, UnicodeScript.GREEK))
        || (c == ':' && followsScript(text, index, UnicodeScript.ARMENIAN));
  }

  /**
   * Tests for punctuation that can precede the first word of a sentence.
   *
   * @param c the character to test
   * @return whether {@code c} is an opening quote or parenthesis
   */
  public static boolean isOpener(char c) {
    return OPENERS.indexOf(c) >= 0;
  }

  /**
   * Tests for punctuation that can follow a sentence terminator.
   *
   * @param c the character to test
   * @return whether {@code c} is a closing quote, a closing bracket or an emphasis marker
   */
  public static boolean isCloser(char c) {
    return (c < 'a' || c > 'z') && CLOSERS.indexOf(c) >= 0;
  }

  /**
   * Tests for a script in which a space, not a terminator, ends a sentence.
   *
   * @param c the character to test
   * @return whether {@code c} is Thai or Lao
   */
  public static boolean isUnpunctuatedScript(char c) {
    return c >= 0x0E01 && c <= 0x0EFF;
  }

  private static boolean followsScript(CharSequence text, int index, UnicodeScript script) {
    CharSequence window = text.subSequence(Math.max(0, index - SCRIPT_WINDOW_LENGTH), index);
    long scriptCount =
        window.chars().filter(c -> c > 0x7f && UnicodeScript.of(c) == script).count();
    return 3 * scriptCount > window.length();
  }
}
