// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.segment;

import static org.sensum.corenlp.segment.SentenceBoundaryLexicon.isAllLowercase;
import static org.sensum.corenlp.segment.SentenceBoundaryLexicon.isCapitalized;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sensum.core.text.Punctuation;
import org.sensum.core.text.WordBoundaries;

/**
 * Groups the whitespace tokens of a block into sentences. An ambiguous boundary is not split,
 * because two merged sentences harm a summary less than a fragment does.
 */
final class SentenceSplitter {
  private static final int MAX_LOOKAHEAD = 8;
  private static final int MIN_CLAUSE_WORD_COUNT = 4;
  private static final Pattern QUOTATIVE_PARTICLE = Pattern.compile("と|という|として|との|って|など|[のをがはにも]");
  private static final Pattern FOOTNOTE =
      Pattern.compile(
          "(?<=[.!?。][\"”’)]?)(?:(?:\\[[\\w,–-]{1,12}])*+\\[\\p{Ll}++|(?:\\[[\\w,–-]{1,12}])++|[⁰¹²³⁴-⁹]++)$"
              + "|(?<=[\\p{L})\"”]{2}[.!?][\"”]?)\\d{1,2}(?:[,–-]\\d{1,2})*+$");
  private static final Pattern CITATION = Pattern.compile("(?:\\[\\d{1,3}(?:[,–-]\\d{1,3})*+])++");
  private static final Pattern OPEN_CITATION = Pattern.compile("[.!?][\"”’)\\]]?\\[\\p{Ll}++$");

  private final List<WhitespaceToken> rawTokens;
  private final SentenceBoundaryLexicon lexicon;
  private final UnmarkedBoundaries unmarkedBoundaries;
  private final PeriodClassifier periods;
  private final boolean lowerCaseOnly;
  private int sentenceStart;
  private int bracketDepth;
  private boolean inQuote;

  private SentenceSplitter(List<WhitespaceToken> rawTokens, SentenceBoundaryLexicon lexicon) {
    this.rawTokens = rawTokens;
    this.lexicon = lexicon;
    unmarkedBoundaries = new UnmarkedBoundaries(rawTokens, lexicon);
    periods = new PeriodClassifier(rawTokens, lexicon);
    lowerCaseOnly = periods.isLowerCaseOnly();
  }

  static List<List<WhitespaceToken>> split(
      List<WhitespaceToken> rawTokens, SentenceBoundaryLexicon lexicon) {
    return new SentenceSplitter(rawTokens, lexicon).split();
  }

  private List<List<WhitespaceToken>> split() {
    List<List<WhitespaceToken>> sentences = new ArrayList<>();
    int lastContentIndex = 0;
    for (int index = 0; index < rawTokens.size(); index++) {
      WhitespaceToken rawToken = rawTokens.get(index);
      boolean isTrailer = isTrailer(index);
      if (!isTrailer) {
        updateNesting(rawToken.text());
      }
      if (!isTrailer && rawToken.findLastBeforeClosers() >= 0) {
        lastContentIndex = index;
      }
      if (index + 1 == rawTokens.size()
          || endsAfter(index, Math.max(sentenceStart, lastContentIndex))) {
        sentences.add(rawTokens.subList(sentenceStart, index + 1));
        sentenceStart = index + 1;
        bracketDepth = 0;
        periods.startSentence(sentenceStart);
      }
    }
    return sentences;
  }

  private void updateNesting(String text) {
    for (int i = 0; i < text.length(); i++) {
      switch (text.charAt(i)) {
        case '(', '（' -> bracketDepth++;
        case ')', '）' -> bracketDepth = Math.max(0, bracketDepth - 1);
        case '"' -> inQuote = !inQuote;
        default -> {}
      }
    }
  }

  /**
   * Whether a sentence ends after token {@code index}. In pre-tokenized text a closing quote is a
   * separate token, so the terminator may be in an earlier one, {@code terminatorTokenIndex}.
   */
  private boolean endsAfter(int index, int terminatorTokenIndex) {
    WhitespaceToken next = rawTokens.get(index + 1);
    WhitespaceToken rawToken = rawTokens.get(terminatorTokenIndex);
    int terminatorOffset = findTerminator(rawToken);
    if (next.precedingLineBreakCount() > 1
        && (terminatorOffset >= 0
            || lowerCaseOnly
            || !Character.isLowerCase(next.getFirstChar()))) {
      return true;
    }
    if (next.getFirstChar() == '•' && next.precedingLineBreakCount() > 0) {
      return true;
    }
    if (isTrailer(index + 1)) {
      return false;
    }
    boolean isThaiAbbreviation =
        rawToken.getLastChar() == '.' && Punctuation.isUnpunctuatedScript(rawToken.getFirstChar());
    if (terminatorOffset < 0 || isThaiAbbreviation) {
      return !hasClosingBracketAhead(index)
          && !inQuote
          && unmarkedBoundaries.endsAfter(sentenceStart, index);
    }
    if (continuesPunctuation(next) || hasClosingBracketAhead(index)) {
      return false;
    }
    boolean hasCloser =
        terminatorTokenIndex < index || Punctuation.isCloser(rawToken.getLastChar());
    String nextWord = getWordAfter(index);
    char terminator = rawToken.text().charAt(terminatorOffset);
    boolean followsPeriod =
        terminatorOffset > 0
            ? rawToken.text().charAt(terminatorOffset - 1) == '.'
            : terminatorTokenIndex > sentenceStart
                && rawTokens.get(terminatorTokenIndex - 1).text().equals(".");
    if (WordBoundaries.isUnspaced(next.getFirstChar()) || terminator == '．') {
      // A Japanese quotation is followed by a particle: 「行く。」と言った。
      boolean isQuoted = hasCloser && QUOTATIVE_PARTICLE.matcher(nextWord).matches();
      boolean isLabel =
          ".．".indexOf(terminator) >= 0
              && terminatorOffset > 0
              && !WordBoundaries.isUnspaced(rawToken.text().charAt(terminatorOffset - 1));
      boolean isParenthetical =
          rawToken.getLastChar() == '）' && rawTokens.get(sentenceStart).getFirstChar() != '（';
      if (isQuoted || isParenthetical || isLabel || terminator == '…') {
        return false;
      }
    }
    if (UnmarkedBoundaries.isUrl(next)
        && !lexicon.isTitle(getWordBefore(rawToken.text(), terminatorOffset), false)) {
      return true;
    }
    if (terminator == '…' || (terminator == '.' && followsPeriod && isEllipsis(rawToken))) {
      return isCapitalized(nextWord)
          && (hasCloser || nextWord.length() > 1 || index - sentenceStart >= MIN_CLAUSE_WORD_COUNT)
          && !precedesSpeechAttribution(index);
    }
    if (terminator != '.') {
      return !(hasCloser && precedesSpeechAttribution(index))
          && !rawToken.text().equals("Yahoo!")
          && (!isAllLowercase(nextWord)
              || (!hasCloser
                  && (lowerCaseOnly
                      || terminatorOffset == 0
                      || !continuesAfterMark(index, nextWord))));
    }
    if (terminatorOffset == 0) {
      return terminatorTokenIndex > sentenceStart
          && !lexicon.isTitle(rawTokens.get(terminatorTokenIndex - 1).text(), lowerCaseOnly);
    }
    return periods.isSentenceFinalPeriod(
        getWordBefore(rawToken.text(), terminatorOffset),
        terminatorTokenIndex,
        nextWord,
        hasCloser,
        bracketDepth > 0);
  }

  /** Whether token {@code index} is a citation mark or emoticon of the preceding sentence. */
  private boolean isTrailer(int index) {
    WhitespaceToken rawToken = rawTokens.get(index);
    if (index == 0 || UnmarkedBoundaries.isEmoticon(rawToken)) {
      return index > 0;
    }
    if (rawToken.getLastChar() != ']') {
      return false;
    }
    // A citation is also a subject: "[4] shows that".
    return CITATION.matcher(rawToken.text()).matches()
        ? index + 1 == rawTokens.size() || !isAllLowercase(getWordAfter(index))
        : OPEN_CITATION.matcher(rawTokens.get(index - 1).text()).find();
  }

  /** Matches a name, title or quotation with a question or exclamation mark: Jeopardy! host. */
  private boolean continuesAfterMark(int index, String nextWord) {
    WhitespaceToken rawToken = rawTokens.get(index);
    return bracketDepth > 0
        || SentenceBoundaryLexicon.isSpeechVerb(nextWord)
        || (!periods.hasLowercaseOpenings() && !lexicon.isEnglish())
        || (isCapitalized(rawToken.getFirstWord())
            && !SentenceBoundaryLexicon.isAllUppercase(rawToken.text())
            && !lexicon.isStrongSentenceStarter(nextWord)
            && !nextWord.equals("i"));
  }

  private static boolean isEllipsis(WhitespaceToken rawToken) {
    return rawToken.getFirstChar() == '.' || rawToken.text().contains("...");
  }

  /** Returns the offset of the sentence terminator in {@code rawToken}, or -1. */
  private int findTerminator(WhitespaceToken rawToken) {
    char last = rawToken.getLastChar();
    if (Character.isLetter(last) && rawToken.text().indexOf('[') < 1) {
      return -1;
    }
    WhitespaceToken withoutFootnote = rawToken;
    if ((last == ']'
            || Character.isLetterOrDigit(last)
            || Character.getType(last) == Character.OTHER_NUMBER)
        && containsTerminator(rawToken.text())) {
      Matcher footnote = FOOTNOTE.matcher(rawToken.text());
      if (footnote.find()) {
        withoutFootnote = new WhitespaceToken(rawToken.text().substring(0, footnote.start()), 0, 0);
        if (SentenceBoundaryLexicon.isNumberPrefix(withoutFootnote.getFirstWord())) {
          return -1;
        }
      }
    }
    int terminatorOffset = withoutFootnote.findLastBeforeClosers();
    char terminator = terminatorOffset < 0 ? ' ' : withoutFootnote.text().charAt(terminatorOffset);
    return lexicon.isTerminator(terminator) ? terminatorOffset : -1;
  }

  private static boolean containsTerminator(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Punctuation.isTerminator(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  private boolean continuesPunctuation(WhitespaceToken next) {
    char first = next.getFirstChar();
    if (first == '"') {
      return inQuote && next.getFirstWord().isEmpty();
    }
    return ",;:)]".indexOf(first) >= 0
        || ((Punctuation.isTerminator(first) || "”’»'".indexOf(first) >= 0)
            && next.getFirstWord().isEmpty());
  }

  private boolean hasClosingBracketAhead(int index) {
    if (bracketDepth == 0 || rawTokens.get(sentenceStart).getFirstChar() == '(') {
      return false;
    }
    for (int i = index + 1; i < Math.min(rawTokens.size(), index + MAX_LOOKAHEAD); i++) {
      String text = rawTokens.get(i).text();
      if (text.contains("(") || text.contains(")") || text.contains("）")) {
        return !text.contains("(");
      }
    }
    return false;
  }

  /** Matches the attribution in: "Will it hold?" Mary asked. */
  private boolean precedesSpeechAttribution(int index) {
    for (int i = index + 1; i < Math.min(rawTokens.size(), index + 5); i++) {
      WhitespaceToken rawToken = rawTokens.get(i);
      if (!Character.isLetter(rawToken.getFirstChar())) {
        return false;
      }
      if (SentenceBoundaryLexicon.isSpeechVerb(rawToken.getFirstWord())) {
        return !Character.isLetter(rawToken.getLastChar())
            || (i + 1 < rawTokens.size() && rawTokens.get(i + 1).getLastChar() == '.');
      }
      if (!Character.isLetter(rawToken.getLastChar())) {
        return false;
      }
    }
    return false;
  }

  private String getWordAfter(int index) {
    String word = rawTokens.get(index + 1).getFirstWord();
    return word.isEmpty() && index + 2 < rawTokens.size()
        ? rawTokens.get(index + 2).getFirstWord()
        : word;
  }

  private static String getWordBefore(String text, int terminatorOffset) {
    int from = terminatorOffset;
    while (from > 0
        && (Character.isLetterOrDigit(text.charAt(from - 1))
            || isWordInternalPunctuation(text, from - 1))) {
      from--;
    }
    return text.substring(from, terminatorOffset);
  }

  private static boolean isWordInternalPunctuation(String text, int index) {
    return index > 0
        && ".'’&".indexOf(text.charAt(index)) >= 0
        && Character.isLetterOrDigit(text.charAt(index - 1));
  }
}
