// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.segment;

import static org.sensum.corenlp.segment.SentenceBoundaryLexicon.isAllLowercase;
import static org.sensum.corenlp.segment.SentenceBoundaryLexicon.isCapitalized;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells a sentence-final period from that of an abbreviation or a list label, within one block. */
final class PeriodClassifier {
  private static final int MAX_UNKNOWN_ABBREVIATION_LENGTH = 5;
  private static final Pattern LIST_LABEL = Pattern.compile("[\\d.]+|[IVX]+|[ivx]+|\\p{L}");
  private static final Pattern PHRASE_FINAL_ABBREVIATION = Pattern.compile("(?i)etc|[ap]\\.m");
  private static final Pattern TIME_QUALIFIER =
      Pattern.compile("\\p{Lu}+|\\p{L}+day|Eastern|Central|Mountain|Pacific");

  private final List<WhitespaceToken> rawTokens;
  private final SentenceBoundaryLexicon lexicon;
  private final boolean lowerCaseOnly;
  private @Nullable Boolean hasLowercaseOpenings;
  private int sentenceStart;
  private int nextListNumber = 1;

  PeriodClassifier(List<WhitespaceToken> rawTokens, SentenceBoundaryLexicon lexicon) {
    this.rawTokens = rawTokens;
    this.lexicon = lexicon;
    lowerCaseOnly = hasNoCapitalizedWord(rawTokens);
  }

  boolean isLowerCaseOnly() {
    return lowerCaseOnly;
  }

  void startSentence(int tokenIndex) {
    sentenceStart = tokenIndex;
    nextListNumber = 1;
  }

  /** Whether the period after {@code word}, in the token at {@code index}, ends the sentence. */
  boolean isSentenceFinalPeriod(
      String word, int index, String nextWord, boolean hasCloser, boolean isInBrackets) {
    boolean caseless =
        lowerCaseOnly
            || (SentenceBoundaryLexicon.isAllUppercase(word) && isInUppercaseContext(index));
    boolean beforeNumber = !nextWord.isEmpty() && Character.isDigit(nextWord.charAt(0));
    if (!hasCloser && (lexicon.isTitle(word, caseless) || isListLabel(word, index))) {
      return false;
    }
    if (SentenceBoundaryLexicon.isNumberPrefix(word)
        && !hasCloser
        && (beforeNumber || isReferenceLabel(nextWord))) {
      return false;
    }
    boolean isPhraseFinal = word.length() == 3 && PHRASE_FINAL_ABBREVIATION.matcher(word).matches();
    String previous = index > sentenceStart ? rawTokens.get(index - 1).text() : "";
    boolean followsNumber = !previous.isEmpty() && Character.isDigit(previous.charAt(0));
    if (isPhraseFinal
        || lexicon.isAbbreviation(word, caseless)
        || (!followsNumber && lexicon.hasAbbreviationShape(word))
        || isOrdinal(word)) {
      WhitespaceToken next = rawTokens.get(index + 1);
      if (caseless) {
        return lexicon.isStrongSentenceStarter(nextWord);
      }
      if (!isCapitalized(nextWord) || (nextWord.length() == 1 && next.getLastChar() == '.')) {
        return false;
      }
      // Square brackets insert words into a sentence: [Thomas R.] Hale.
      return (hasCloser && rawTokens.get(index).getLastChar() != ']')
          || (word.length() == 1 && lexicon.isLetterDesignation(previous, word, nextWord))
          || (isPhraseFinal && !isInBrackets && !TIME_QUALIFIER.matcher(nextWord).matches())
          || (lexicon.isSentenceStarter(nextWord)
              && next.text().indexOf('-') < 0
              && (nextWord.length() == 1 || !SentenceBoundaryLexicon.isAllUppercase(nextWord)));
    }
    if (!isAllLowercase(nextWord) || (lowerCaseOnly && !hasCloser)) {
      return true;
    }
    // Before a lowercase word, the period needs evidence that it marks no unknown abbreviation.
    if (hasCloser) {
      return hasLowercaseOpenings()
          && !SentenceBoundaryLexicon.isSpeechVerb(nextWord)
          && lexicon.isStrongSentenceStarter(nextWord);
    }
    return hasLowercaseOpenings()
        || (lexicon.isEnglish() && word.length() > MAX_UNKNOWN_ABBREVIATION_LENGTH)
        || (!followsNumber && !isCapitalized(word) && lexicon.isOrdinaryWord(word))
        || (lexicon.isEnglish()
            && !followsNumber
            && !isCapitalized(word)
            && lexicon.isInnerStarter(nextWord));
  }

  /** Matches a sentence-initial "2.", or the next number of an inline list that follows a colon. */
  private boolean isListLabel(String word, int index) {
    boolean isNextListNumber =
        word.equals(Integer.toString(nextListNumber))
            && (nextListNumber > 1
                || (index > sentenceStart && rawTokens.get(index - 1).getLastChar() == ':'));
    if (isNextListNumber) {
      nextListNumber++;
    }
    return isNextListNumber || (index == sentenceStart && LIST_LABEL.matcher(word).matches());
  }

  private boolean isOrdinal(String word) {
    return lexicon.hasDottedOrdinals() && word.length() < 4 && LIST_LABEL.matcher(word).matches();
  }

  private boolean isInUppercaseContext(int index) {
    String next = rawTokens.get(index + 1).text();
    return SentenceBoundaryLexicon.isAllUppercase(
        (index > sentenceStart ? rawTokens.get(index - 1).text() : "") + "A" + next);
  }

  /** Matches S1 or IV, as in "Fig. S1". */
  private static boolean isReferenceLabel(String word) {
    return word.length() > 1
        && word.length() < 4
        && SentenceBoundaryLexicon.isAllUppercase(word)
        && word.matches("[IVX]+|.\\d.?");
  }

  /** Whether a lowercase word starts the block or follows a question, or "i" is a pronoun. */
  boolean hasLowercaseOpenings() {
    if (hasLowercaseOpenings == null) {
      hasLowercaseOpenings =
          IntStream.range(0, rawTokens.size()).anyMatch(this::isLowercaseOpening);
    }
    return hasLowercaseOpenings;
  }

  private boolean isLowercaseOpening(int index) {
    WhitespaceToken rawToken = rawTokens.get(index);
    return isAllLowercase(rawToken.text())
        && (index == 0
            || rawTokens.get(index - 1).getLastChar() == '?'
            || (lexicon.isEnglish() && rawToken.text().equals("i")));
  }

  private static boolean hasNoCapitalizedWord(List<WhitespaceToken> rawTokens) {
    for (WhitespaceToken rawToken : rawTokens) {
      if (isCapitalized(rawToken.getFirstWord())) {
        return false;
      }
    }
    return true;
  }
}
