// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.segment;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.sensum.core.text.Language;
import org.sensum.core.text.Punctuation;
import org.sensum.core.text.Term;
import org.sensum.core.text.WordList;

/** The word lists of the sentence splitter, for one language and one document. */
final class SentenceBoundaryLexicon {
  private static final WordList TITLES = loadWordList("titles");
  private static final WordList ABBREVIATIONS = loadWordList("abbreviations");
  private static final WordList NUMBER_PREFIXES = loadWordList("number-prefixes");
  private static final WordList NON_ENGLISH_ABBREVIATIONS =
      loadWordList("non-english-abbreviations");
  private static final WordList SENTENCE_STARTERS = loadWordList("sentence-starters");
  private static final WordList STRONG_SENTENCE_STARTERS = loadWordList("strong-sentence-starters");
  private static final WordList SPEECH_VERBS = loadWordList("speech-verbs");
  private static final WordList CLAUSE_STARTERS = loadWordList("clause-starters");
  private static final WordList THAI_CONNECTIVES = loadWordList("thai-connectives");
  private static final WordList LETTER_LABELS = loadWordList("letter-labels");
  private static final WordList INNER_STARTERS = loadWordList("inner-starters");
  private static final Pattern CONSONANTS = Pattern.compile("[b-df-hj-np-tv-xz]{2,6}");
  private static final Set<String> SYLLABIC_CONSONANT_LANGUAGES =
      Set.of("bs", "cs", "cy", "hr", "sk", "sl", "sr");
  private static final Set<String> LEFT_GUILLEMET_LANGUAGES =
      Set.of("ca", "el", "es", "fr", "it", "pt", "ru", "uk");
  private static final Set<String> DOTTED_ORDINAL_LANGUAGES =
      Set.of(
          "bs", "cs", "da", "de", "et", "eu", "fi", "hr", "hu", "is", "lv", "nb", "nn", "no", "pl",
          "sk", "sl", "sr", "tr");

  private final Language language;

  private final DocumentEvidence evidence;

  SentenceBoundaryLexicon(Language language, String documentText) {
    this.language = language;
    evidence = new DocumentEvidence(documentText, this::isSentenceStarter);
  }

  boolean isEnglish() {
    return language.isEnglish();
  }

  boolean isStopWord(String word) {
    return language.analyzeToken(word).kind() == Term.Kind.STOP;
  }

  /** Whether {@code word} is known to be no abbreviation. */
  boolean isOrdinaryWord(String word) {
    return isStopWord(word) || evidence.occursWithoutPeriod(word);
  }

  /** Matches a lowercase word without a vowel, such as bzgl, where ordinary words have one. */
  boolean hasAbbreviationShape(String word) {
    return !language.isEnglish()
        && !SYLLABIC_CONSONANT_LANGUAGES.contains(language.getCode())
        && CONSONANTS.matcher(word).matches();
  }

  /** Distinguishes "vitamin D. Patients" from the initial in "by D. Parker". */
  boolean isLetterDesignation(String previousWord, String letter, String nextWord) {
    return isCapitalized(letter)
        && (LETTER_LABELS.contains(toLowerCase(previousWord))
            || (isAllLowercase(previousWord)
                && !isStopWord(previousWord)
                && evidence.occursWithoutPeriod(toLowerCase(nextWord))));
  }

  boolean isInnerStarter(String word) {
    return language.isEnglish() && INNER_STARTERS.contains(toLowerCase(word));
  }

  boolean isTitle(String word, boolean caseless) {
    return containsWord(TITLES, word, caseless);
  }

  boolean isAbbreviation(String word, boolean caseless) {
    return isInitials(word)
        || evidence.isAbbreviation(word)
        || containsWord(ABBREVIATIONS, word, caseless)
        || (!language.isEnglish() && containsWord(NON_ENGLISH_ABBREVIATIONS, word, caseless));
  }

  static boolean isNumberPrefix(String word) {
    return containsWord(NUMBER_PREFIXES, word, isAllUppercase(word));
  }

  /** Whether a quotation begins with «, which ends one in German. */
  boolean opensWithLeftGuillemet() {
    return LEFT_GUILLEMET_LANGUAGES.contains(language.getCode());
  }

  /** Whether "3." can mean "third". */
  boolean hasDottedOrdinals() {
    return DOTTED_ORDINAL_LANGUAGES.contains(language.getCode());
  }

  /** Includes the Greek question mark and the Armenian full stop as they are typed. */
  boolean isTerminator(char c) {
    return Punctuation.isTerminator(c)
        || (c == ';' && language.getCode().equals("el"))
        || (c == ':' && language.getCode().equals("hy"));
  }

  /** Whether {@code word} is a Thai conjunction or preposition that continues a sentence. */
  static boolean isThaiConnective(String word) {
    return THAI_CONNECTIVES.contains(word);
  }

  /** Whether {@code word}, when capitalized, is more likely a sentence start than a proper noun. */
  boolean isSentenceStarter(String word) {
    return language.isEnglish()
        ? SENTENCE_STARTERS.contains(toLowerCase(word)) || isStrongSentenceStarter(word)
        : isStopWord(word);
  }

  boolean isStrongSentenceStarter(String word) {
    return STRONG_SENTENCE_STARTERS.contains(toLowerCase(word));
  }

  static boolean isSpeechVerb(String word) {
    return SPEECH_VERBS.contains(toLowerCase(word));
  }

  static boolean isClauseStarter(String word) {
    return CLAUSE_STARTERS.contains(toLowerCase(word));
  }

  static boolean isCapitalized(String word) {
    return !word.isEmpty() && Character.isUpperCase(word.charAt(0));
  }

  /** False for names such as eBay and p53, which can start a sentence. */
  static boolean isAllLowercase(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (!Character.isLowerCase(word.charAt(i))) {
        return false;
      }
    }
    return !word.isEmpty();
  }

  static boolean isAllUppercase(String text) {
    return !text.equals(toLowerCase(text)) && text.equals(text.toUpperCase(Locale.ROOT));
  }

  /** Matches one letter, or period-separated groups of one or two letters: J, U.S, Ph.D. */
  private static boolean isInitials(String word) {
    int letterCount = 0;
    boolean hasPeriod = false;
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) == '.') {
        hasPeriod = true;
        letterCount = 0;
      } else if (!Character.isLetter(word.charAt(i))
          || isSyllable(word.charAt(i))
          || ++letterCount > 2) {
        return false;
      }
    }
    return hasPeriod || letterCount == 1;
  }

  private static boolean isSyllable(char c) {
    return c >= 0x3040;
  }

  private static boolean containsWord(WordList list, String word, boolean caseless) {
    if (word.isEmpty()) {
      return false;
    }
    String suffix = caseless ? toLowerCase(word.substring(1)) : word.substring(1);
    return list.contains(word)
        || list.contains(Character.toLowerCase(word.charAt(0)) + suffix)
        || (caseless && list.contains(Character.toUpperCase(word.charAt(0)) + suffix));
  }

  private static String toLowerCase(String word) {
    return word.toLowerCase(Locale.ROOT);
  }

  private static WordList loadWordList(String name) {
    return WordList.load("classpath:/org/sensum/corenlp/segment/" + name + ".txt");
  }
}
