package org.sensum.core.compression;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sensum.core.compression.Deletion.Kind;

/** Tests whether a deletion removes the introduction of something that the summary refers to. */
final class Introductions {
  private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\d]+");

  /** An acronym, or a name in mixed case such as "miRNA". */
  private static final Pattern ACRONYM = Pattern.compile(".+\\p{Lu}.*");

  private static final Pattern ANAPHOR =
      Pattern.compile(
          "(?i)^(?:\\S+ ){0,7}?\\W*(?:he|she|they|it|him|her|them|his|its|their|these|those|such)\\b|^\\W*(?:this|that)\\b");

  private static final Pattern OBJECT_PRONOUN = Pattern.compile("\\b(?:him|her|them|it)\\b");

  private Introductions() {}

  /**
   * Tests one deletion of a summary.
   *
   * @param summary the selected sentences in text order
   * @param index the index in {@code summary} of the sentence with {@code deletion}
   * @param isNextAdjacent whether the next sentence of {@code summary} is also next in the text
   */
  static boolean isNeeded(
      List<CompressedSentence> summary, int index, Deletion deletion, boolean isNextAdjacent) {
    if (deletion.kind().isMetadata()) {
      return false;
    }
    CompressedSentence sentence = summary.get(index);
    String span = sentence.text().substring(deletion.begin(), deletion.end());
    String remainder = sentence.getKeptText(deletion.end(), sentence.text().length());
    if (deletion.kind() == Kind.CLAUSE && OBJECT_PRONOUN.matcher(remainder).find()) {
      return true;
    }
    // The last noun phrase of a sentence is a likely antecedent of a pronoun in the next one.
    if (isNextAdjacent
        && deletion.kind() != Kind.PARENTHESIS
        && !WORD.matcher(remainder).find()
        && ANAPHOR.matcher(summary.get(index + 1).getKeptText()).find()) {
      return true;
    }
    String before =
        joinKeptText(summary.subList(0, index)) + " " + sentence.getKeptText(0, deletion.begin());
    String after = remainder + " " + joinKeptText(summary.subList(index + 1, summary.size()));
    return (deletion.kind() == Kind.PARENTHESIS
            && isExpansion(sentence.text().substring(0, deletion.begin()), span))
        || findWords(span)
            .anyMatch(word -> !containsWord(before, word) && isReferredTo(word, span, after));
  }

  /** Tests for the long form in "WHO (World Health Organization)". */
  private static boolean isExpansion(String prefix, String parenthesis) {
    List<String> words = findWords(prefix).toList();
    return !words.isEmpty()
        && ACRONYM.matcher(words.getLast()).matches()
        && findWords(parenthesis)
            .limit(1)
            .anyMatch(first -> first.regionMatches(true, 0, words.getLast(), 0, 1));
  }

  /**
   * Tests whether {@code text} uses a word of {@code span} as an acronym, a short name, a term that
   * a parenthesis defines, or a definite description such as "the agency".
   */
  private static boolean isReferredTo(String word, String span, String text) {
    boolean isName =
        Character.isUpperCase(word.charAt(0))
            && !containsWord(span, "(?:in|at|from|near)\\s+" + word);
    boolean isTerm = span.contains("(") && findWords(span).count() <= 2;
    return (isName || isTerm || ACRONYM.matcher(word).matches())
        ? containsWord(text, word)
        : containsWord(text, "(?:[Tt]he|[Tt]his|[Tt]hese|[Tt]hose) " + word);
  }

  private static boolean containsWord(String text, String wordPattern) {
    return Pattern.compile("(?<!\\p{L})" + wordPattern + "s?(?!\\p{L})").matcher(text).find();
  }

  /** Returns the words of {@code text}, with each plural acronym in the singular. */
  private static Stream<String> findWords(String text) {
    return WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .map(word -> word.replaceFirst("(?<=\\p{Lu}{2})s$", ""));
  }

  private static String joinKeptText(List<CompressedSentence> sentences) {
    return String.join(" ", sentences.stream().map(CompressedSentence::getKeptText).toList());
  }
}
