package org.sensum.core.layout;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sensum.core.task.Block;
import org.sensum.core.task.Block.Kind;
import org.sensum.core.text.Whitespace;
import org.sensum.core.text.WordBoundaries;

/**
 * A block with a reference to the full text, used during classification. It has no leading or
 * trailing whitespace.
 */
record Span(String text, Kind kind, int begin, int end) {
  static Span trim(String text, Kind kind, int begin, int end) {
    int first = begin;
    int last = end;
    while (first < last && Whitespace.isSpace(text.charAt(first))) {
      first++;
    }
    while (last > first && Whitespace.isSpace(text.charAt(last - 1))) {
      last--;
    }
    return new Span(text, kind, first, last);
  }

  Span withKind(Kind newKind) {
    return new Span(text, newKind, begin, end);
  }

  Span sliceTo(int offset) {
    return trim(text, kind, begin, offset);
  }

  Span sliceFrom(int offset) {
    return trim(text, kind, Math.min(offset, end), end);
  }

  Span extendTo(Span last) {
    return new Span(text, kind, begin, last.end);
  }

  Block toBlock() {
    return new Block(kind, begin, end);
  }

  boolean isParagraph() {
    return kind == Kind.PARAGRAPH;
  }

  boolean isEmpty() {
    return begin == end;
  }

  int length() {
    return end - begin;
  }

  /**
   * Returns the width in terminal columns: two for a CJK character, and none for a combining mark.
   */
  int measureWidth() {
    int width = length();
    for (int i = begin; i < end; i++) {
      char c = text.charAt(i);
      if (c >= 0x300) {
        boolean isWide = (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60);
        width += isWide ? 1 : Character.getType(c) == Character.NON_SPACING_MARK ? -1 : 0;
      }
    }
    return width;
  }

  /** Returns the length of the text before the first position at which a line could wrap. */
  int measureFirstWord() {
    int offset = begin;
    while (offset < end
        && !Whitespace.isSpace(text.charAt(offset))
        && !WordBoundaries.isUnspaced(text.charAt(offset))) {
      offset++;
    }
    return offset - begin;
  }

  int countWords() {
    return Whitespace.countWords(text, begin, end);
  }

  String getCoveredText() {
    return text.substring(begin, end);
  }

  boolean contains(String phrase) {
    return text.indexOf(phrase, begin, end) >= 0;
  }

  char getLastChar() {
    return text.charAt(end - 1);
  }

  boolean startsInLowerCase() {
    return Character.isLowerCase(text.charAt(begin));
  }

  boolean endsSentence() {
    return SentenceBoundaries.endsWithTerminator(text, begin, end);
  }

  /** Returns a matcher limited to this span. Match offsets are relative to {@code text}. */
  Matcher matcher(Pattern pattern) {
    return pattern.matcher(text).region(begin, end);
  }

  boolean startsWith(Pattern pattern) {
    return matcher(pattern).lookingAt();
  }
}
