package org.sensum.core.readability;

import java.util.Locale;
import org.sensum.core.ngram.SentenceWords;
import org.sensum.core.ngram.StemmedText;

/** A sentence's words with their stems. A word index out of range denotes the empty word. */
final class AnalyzedSentence {
  private static final String QUOTATION_MARKS = "\"“”‘’'";

  private final SentenceWords words;
  private final StemmedText text;
  private final String sentenceText;
  private final int[] bigrams;
  private final int[] unigrams;
  private final String[] lowerCaseWords;

  AnalyzedSentence(StemmedText text, int sentence) {
    words = SentenceWords.of(text, sentence);
    this.text = text;
    sentenceText = text.input.sentences().get(sentence).text();
    bigrams = text.sentences.get(sentence).bigrams();
    unigrams = text.sentences.get(sentence).unigrams();
    lowerCaseWords = new String[words.size()];
    for (int index = 0; index < lowerCaseWords.length; index++) {
      lowerCaseWords[index] = words.getWord(index).toLowerCase(Locale.ROOT);
    }
  }

  int size() {
    return lowerCaseWords.length;
  }

  String getWord(int index) {
    return words.getWord(index);
  }

  String getLowerCase(int index) {
    return index < 0 || index >= size() ? "" : lowerCaseWords[index];
  }

  int getUnigram(int index) {
    return unigrams[index];
  }

  /** Returns the text before the word at {@code index}. */
  String getSeparator(int index) {
    return index > size() ? "" : words.getSeparator(index);
  }

  private int getSeparatorLength(int index) {
    return words.getBegin(index) - words.getBegin(index - 1) - getWord(index - 1).length();
  }

  String getPhrase(int first, int last) {
    return words.getPhrase(first, last);
  }

  boolean isCapitalized(int index) {
    return words.isCapitalized(index);
  }

  boolean isContent(int index) {
    return index >= 0 && index < unigrams.length && text.vocabulary.isContent(unigrams[index]);
  }

  /** Returns whether no other sentence has the bigram that ends at {@code index}. */
  boolean hasUniqueBigram(int index) {
    return index <= bigrams.length && text.sentenceFrequency[bigrams[index - 1]] <= 1;
  }

  /** Returns whether the word at {@code index} is one letter, as a variable of a formula is. */
  boolean isVariable(int index) {
    String word = getLowerCase(index);
    return word.length() == 1
        && Character.isLetter(word.charAt(0))
        && !word.equals("a")
        && !getWord(index).equals("I")
        && followsSpace(index)
        && !isCapitalized(index - 1)
        && (followsSpace(index + 1) || index == size() - 1 || getSeparator(index + 1).equals(", "));
  }

  /** Returns whether the documents that the reader has seen have the word at {@code index}. */
  boolean isSeen(int index) {
    return text.seenFrequency[unigrams[index]] > 0;
  }

  boolean followsSpace(int index) {
    return index > 0
        && index < size()
        && getSeparatorLength(index) == 1
        && sentenceText.charAt(words.getBegin(index) - 1) == ' ';
  }

  /** An apostrophe between two letters is not a quotation mark. */
  boolean followsQuotationMark(int index) {
    if (index == 0 || index == size() || getSeparatorLength(index) > 1) {
      String separator = getSeparator(index);
      for (int i = 0; i < separator.length(); i++) {
        if (QUOTATION_MARKS.indexOf(separator.charAt(i)) >= 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns whether quotation marks enclose the whole sentence. */
  boolean isQuoted() {
    return size() > 0 && followsQuotationMark(0) && followsQuotationMark(size());
  }

  /** Returns whether the stem of the word at {@code index} occurs before the index {@code end}. */
  boolean occursBefore(int index, int end) {
    for (int other = 0; other < end && index < unigrams.length; other++) {
      if (unigrams[other] == unigrams[index]) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the words at {@code index} and before it belong to one capitalized name. */
  boolean continuesName(int index) {
    if (!isCapitalized(index) || !isCapitalized(index - 1)) {
      return false;
    }
    String separator = getSeparator(index);
    return separator.length() == 1 || (separator.equals(". ") && getWord(index - 1).length() <= 3);
  }

  /** Excludes uppercase text, and an acronym in a longer name or in parentheses. */
  boolean isIsolatedAcronym(int index) {
    return !(continuesName(index) && isContent(index - 1))
        && Acronyms.toAcronym(getWord(index - 1)) == null
        && !continuesName(index + 1)
        && !getSeparator(index).endsWith("(")
        && !getSeparator(index + 1).endsWith("(")
        && !occursBefore(index, index);
  }

  /** Returns whether consecutive capitalized words have the initials {@code acronym}. */
  boolean containsInitials(String acronym) {
    StringBuilder initials = new StringBuilder();
    for (int index = 0; index < size(); index++) {
      if (isCapitalized(index)) {
        initials.append(getWord(index).charAt(0));
      } else if (isContent(index)) {
        initials.append(' ');
      }
    }
    return initials.indexOf(acronym) >= 0;
  }
}
