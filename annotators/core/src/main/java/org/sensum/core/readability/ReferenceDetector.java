package org.sensum.core.readability;

import static org.sensum.core.readability.ReferenceLexicon.ANAPHORIC_NOUNS;
import static org.sensum.core.readability.ReferenceLexicon.DEICTIC_NOUNS;
import static org.sensum.core.readability.ReferenceLexicon.DEMONSTRATIVES;
import static org.sensum.core.readability.ReferenceLexicon.GROUP_MODIFIERS;
import static org.sensum.core.readability.ReferenceLexicon.NON_PERSON_PREDECESSORS;
import static org.sensum.core.readability.ReferenceLexicon.PLURAL_NOUNS;
import static org.sensum.core.readability.ReferenceLexicon.PLURAL_PRONOUNS;
import static org.sensum.core.readability.ReferenceLexicon.POSTMODIFIERS;
import static org.sensum.core.readability.ReferenceLexicon.SINGULAR_DETERMINERS;
import static org.sensum.core.readability.ReferenceLexicon.SINGULAR_PRONOUNS;
import static org.sensum.core.readability.ReferenceLexicon.SPEECH_VERBS;
import static org.sensum.core.readability.ReferenceLexicon.TITLES;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.readability.Reference.Kind;

/**
 * Finds the referring expressions of one English sentence that have no antecedent in it. Without a
 * parse, it relies on capitalization and word lists.
 */
final class ReferenceDetector {
  /** A pronoun later than this is assumed to have its antecedent in the sentence. */
  private static final int MAX_PRONOUN_INDEX = 12;

  private static final int MAX_BARE_THIS_INDEX = 6;
  private static final int MAX_NOUN_PHRASE_LENGTH = 3;

  private final AnalyzedSentence words;
  private final @Nullable ParseEvidence parse;

  ReferenceDetector(AnalyzedSentence words, @Nullable ParseEvidence parse) {
    this.words = words;
    this.parse = parse;
  }

  List<Reference> findReferences() {
    List<Reference> references = new ArrayList<>();
    for (int index = 0; index < words.size(); index++) {
      Reference reference = findReferenceAt(index);
      if (reference != null) {
        references.add(reference);
      }
    }
    return references;
  }

  private @Nullable Reference findReferenceAt(int index) {
    String word = words.getLowerCase(index);
    if (isUnresolvedPronoun(word, index)) {
      return new Reference(Kind.PRONOUN, index, index);
    } else if (DEMONSTRATIVES.contains(word)) {
      return findDemonstrative(index);
    } else if (word.equals("the")) {
      return findDefinite(index);
    } else if (Acronyms.toAcronym(words.getWord(index)) != null
        && (Character.isUpperCase(words.getWord(index).charAt(1))
            || words.getWord(index).length() == 3)) {
      return new Reference(Kind.ACRONYM, index, index);
    }
    return isShortName(index) ? new Reference(Kind.SHORT_NAME, index, index) : null;
  }

  private boolean isUnresolvedPronoun(String word, int index) {
    boolean isSingular = SINGULAR_PRONOUNS.contains(word);
    if (isSingular || PLURAL_PRONOUNS.contains(word)) {
      if (words.followsQuotationMark(index)
          && SPEECH_VERBS.contains(words.getLowerCase(index + 1))) {
        return true;
      }
      // In "After his defeat, Moss retired", the antecedent follows.
      boolean isPossessive = word.equals("his") || word.equals("her") || word.equals("their");
      int end = isPossessive ? findSubjectAfterComma(index) : index;
      return index <= MAX_PRONOUN_INDEX
          && IntStream.range(0, end).noneMatch(isSingular ? this::isPerson : this::isPlural);
    }
    if (!word.equals("it") || parse == null || index == 0) {
      return false;
    }
    if (parse.subjectPronouns().contains(words.getWord(index))) {
      return IntStream.range(0, index).noneMatch(this::isSubject);
    }
    // In "You can apply it to a file", nothing precedes that the object could refer to.
    return index <= MAX_BARE_THIS_INDEX
        && words.isContent(index - 1)
        && POSTMODIFIERS.contains(words.getLowerCase(index + 1))
        && IntStream.range(0, index).noneMatch(i -> isNoun(i) || isSubject(i));
  }

  /** Returns the end of the words that follow the next comma, or {@code index} without one. */
  private int findSubjectAfterComma(int index) {
    for (int next = index + 1; next < Math.min(words.size(), MAX_PRONOUN_INDEX); next++) {
      if (words.getSeparator(next).contains(",")) {
        return Math.min(words.size(), next + 2);
      }
    }
    return index;
  }

  private boolean isPerson(int index) {
    if (parse != null) {
      return parse.personWords().contains(words.getWord(index)) || isSubject(index);
    }
    return words.isContent(index)
        && ((words.isCapitalized(index) && !POSTMODIFIERS.contains(words.getLowerCase(index - 1)))
            || SINGULAR_DETERMINERS.contains(words.getLowerCase(index - 1)));
  }

  private boolean isPlural(int index) {
    String word = words.getLowerCase(index);
    return PLURAL_NOUNS.contains(word)
        || (words.isContent(index) && word.endsWith("s"))
        || (parse != null ? isSubject(index) : isPerson(index));
  }

  private boolean isSubject(int index) {
    return parse != null && parse.subjects().contains(words.getWord(index));
  }

  private @Nullable Reference findDemonstrative(int index) {
    boolean hasArticle =
        words.getLowerCase(index).equals("such")
            && (words.getLowerCase(index + 1).equals("a")
                || words.getLowerCase(index + 1).equals("an"));
    if (hasArticle && words.isContent(index + 2) && index <= MAX_PRONOUN_INDEX) {
      return new Reference(Kind.DEMONSTRATIVE, index, index + 2);
    }
    int head = index;
    while (head - index < MAX_NOUN_PHRASE_LENGTH
        && words.isContent(head + 1)
        && words.getSeparator(head + 1).length() == 1) {
      head++;
      if (words.isCapitalized(head) || DEICTIC_NOUNS.contains(words.getLowerCase(head))) {
        return null;
      }
      if (isNoun(head) && (parse == null || !isNoun(head + 1))) {
        break;
      }
    }
    if (head == index) {
      // A bare "this" refers to a clause, which may be an earlier one of this sentence.
      boolean isEarlyPronoun =
          !words.getLowerCase(index).equals("such") && index > 0 && index <= MAX_BARE_THIS_INDEX;
      return isEarlyPronoun && !DEICTIC_NOUNS.contains(words.getLowerCase(index + 1))
          ? new Reference(Kind.PRONOUN, index, index)
          : null;
    }
    return words.occursBefore(head, index)
            || (index > 2 * MAX_PRONOUN_INDEX && !words.getLowerCase(index).equals("these"))
        ? null
        : new Reference(Kind.DEMONSTRATIVE, index, head);
  }

  private boolean isNoun(int index) {
    return parse == null || parse.nouns().contains(words.getWord(index));
  }

  private @Nullable Reference findDefinite(int index) {
    int head = index + 1;
    String noun = words.getWord(head);
    boolean isAge =
        words.getLowerCase(head + 1).equals("year") && words.getLowerCase(head + 2).equals("old");
    if (isAge) {
      head += 2;
    }
    // "The two sides" and "the other girls" presuppose a group, unless a modifier follows.
    if (GROUP_MODIFIERS.contains(noun)
        && words.getWord(head + 1).endsWith("s")
        && !words.isCapitalized(head + 1)
        && !POSTMODIFIERS.contains(words.getLowerCase(head + 2))
        && index <= MAX_PRONOUN_INDEX) {
      return new Reference(Kind.DEMONSTRATIVE, index, head + 1);
    }
    boolean isAnaphoric =
        isAge
            || (ANAPHORIC_NOUNS.contains(noun)
                && !POSTMODIFIERS.contains(words.getLowerCase(head + 1)))
            || (parse != null
                && parse.definiteSubjects().contains(noun)
                && !DEICTIC_NOUNS.contains(noun));
    // An earlier name or subject in the sentence may be the antecedent.
    IntPredicate isAntecedent =
        parse != null
            ? this::isSubject
            : i -> i > 0 && words.isCapitalized(i) && words.isContent(i);
    boolean isCompound =
        !isAge && parse != null && isNoun(head + 1) && words.getSeparator(head + 1).equals(" ");
    return isAnaphoric
            && !isCompound
            && !words.occursBefore(head, index)
            && !(IntStream.range(0, index).anyMatch(isAntecedent) && !isEvent(noun))
        ? new Reference(Kind.DEFINITE, index, head)
        : null;
  }

  private static boolean isEvent(String noun) {
    return ReferenceLexicon.EVENT_NOUNS.contains(noun);
  }

  private boolean isShortName(int index) {
    String word = words.getWord(index);
    if (!words.isCapitalized(index)
        || word.length() < 2
        || !words.isContent(index)
        || words.continuesName(index + 1)
        || (words.continuesName(index)
            && words.isContent(index - 1)
            && !TITLES.contains(words.getLowerCase(index - 1)))
        || words.occursBefore(index, index)) {
      return false;
    }
    if (SPEECH_VERBS.contains(words.getLowerCase(index + 1))
        || (parse != null && parse.personWords().contains(word))) {
      return true;
    }
    return !NON_PERSON_PREDECESSORS.contains(words.getLowerCase(index - 1))
        && (parse == null || !parse.otherNameWords().contains(word));
  }
}
