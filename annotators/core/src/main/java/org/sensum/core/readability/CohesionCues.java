package org.sensum.core.readability;

import static org.sensum.core.readability.ReferenceLexicon.POSTMODIFIERS;
import static org.sensum.core.readability.ReferenceLexicon.toSet;
import static org.sensum.core.readability.SoftRequirementDetector.MEDIUM;
import static org.sensum.core.readability.SoftRequirementDetector.STRONG;
import static org.sensum.core.readability.SoftRequirementDetector.WEAK;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rates the words that tie an English sentence to earlier text: conjunctive adverbs, comparatives,
 * enumerators and pro-forms.
 */
final class CohesionCues {
  /** A cue after this word index usually relates two parts of its own sentence. */
  private static final int MAX_CUE_INDEX = 12;

  private static final Set<String> INITIAL_CONNECTIVES =
      toSet(
          "first firstly second third fourth further plus except well ok okay yes equally later eventually regardless anyway");
  private static final Set<String> PRO_VERBS = toSet("do does did doing done");
  private static final Set<String> PREPOSITIONS =
      toSet("of to for in on at from with by like about after before since beyond");
  private static final Set<String> AUXILIARIES =
      toSet("is was are were has have had can could will would may might");
  private static final Set<String> ENUMERATED_NOUNS =
      toSet(
          "method approach step stage phase case option way reason problem issue answer solution"
              + " example experiment model type kind part component constraint set group category"
              + " exception exceptions day morning advantage possibility one");

  private final AnalyzedSentence words;
  private final @Nullable ParseEvidence parse;

  CohesionCues(AnalyzedSentence words, @Nullable ParseEvidence parse) {
    this.words = words;
    this.parse = parse;
  }

  /** Returns the factor on the gain for the word at {@code index}: 1 if it is not a cue. */
  double getGainFactor(int index) {
    String word = words.getLowerCase(index);
    String previous = words.getLowerCase(index - 1);
    String next = words.getLowerCase(index + 1);
    boolean isEarly = index <= MAX_CUE_INDEX;
    boolean endsClause = !words.followsSpace(index + 1);
    if (index == 0 && INITIAL_CONNECTIVES.contains(word) && words.getSeparator(1).startsWith(",")) {
      return STRONG;
    }
    return switch (word) {
      case "however",
          "therefore",
          "thus",
          "hence",
          "likewise",
          "similarly",
          "nevertheless",
          "nonetheless",
          "consequently" ->
          selectFactor(isEarly && !previous.equals("and"), STRONG);
      case "instead" -> selectFactor(!next.equals("of") && !hasCoordinatorBefore(index), STRONG);
      case "aforementioned", "preceding", "foregoing", "latter" -> STRONG;
      case "also", "again", "still" -> selectFactor(isEarly && !hasCoordinatorBefore(index), WEAK);
      case "too", "either" -> selectFactor(index == words.size() - 1, MEDIUM);
      case "well" -> selectFactor(previous.equals("as") && endsClause, MEDIUM);
      case "same", "similar" ->
          selectFactor(isEarly && !containsAfter(index, word.equals("same") ? "as" : "to"), MEDIUM);
      case "another", "other", "others", "additional", "further", "remaining" ->
          selectFactor(
              isEarly && !hasCoordinatorBefore(index) && !previous.equals("each"),
              index <= 1 && !ReferenceLexicon.CARDINALS.contains(previous) ? MEDIUM : WEAK);
      case "both", "neither" ->
          selectFactor(
              isEarly
                  && (index == 0 || !hasNounBefore(index) || PREPOSITIONS.contains(previous))
                  && (words.getLowerCase(index + 2).endsWith("s") || next.endsWith("s"))
                  && !words.getLowerCase(index + 2).equals("and")
                  && !words.getLowerCase(index + 3).equals("and"),
              STRONG);
      case "one" ->
          selectFactor(
              index == 0 && (next.equals("is") || ENUMERATED_NOUNS.contains(next)), STRONG);
      case "first", "second", "third", "final", "last", "next", "only" ->
          selectFactor(
              isEarly
                  && (previous.equals("the") || previous.equals("our"))
                  && (ENUMERATED_NOUNS.contains(next)
                      || AUXILIARIES.contains(next)
                      || ENUMERATED_NOUNS.contains(words.getLowerCase(index + 2))),
              STRONG);
      case "so" -> selectFactor(isEarly && PRO_VERBS.contains(previous), STRONG);
      case "that" ->
          selectFactor(
              isEarly
                  && !next.equals("of")
                  && (PRO_VERBS.contains(previous)
                      || PREPOSITIONS.contains(previous)
                      || endsClause
                      || (index <= 2
                          && !words.getLowerCase(0).equals("we")
                          && !hasNounBefore(index)
                          && (AUXILIARIES.contains(next) || next.endsWith("s")))),
              STRONG);
      case "those" ->
          selectFactor(
              isEarly
                  && !POSTMODIFIERS.contains(next)
                  && !next.endsWith("ing")
                  && !next.endsWith("ed")
                  && !words.occursBefore(index + 1, index),
              STRONG);
      case "it", "its" ->
          selectFactor(
              !hasNounBefore(index)
                  && !isExpletive(index)
                  && !(index > 0
                      && word.equals("its")
                      && PREPOSITIONS.contains(words.getLowerCase(0))),
              MEDIUM);
      case "exception", "alternative", "example" ->
          selectFactor(index == 1 && AUXILIARIES.contains(next), STRONG);
      case "then" ->
          selectFactor(
              isEarly && !hasCoordinatorBefore(index) && !words.getSeparator(index).contains(","),
              index == 1 ? STRONG : WEAK);
      case "here" ->
          index > 0 ? WEAK : selectFactor(next.equals("s") || AUXILIARIES.contains(next), STRONG);
      case "mentioned", "noted", "discussed" ->
          selectFactor(previous.equals("as") && endsClause, STRONG);
      case "earlier" -> selectFactor(index == 0 && !next.equals("this"), MEDIUM);
      case "starters", "exact", "precise" -> selectFactor(index <= 2 && endsClause, STRONG);
      case "what", "why", "how" -> selectFactor(index == 0, MEDIUM);
      case "category",
          "step",
          "case",
          "experiment",
          "model",
          "phase",
          "tier",
          "condition",
          "rule",
          "group" ->
          selectFactor(next.length() == 1 && Character.isDigit(next.charAt(0)), MEDIUM);
      case "now" -> selectFactor(previous.equals("we"), STRONG);
      default -> selectFactor(words.isVariable(index), MEDIUM);
    };
  }

  private static double selectFactor(boolean isCue, double factor) {
    return isCue ? factor : 1;
  }

  private boolean isExpletive(int index) {
    return words.getLowerCase(index).equals("it")
        && (containsAfter(index, "that") || containsAfter(index, "to"));
  }

  private boolean hasCoordinatorBefore(int end) {
    for (int index = 1; index < end; index++) {
      if (ReferenceLexicon.COORDINATORS.contains(words.getLowerCase(index))) {
        return true;
      }
    }
    return false;
  }

  /** Without a parse, any content word may be a noun. */
  private boolean hasNounBefore(int end) {
    for (int index = 0; index < end; index++) {
      String word = words.getWord(index);
      if (words.isContent(index)
          && (parse == null
              || parse.nouns().contains(word)
              || parse.subjects().contains(word)
              || (index > 0 && words.isCapitalized(index)))) {
        return true;
      }
    }
    return false;
  }

  private boolean containsAfter(int begin, String word) {
    for (int index = begin + 1; index < Math.min(words.size(), begin + 6); index++) {
      if (words.getLowerCase(index).equals(word)) {
        return true;
      }
    }
    return false;
  }
}
