package org.sensum.core.layout;

import java.util.Set;
import org.sensum.core.text.Punctuation;
import org.sensum.core.text.Whitespace;
import org.sensum.core.text.WordBoundaries;

/**
 * Unambiguous sentence boundaries. Layout analysis runs before the segmenter and splits a block
 * only at these.
 */
public final class SentenceBoundaries {
  private static final int MAX_FOOTNOTE_MARKER_LENGTH = 20;
  private static final Set<String> ABBREVIATIONS =
      Set.of("Mrs", "Prof", "Fig", "Figs", "fig", "ref", "Ref", "Gen", "Gov", "Sen", "Rep", "Inc");

  private SentenceBoundaries() {}

  /**
   * Tests whether a range ends a sentence.
   *
   * @param text the text that contains the range
   * @param begin the start offset, inclusive
   * @param end the end offset, exclusive
   * @return whether the range ends with a terminator, ignoring closing quotes, brackets and
   *     footnote markers
   */
  public static boolean endsWithTerminator(CharSequence text, int begin, int end) {
    int lastIndex = skipTrailingCitations(text, begin, end) - 1;
    while (lastIndex > begin
        && (Punctuation.isCloser(text.charAt(lastIndex))
            || Whitespace.isSpace(text.charAt(lastIndex)))) {
      lastIndex--;
    }
    if (lastIndex < begin) {
      return false;
    }
    char c = text.charAt(lastIndex);
    boolean isInterruptedQuote =
        lastIndex < end - 1 && text.charAt(end - 1) != ']' && "—–-".indexOf(c) >= 0;
    return Punctuation.isTerminatorAt(text, lastIndex)
        || isInterruptedQuote
        || endsWithFootnoteMarker(text, begin, end);
  }

  /** Returns the first sentence start after {@code offset}, or the end of {@code span}. */
  static int findNextStart(Span span, int offset) {
    for (int i = offset + 1; i < span.end(); i++) {
      if (isSentenceStart(span, i)) {
        return i;
      }
    }
    return span.end();
  }

  /** Returns the last sentence start at or before {@code offset}, or the start of {@code span}. */
  static int findPreviousStart(Span span, int offset) {
    int i = offset;
    while (i > span.begin() && !isSentenceStart(span, i)) {
      i--;
    }
    return i;
  }

  private static boolean isSentenceStart(Span span, int offset) {
    String text = span.text();
    char first = text.charAt(offset);
    if (WordBoundaries.isUnspaced(first)) {
      char previous = text.charAt(span.sliceTo(offset).end() - 1);
      return previous > 0x7f && Punctuation.isTerminator(previous);
    }
    if (!Whitespace.isSpace(text.charAt(offset - 1))
        || !(Character.isUpperCase(first) || first == '©')) {
      return false;
    }
    int end = span.sliceTo(offset).end();
    int wordBegin = end;
    while (wordBegin > span.begin() && !Whitespace.isSpace(text.charAt(wordBegin - 1))) {
      wordBegin--;
    }
    if (!endsWithTerminator(text, wordBegin, end)) {
      return false;
    }
    String word = text.substring(wordBegin, end - 1);
    boolean abbreviated =
        word.length() < 3 || word.charAt(word.length() - 2) == '.' || ABBREVIATIONS.contains(word);
    return !abbreviated || (!word.isEmpty() && !Character.isLetter(text.charAt(end - 2)));
  }

  /**
   * Skips the citation marks at the end of a range, such as "[3] [4]", "[citation needed]" or "¹".
   *
   * @param text the text that contains the range
   * @param begin the start offset, inclusive
   * @param end the end offset, exclusive
   * @return the offset before the marks and their whitespace; {@code end} if there are none
   */
  public static int skipTrailingCitations(CharSequence text, int begin, int end) {
    int offset = end;
    while (offset > begin + 1) {
      char c = text.charAt(offset - 1);
      int markBegin = offset - 1;
      if (c == ']') {
        int limit = Math.max(begin + 1, offset - MAX_FOOTNOTE_MARKER_LENGTH);
        while (markBegin > limit && text.charAt(markBegin) != '[') {
          markBegin--;
        }
        if (text.charAt(markBegin) != '[' || Punctuation.isTerminator(text.charAt(offset - 2))) {
          break;
        }
      } else if (!Whitespace.isSpace(c) && "⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(c) < 0) {
        break;
      }
      offset = markBegin;
    }
    return offset;
  }

  /** Matches "shown.12", but not "version 2.12". */
  private static boolean endsWithFootnoteMarker(CharSequence text, int begin, int end) {
    int i = end - 1;
    while (i > begin
        && end - i < MAX_FOOTNOTE_MARKER_LENGTH
        && isFootnoteMarkerCharacter(text.charAt(i))) {
      i--;
    }
    return i > begin
        && Punctuation.isTerminator(text.charAt(i))
        && !Character.isDigit(text.charAt(i - 1));
  }

  private static boolean isFootnoteMarkerCharacter(char c) {
    return Character.isDigit(c) || "[],–-¹²³".indexOf(c) >= 0;
  }
}
