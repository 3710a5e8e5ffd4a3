// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.segment;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sensum.core.text.Punctuation;
import org.sensum.core.text.Whitespace;
import org.sensum.core.text.WordBoundaries;

/**
 * Splits text at whitespace, between the words of unspaced scripts, and at sentence boundaries that
 * lack a space: {@code frost.Growers}.
 */
final class WhitespaceTokenizer {
  /** The lexer's running time is quadratic in the token length. */
  private static final int MAX_TOKEN_LENGTH = 250;

  private static final Pattern MISSING_SPACE =
      Pattern.compile("(?<=[\\p{L}\\p{N})%\"”’])[.!?][”’)]?(?=[\"“]?(\\p{Lu}\\p{L}*+)(.*))");
  private static final Pattern WORD_TAIL = Pattern.compile("(?:[-'’]\\p{L}+)*[,;:.!?\"”]*");
  private static final Pattern CAPITALIZED_WORD = Pattern.compile("\\p{Lu}\\p{Ll}+");
  private static final Pattern URL_OR_EMAIL = Pattern.compile("://|www\\.|@");
  private static final Pattern DOMAIN_OR_EXTENSION =
      Pattern.compile("(?i)com|net|org|gov|edu|html|json|docx");

  private final SentenceBoundaryLexicon lexicon;

  WhitespaceTokenizer(SentenceBoundaryLexicon lexicon) {
    this.lexicon = lexicon;
  }

  List<WhitespaceToken> splitAtWhitespace(String text, int begin, int end) {
    List<WhitespaceToken> rawTokens = new ArrayList<>();
    int precedingLineBreakCount = 0;
    int offset = begin;
    while (offset < end) {
      char c = text.charAt(offset);
      if (Whitespace.isSpace(c)) {
        if (c == '\n' || (c == '\r' && !text.startsWith("\n", offset + 1))) {
          precedingLineBreakCount++;
        }
        offset++;
        continue;
      }
      int from = offset;
      boolean hasTerminator = false;
      boolean hasUppercaseAfterTerminator = false;
      for (; offset < end; offset++) {
        c = text.charAt(offset);
        if (Whitespace.isSpace(c)
            || (offset - from >= MAX_TOKEN_LENGTH && !Character.isLowSurrogate(c))
            || (hasTerminator
                && (isUnspacedSentenceStart(text, offset)
                    || (c == '«' && lexicon.opensWithLeftGuillemet())))) {
          break;
        }
        hasUppercaseAfterTerminator |= hasTerminator && Character.isUpperCase(c);
        hasTerminator |= Punctuation.isTerminator(c);
      }
      WhitespaceToken rawToken =
          new WhitespaceToken(text.substring(from, offset), from, precedingLineBreakCount);
      if (WordBoundaries.containsUnspaced(text, from, offset)) {
        for (String word : WordBoundaries.splitWords(rawToken.text())) {
          rawTokens.add(new WhitespaceToken(word, from, precedingLineBreakCount));
          from += word.length();
          precedingLineBreakCount = 0;
        }
      } else if (hasUppercaseAfterTerminator) {
        splitAtMissingSpaces(rawToken, rawTokens);
      } else {
        rawTokens.add(rawToken);
      }
      precedingLineBreakCount = 0;
    }
    return rawTokens;
  }

  /** Ends a run after a sentence, so that {@link #MAX_TOKEN_LENGTH} rarely cuts a word. */
  private static boolean isUnspacedSentenceStart(String text, int offset) {
    return text.charAt(offset - 1) == '。' && Character.isLetterOrDigit(text.charAt(offset));
  }

  private void splitAtMissingSpaces(WhitespaceToken rawToken, List<WhitespaceToken> rawTokens) {
    String text = rawToken.text();
    int from = 0;
    int precedingLineBreakCount = rawToken.precedingLineBreakCount();
    Matcher boundary = MISSING_SPACE.matcher(text);
    while (boundary.find()) {
      String left = text.substring(from, boundary.start());
      if (isSpaceMissing(left, boundary.group(1), boundary.group(2))) {
        int to = boundary.end();
        if (text.charAt(to) == '"' && closesQuote(rawTokens, left)) {
          to++;
        }
        rawTokens.add(
            new WhitespaceToken(
                text.substring(from, to), rawToken.begin() + from, precedingLineBreakCount));
        from = to;
        precedingLineBreakCount = 0;
      }
    }
    rawTokens.add(
        new WhitespaceToken(
            text.substring(from), rawToken.begin() + from, precedingLineBreakCount));
  }

  private boolean isSpaceMissing(String left, String word, String tail) {
    boolean isSingleLetter = word.length() == 1;
    if (left.isEmpty()
        || (isSingleLetter ? tail.startsWith(".") : DOMAIN_OR_EXTENSION.matcher(word).matches())
        || !WORD_TAIL.matcher(tail).matches()) {
      return false;
    }
    if (isSingleLetter) {
      return left.length() > 2 && left.indexOf('.') < 0 && lexicon.isSentenceStarter(word);
    }
    if (lexicon.isSentenceStarter(word)
        && (CAPITALIZED_WORD.matcher(word).matches() || word.length() > 2)) {
      return true;
    }
    if (left.length() < 2 || URL_OR_EMAIL.matcher(left).find()) {
      return false;
    }
    if (left.indexOf('.') >= 0 && !Character.isDigit(left.charAt(left.length() - 1))) {
      return false;
    }
    return CAPITALIZED_WORD.matcher(word).matches()
        || (word.length() > 3
            && left.length() > 2
            && SentenceBoundaryLexicon.isAllUppercase(left + word));
  }

  /** A straight quote is a closing quote if the previous one was token-initial. */
  private static boolean closesQuote(List<WhitespaceToken> previousTokens, String left) {
    String text = left;
    for (int distance = 1;
        text.indexOf('"') < 0 && distance <= Math.min(previousTokens.size(), 100);
        distance++) {
      text = previousTokens.get(previousTokens.size() - distance).text();
    }
    return text.lastIndexOf('"') == 0;
  }
}
