package org.sensum.core.readability;

import static org.sensum.core.readability.ReferenceLexicon.COMMON_ACRONYMS;
import static org.sensum.core.readability.ReferenceLexicon.DEICTIC_NOUNS;
import static org.sensum.core.readability.ReferenceLexicon.FIRST_PERSON_PRONOUNS;
import static org.sensum.core.readability.ReferenceLexicon.POSTMODIFIERS;
import static org.sensum.core.readability.ReferenceLexicon.SPEECH_VERBS;
import static org.sensum.core.readability.ReferenceLexicon.UNIQUE_NOUNS;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sensum.core.selection.DecisionReason;
import org.sensum.core.selection.Requirement;

/**
 * Finds the evidence that one English sentence may depend on its context. No cue is reliable enough
 * to exclude the sentence, so each reduces its gain.
 */
final class SoftRequirementDetector {
  // Factors on the gain, by the probability that the sentence is unclear without the context.
  static final double STRONG = 0.5;
  static final double MEDIUM = 0.7;
  static final double WEAK = 0.88;

  /** A definite phrase after this word index is rarely the topic of its sentence. */
  private static final int MAX_TOPIC_INDEX = 12;

  private static final int MAX_NOUN_PHRASE_LENGTH = 4;

  private final MentionIndex mentions;
  private final int sentence;
  private final AnalyzedSentence words;
  private final @Nullable ParseEvidence parse;
  private final List<Requirement> requirements = new ArrayList<>();

  SoftRequirementDetector(MentionIndex mentions, int sentence, @Nullable ParseEvidence parse) {
    this.mentions = mentions;
    this.sentence = sentence;
    this.parse = parse;
    words = mentions.getWords(sentence);
  }

  /**
   * Returns the soft requirements.
   *
   * @param undefined the names and acronyms that no earlier sentence defines
   */
  List<Requirement> findRequirements(List<Reference> undefined) {
    addCohesionCue();
    addUnattributedSpeech();
    for (Reference reference : undefined) {
      if (reference.kind() == Reference.Kind.ACRONYM) {
        addAcronym(reference.head());
      } else if (parse != null && isUndescribedPerson(reference.head(), parse)) {
        addIntroduction(
            reference.head(),
            reference.head(),
            IntList.of(),
            mentions.getGenre(sentence) == Genre.OTHER ? STRONG : MEDIUM);
      }
    }
    for (int index = 0; parse != null && index < words.size(); index++) {
      if (words.getLowerCase(index).equals("the")) {
        addDefinitePhrase(index, parse);
      }
    }
    return requirements;
  }

  /** All cues point to the previous sentence, so only the strongest counts. */
  private void addCohesionCue() {
    CohesionCues cues = new CohesionCues(words, parse);
    double minFactor = 1;
    String phrase = "";
    for (int index = 0; index < words.size(); index++) {
      double factor = cues.getGainFactor(index);
      if (factor < minFactor) {
        minFactor = factor;
        phrase = words.getWord(index);
      }
    }
    if (minFactor < 1) {
      requirements.add(
          new Requirement(
              DecisionReason.NEEDS_PREVIOUS, phrase, IntList.of(sentence - 1), null, minFactor));
    }
  }

  /** In a news report, a quotation or a first-person sentence needs its speaker. */
  private void addUnattributedSpeech() {
    int speechIndex = words.isQuoted() ? 0 : -1;
    for (int index = 0; index < words.size(); index++) {
      String word = words.getLowerCase(index);
      if (SPEECH_VERBS.contains(word) || (speechIndex < 0 && words.followsQuotationMark(index))) {
        return;
      }
      if (speechIndex < 0
          && FIRST_PERSON_PRONOUNS.contains(word)
          && (word.equals("i")
              || !words.isCapitalized(index)
              || (index == 0 && !words.continuesName(1)))) {
        speechIndex = index;
      }
    }
    if (speechIndex >= 0 && (mentions.isReport(sentence) || mentions.isInsideQuotation(sentence))) {
      addIntroduction(speechIndex, speechIndex, IntList.of(), STRONG);
    }
  }

  /**
   * A role may introduce a person, as in "his wife Kari". A report's persons are often well known.
   */
  private boolean isUndescribedPerson(int index, ParseEvidence evidence) {
    String name = words.getWord(index);
    return evidence.personWords().contains(name)
        && !(evidence.nouns().contains(words.getWord(index - 1)) && words.followsSpace(index))
        && !words.getSeparator(index).equals("-")
        && !isCitation(index)
        && (evidence.subjects().contains(name) || !mentions.isReport(sentence));
  }

  /** Returns whether a year or "et al." follows the name, as in "Moss and Reed (2003)". */
  private boolean isCitation(int name) {
    for (int index = name + 1; index <= name + MAX_NOUN_PHRASE_LENGTH; index++) {
      String word = words.getWord(index);
      if (word.equals("al")
          || (word.length() >= 4
              && (word.startsWith("19") || word.startsWith("20"))
              && !words.followsSpace(index))) {
        return true;
      }
    }
    return false;
  }

  private void addAcronym(int index) {
    String acronym = Objects.requireNonNull(Acronyms.toAcronym(words.getWord(index)));
    if (!COMMON_ACRONYMS.contains(acronym) && words.isIsolatedAcronym(index)) {
      IntList providers = mentions.findInitials(acronym, sentence);
      IntList earlier = mentions.findEarlierMentions(words.getUnigram(index), sentence);
      if (providers.isEmpty()) {
        // The first mention may explain the acronym without spelling it out.
        addIntroduction(
            index,
            index,
            earlier.isEmpty() ? earlier : IntList.of(earlier.getInt(0)),
            earlier.isEmpty() || mentions.isReport(sentence) ? WEAK : MEDIUM);
      } else if (!providers.contains(sentence)) {
        addIntroduction(index, index, providers, STRONG);
      }
    }
  }

  /** "The model" is anaphoric if the document has mentioned a model, and otherwise may be. */
  private void addDefinitePhrase(int article, ParseEvidence evidence) {
    int head = findCommonHead(article, evidence);
    if (head < 0
        || DEICTIC_NOUNS.contains(words.getLowerCase(head))
        || UNIQUE_NOUNS.contains(words.getLowerCase(head))
        || words.occursBefore(head, article)
        || words.isSeen(head)
        || (words.followsSpace(head + 1) && startsModifier(words.getLowerCase(head + 1), article))
        || words.isCapitalized(head + 1)) {
      return;
    }
    IntList providers = mentions.findEarlierMentions(words.getUnigram(head), sentence);
    boolean isBare = head == article + 1;
    boolean isTopic = article <= MAX_TOPIC_INDEX;
    boolean isLikely = isBare && isTopic && !(providers.isEmpty() && mentions.isReport(sentence));
    if (!isLikely && (providers.isEmpty() || !(isBare || isTopic))) {
      return;
    }
    double factor = isLikely ? MEDIUM : WEAK;
    providers = new IntArrayList(providers);
    providers.add(sentence - 1);
    if (mentions.isReport(sentence)
        && ReferenceLexicon.ANAPHORIC_NOUNS.contains(words.getLowerCase(head))) {
      providers.add(mentions.getOpening(sentence));
    }
    addIntroduction(article, head, providers, factor);
  }

  /** After the subject of "The parser failed", a word in "-ed" is a verb and not a participle. */
  private static boolean startsModifier(String word, int article) {
    return POSTMODIFIERS.contains(word)
        || ReferenceLexicon.MODIFIER_STARTS.contains(word)
        || (article > 0 && (word.endsWith("ed") || word.endsWith("ing")));
  }

  /** Returns the last noun of the phrase after {@code article}, or -1 if the phrase has a name. */
  private int findCommonHead(int article, ParseEvidence evidence) {
    int head = -1;
    for (int index = article + 1;
        index <= article + MAX_NOUN_PHRASE_LENGTH
            && words.isContent(index)
            && words.getSeparator(index).length() == 1;
        index++) {
      if (words.isCapitalized(index)) {
        // A contract capitalizes the terms that it defines, as in "the Promotion".
        boolean isDefinedTerm =
            index == article + 1
                && !words.isContent(index + 1)
                && !words.isCapitalized(index + 1)
                && !mentions.isReport(sentence)
                && !evidence.otherNameWords().contains(words.getWord(index));
        return isDefinedTerm ? index : head;
      } else if (evidence.nouns().contains(words.getWord(index))) {
        head = index;
      } else if (head >= 0 && words.followsSpace(index)) {
        break;
      }
    }
    return head;
  }

  private void addIntroduction(int first, int last, IntList providers, double factor) {
    requirements.add(
        new Requirement(
            DecisionReason.NEEDS_INTRODUCTION,
            words.getPhrase(first, last),
            providers,
            null,
            factor));
  }
}
