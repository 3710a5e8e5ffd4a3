package org.sensum.core.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;

/**
 * Word segmentation for unspaced scripts, which put no space between words: Han, kana, Thai, Lao,
 * Khmer and Myanmar. ICU is loaded only when such text occurs. Thread-safe.
 */
public final class WordBoundaries {
  private static final char FIRST_UNSPACED_CHARACTER = '\u0E01';

  private WordBoundaries() {}

  /**
   * Tests for an ASCII letter or digit, without the table lookups of {@link Character}.
   *
   * @param codePoint any code point
   * @return whether it is in 0 to 9, A to Z or a to z
   */
  public static boolean isAsciiLetterOrDigit(int codePoint) {
    int lowercase = codePoint | 0x20;
    return (codePoint >= '0' && codePoint <= '9') || (lowercase >= 'a' && lowercase <= 'z');
  }

  /**
   * Tests the script of a character.
   *
   * @param c a UTF-16 code unit; a supplementary ideograph is identified by its high surrogate
   * @return whether {@code c} belongs to an unspaced script
   */
  public static boolean isUnspaced(char c) {
    return c >= FIRST_UNSPACED_CHARACTER
        && switch (Character.UnicodeScript.of(c)) {
          case HAN, HIRAGANA, KATAKANA, THAI, LAO, KHMER, MYANMAR -> true;
          default -> c == 'ー' || (c >= 0xD840 && c <= 0xD8BF);
        };
  }

  /**
   * Searches a range for unspaced text.
   *
   * @param text any text
   * @param begin the start offset
   * @param end the end offset, exclusive
   * @return whether the range has a character of an unspaced script
   */
  public static boolean containsUnspaced(CharSequence text, int begin, int end) {
    for (int i = begin; i < end; i++) {
      if (isUnspaced(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Splits text into words with ICU's dictionaries.
   *
   * @param text a text without whitespace
   * @return segments whose concatenation is {@code text}: each is a word with its opening and
   *     closing punctuation. A text without unspaced characters is one segment
   */
  public static List<String> splitWords(String text) {
    return containsUnspaced(text, 0, text.length()) ? Icu.splitWords(text) : List.of(text);
  }

  private static final class Icu {

    static List<String> splitWords(String text) {
      // ICU caches the rules, and returns a clone.
      BreakIterator iterator = BreakIterator.getWordInstance(ULocale.ROOT);
      iterator.setText(text);
      List<String> words = new ArrayList<>();
      int wordBegin = 0;
      boolean hasWord = false;
      int begin = 0;
      for (int end = iterator.next(); end != BreakIterator.DONE; end = iterator.next()) {
        boolean isWord = Character.isLetterOrDigit(text.codePointAt(begin));
        if (hasWord && (isWord || isOpeningPunctuation(text.charAt(begin)))) {
          words.add(text.substring(wordBegin, begin));
          wordBegin = begin;
          hasWord = false;
        }
        hasWord |= isWord;
        begin = end;
      }
      words.add(text.substring(wordBegin));
      return words;
    }

    private static boolean isOpeningPunctuation(char c) {
      return Character.getType(c) == Character.START_PUNCTUATION
          || Character.getType(c) == Character.INITIAL_QUOTE_PUNCTUATION;
    }
  }
}
