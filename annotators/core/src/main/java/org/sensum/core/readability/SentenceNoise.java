package org.sensum.core.readability;

import static org.sensum.core.readability.ReferenceLexicon.toSet;

import java.util.Set;
import java.util.regex.Pattern;
import org.sensum.core.layout.PhraseSet;

/** Detects remains of the layout in an English sentence: run-in headings, markers and markup. */
final class SentenceNoise {
  private static final int MAX_HEADING_WORD_COUNT = 14;

  /** Words that are capitalized only at the start of a sentence or in a title. */
  private static final Set<String> SENTENCE_STARTERS =
      toSet(
          "We You Your Our The This These If When In It There To For As By Any All Some Please A An");

  private static final Set<String> INTERROGATIVES = toSet("what how why where who");
  private static final Set<String> INVERTED_AUXILIARIES = toSet("do does did can");

  private static final int MAX_ENUMERATOR_LENGTH = 4;
  private static final Pattern ENUMERATOR =
      Pattern.compile(
          "(?:(?:\\d{1,2}|[IVX]{1,4}|[A-FQ])\\.|\\(?\\d{1,2}\\)|\\d(?:\\.\\d{1,2})*+\\.?) \\p{Lu}");

  private static final int MIN_TITLE_CASE_WORD_COUNT = 3;
  private static final Set<String> ARTICLES = toSet("The A An This These");
  private static final Set<String> MINOR_WORDS =
      toSet("and or of to with for the from about on by");

  /** Parts of formulas, flattened lists and captions. */
  private static final PhraseSet NON_PROSE_PHRASES =
      PhraseSet.of(
          " = ",
          " > ",
          " < ",
          " ≤ ",
          " ≥ ",
          " ∈ ",
          " ~ ",
          " · ",
          " • ",
          "* and",
          "pictured",
          ", left,",
          ", right,");

  private SentenceNoise() {}

  /** Returns whether the sentence starts with a heading that only a parse tells from a name. */
  static boolean hasRunInHeading(AnalyzedSentence words, ParseEvidence parse) {
    return startsWithTitleCase(words, parse.personWords()) || repeatsHeading(words, parse.nouns());
  }

  /**
   * Returns whether a title-case heading runs into the sentence, as in "Public Forums Acme
   * advises". Unlike a long name, the capitalized prefix then has a bigram that occurs nowhere
   * else.
   */
  private static boolean startsWithTitleCase(AnalyzedSentence words, Set<String> personWords) {
    if (!words.isCapitalized(0)
        || !(words.isContent(0) || words.isCapitalized(1))
        || ARTICLES.contains(words.getWord(0))) {
      return false;
    }
    int capitalizedCount = 1;
    boolean hasJunction = false;
    int index = 1;
    for (;
        index < words.size()
            && (words.isCapitalized(index) || MINOR_WORDS.contains(words.getWord(index)));
        index++) {
      if (words.getSeparator(index).contains(",")
          || words.getSeparator(index).contains(":")
          || words.getSeparator(index).contains("(")
          || personWords.contains(words.getWord(index))) {
        break;
      }
      if (words.isCapitalized(index)) {
        capitalizedCount++;
        hasJunction |= words.isCapitalized(index - 1) && words.hasUniqueBigram(index);
      }
    }
    return capitalizedCount >= MIN_TITLE_CASE_WORD_COUNT
        && index < words.size()
        && hasJunction
        && (!words.getSeparator(index).contains("(")
            || Acronyms.toAcronym(words.getWord(1)) != null);
  }

  /** In "Gap costs Gapped alignments ...", a capitalized word repeats a stem of the heading. */
  private static boolean repeatsHeading(AnalyzedSentence words, Set<String> nouns) {
    for (int index = 1; index <= MAX_HEADING_WORD_COUNT / 2 && index < words.size(); index++) {
      if (words.getSeparator(index).contains(",")) {
        return false;
      } else if (words.isCapitalized(index)
          && words.isContent(index)
          && words.getSeparator(index).startsWith(" ")
          && (nouns.contains(words.getWord(index - 1)) || words.isCapitalized(index - 1))
          && words.occursBefore(index, index)) {
        return true;
      }
    }
    return false;
  }

  static boolean containsNoise(String sentence, AnalyzedSentence words) {
    return startsWithMarker(sentence, words)
        || startsWithHeading(words)
        || isUnmarkedQuestion(words)
        || (sentence.endsWith(" .") && words.size() <= MAX_HEADING_WORD_COUNT)
        || (sentence.contains("Figure ") && sentence.contains(": "))
        || sentence.endsWith("...")
        || sentence.endsWith("…")
        || NON_PROSE_PHRASES.containsAny(sentence)
        || sentence.indexOf('{') >= 0
        || sentence.indexOf('|') >= 0;
  }

  /** "How do we use cookies." and "What Data We Collect" are headings. */
  private static boolean isUnmarkedQuestion(AnalyzedSentence words) {
    return INTERROGATIVES.contains(words.getLowerCase(0))
        && (INVERTED_AUXILIARIES.contains(words.getLowerCase(1))
            || (words.isCapitalized(1) && words.isCapitalized(2) && words.isCapitalized(3)));
  }

  /** Returns whether a symbol such as "--" or an enumerator such as "II." opens the sentence. */
  private static boolean startsWithMarker(String sentence, AnalyzedSentence words) {
    String prefix = words.getSeparator(0);
    return prefix.endsWith(" ")
        || prefix.endsWith("-")
        || (words.getWord(0).length() <= MAX_ENUMERATOR_LENGTH
            && ENUMERATOR.matcher(sentence).lookingAt());
  }

  /**
   * In "Data Retention We keep logs", a capitalized function word follows a short phrase without
   * punctuation, and precedes a lowercase word.
   */
  private static boolean startsWithHeading(AnalyzedSentence words) {
    for (int index = 1; index <= MAX_HEADING_WORD_COUNT && index + 1 < words.size(); index++) {
      if (SENTENCE_STARTERS.contains(words.getWord(index))
          && words.followsSpace(index)
          && words.followsSpace(index + 1)
          && Character.isLowerCase(words.getWord(index + 1).charAt(0))
          && (words.getWord(index).length() > 1 || index <= 2)) {
        return true;
      }
    }
    return false;
  }
}
