// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.segment;

import static org.sensum.corenlp.segment.SentenceBoundaryLexicon.isAllLowercase;
import static org.sensum.corenlp.segment.SentenceBoundaryLexicon.isCapitalized;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sensum.core.text.Punctuation;

/** Finds the sentence boundaries that have no terminator, as in e-mail, forum posts and Thai. */
final class UnmarkedBoundaries {
  private static final int MIN_THAI_SENTENCE_WORD_COUNT = 8;
  private static final int MIN_THAI_PHRASE_WORD_COUNT = 4;
  private static final Pattern EMOTICON =
      Pattern.compile(
          ">?[:;=]['-]?(?:\\)+|\\(+|[DPpO/\\]])|\\^[_.-]*\\^|<3|[\\x{1F300}-\\x{1FAFF}]+");
  private static final Pattern SEPARATOR = Pattern.compile("[-=_*~+]{5,}");
  private static final Pattern DATE = Pattern.compile("\\d\\d?/\\d\\d?/\\d{2,4}");
  private static final Pattern TIME = Pattern.compile("\\d\\d?:\\d\\d(?::\\d\\d)?");
  private static final Pattern SIGN_OFF =
      Pattern.compile(
          "(?i)(?:(?:many )?thanks|thank you|best|cheers|sincerely|(?:\\w+ ){0,2}regards),");

  private final List<WhitespaceToken> rawTokens;
  private final SentenceBoundaryLexicon lexicon;

  UnmarkedBoundaries(List<WhitespaceToken> rawTokens, SentenceBoundaryLexicon lexicon) {
    this.rawTokens = rawTokens;
    this.lexicon = lexicon;
  }

  /** Whether the sentence that starts at {@code startIndex} ends after token {@code index}. */
  boolean endsAfter(int startIndex, int index) {
    WhitespaceToken current = rawTokens.get(index);
    WhitespaceToken next = rawTokens.get(index + 1);
    if (Punctuation.isUnpunctuatedScript(next.getFirstChar())) {
      return index + 1 - startIndex >= MIN_THAI_SENTENCE_WORD_COUNT && separatesThaiPhrases(index);
    }
    if (isSeparator(current) || isSeparator(next)) {
      return true;
    }
    if (isUrl(current) && isUrl(next)) {
      return true;
    }
    if (isTimestamp(index + 1)) {
      return !isAllLowercase(current.text()) && current.getLastChar() != ':' && isHeader(index + 1);
    }
    if (!isCapitalized(next.text())) {
      return false;
    }
    return (isUrl(current) && current.getLastChar() != ',')
        || isEmoticon(current)
        || (index >= 2 && isTimestamp(index - 2) && isHeader(index - 2))
        || isSignOff(startIndex, index)
        || lacksPeriod(index);
  }

  static boolean isEmoticon(WhitespaceToken rawToken) {
    return !Character.isLetterOrDigit(rawToken.getFirstChar())
        && EMOTICON.matcher(rawToken.text()).matches();
  }

  static boolean isUrl(WhitespaceToken rawToken) {
    return rawToken.text().startsWith("http") && rawToken.text().contains("://");
  }

  private static boolean isSeparator(WhitespaceToken rawToken) {
    // A run of underscores is also a blank in a form.
    return "-=*~+".indexOf(rawToken.getFirstChar()) >= 0
        && SEPARATOR.matcher(rawToken.text()).matches();
  }

  /** Matches the three tokens of "03/15/2031 04:03 PM". */
  private boolean isTimestamp(int index) {
    return Character.isDigit(rawTokens.get(index).getFirstChar())
        && DATE.matcher(getText(index)).matches()
        && TIME.matcher(getText(index + 1)).matches()
        && (getText(index + 2).equals("AM") || getText(index + 2).equals("PM"));
  }

  /** A timestamp is a message header unless it is part of a phrase. */
  private boolean isHeader(int index) {
    return !isAllLowercase(getText(index + 3))
        && (index == 0 || !lexicon.isStopWord(getText(index - 1)));
  }

  /** Matches a closing formula before a signature. */
  private boolean isSignOff(int startIndex, int index) {
    return rawTokens.get(index).getLastChar() == ','
        && index - startIndex < 3
        && Character.isLetter(rawTokens.get(index + 1).getLastChar())
        && !isAllLowercase(getText(index + 2))
        && SIGN_OFF
            .matcher(
                String.join(
                    " ", IntStream.rangeClosed(startIndex, index).mapToObj(this::getText).toList()))
            .matches();
  }

  /** Matches "it broke The shop has", but not "wrote for The Times" or "said The shop has". */
  private boolean lacksPeriod(int index) {
    WhitespaceToken current = rawTokens.get(index);
    WhitespaceToken next = rawTokens.get(index + 1);
    String word = current.getFirstWord();
    return lexicon.isInnerStarter(next.getFirstWord())
        && !SentenceBoundaryLexicon.isAllUppercase(next.text())
        && Character.isLetter(next.getLastChar())
        && index + 2 < rawTokens.size()
        && (isAllLowercase(rawTokens.get(index + 2).getFirstWord())
            || getText(index + 2).equals("I"))
        && (Character.isLetterOrDigit(current.getLastChar()) || current.getLastChar() == '>')
        && !lexicon.isStopWord(word)
        && !SentenceBoundaryLexicon.isSpeechVerb(word);
  }

  /**
   * Thai and Lao put a space between sentences, but also between clauses and around names. A space
   * counts as a boundary if both adjacent phrases are long and no connective is next to it.
   */
  private boolean separatesThaiPhrases(int index) {
    int length = MIN_THAI_PHRASE_WORD_COUNT;
    return index + length < rawTokens.size()
        && IntStream.range(index + 1 - length / 2, index + length)
            .allMatch(i -> isFollowedBySpace(i) == (i == index))
        && !SentenceBoundaryLexicon.isThaiConnective(getText(index))
        && !SentenceBoundaryLexicon.isThaiConnective(getText(index + 1));
  }

  private boolean isFollowedBySpace(int index) {
    WhitespaceToken next = rawTokens.get(index + 1);
    return rawTokens.get(index).end() < next.begin() && next.precedingLineBreakCount() == 0;
  }

  private String getText(int index) {
    return index < rawTokens.size() ? rawTokens.get(index).text() : "";
  }
}
