package org.sensum.core.readability;

import static org.sensum.core.readability.SoftRequirementDetector.MEDIUM;
import static org.sensum.core.readability.SoftRequirementDetector.STRONG;
import static org.sensum.core.readability.SoftRequirementDetector.WEAK;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.DecisionReason;
import org.sensum.core.selection.Requirement;

/** Derives soft requirements from an English sentence's form and its position in the layout. */
final class StructurePenalties {
  /** The factor on the gain of a sentence with {@link SentenceNoise}. */
  private static final double NOISE_FACTOR = 0.35;

  /** A sentence that does not open its paragraph often depends on it without any cue. */
  private static final double MID_PARAGRAPH_FACTOR = 0.8;

  /** A longer paragraph, in sentences, is a section that has lost its paragraph breaks. */
  private static final int MAX_PARAGRAPH_LENGTH = 10;

  private static final int MAX_SHORT_WORD_COUNT = 12;
  private static final int MAX_RELIABLE_PARSE_LENGTH = 18;

  private final StemmedText text;
  private final MentionIndex mentions;
  private final Map<Integer, Integer> leadIns;

  StructurePenalties(StemmedText text, MentionIndex mentions, Map<Integer, Integer> leadIns) {
    this.text = text;
    this.mentions = mentions;
    this.leadIns = leadIns;
  }

  List<Requirement> findPenalties(int sentence, @Nullable ParseEvidence parse) {
    List<Requirement> penalties = new ArrayList<>();
    AnalyzedSentence words = mentions.getWords(sentence);
    boolean isReport = mentions.isReport(sentence);
    if (SentenceNoise.containsNoise(getText(sentence), words)
        || (parse != null && !isReport && SentenceNoise.hasRunInHeading(words, parse))) {
      addPenalty(penalties, DecisionReason.FRAGMENT, IntList.of(), NOISE_FACTOR);
    }
    Integer leadIn = leadIns.get(sentence);
    if (leadIn != null) {
      IntList previousItem =
          leadIn.equals(leadIns.get(sentence - 1)) ? IntList.of(sentence - 1) : IntList.of();
      addPenalty(penalties, DecisionReason.NEEDS_PREVIOUS, previousItem, rateLeadIn(leadIn));
      return penalties;
    }
    if (parse != null && parse.lacksMainClause()) {
      addPenalty(penalties, DecisionReason.FRAGMENT, IntList.of(), rateMissingClause(sentence));
    }
    if (text.positions.indexInDocument[sentence] > 0) {
      double factor =
          isInsideParagraph(sentence) && mentions.getGenre(sentence) == Genre.OTHER
              ? MID_PARAGRAPH_FACTOR
              : text.wordCounts[sentence] <= MAX_SHORT_WORD_COUNT ? WEAK : 1;
      addPenalty(penalties, DecisionReason.NEEDS_PREVIOUS, IntList.of(sentence - 1), factor);
    }
    return penalties;
  }

  /** A tagline such as "A library for ..." may open a document. A dateline misleads the parser. */
  private double rateMissingClause(int sentence) {
    String sentenceText = getText(sentence);
    boolean isReport = mentions.isReport(sentence);
    if (text.positions.indexInDocument[sentence] == 0
        && (isReport
            || sentenceText.startsWith("A ")
            || sentenceText.startsWith("An ")
            || sentenceText.contains("("))) {
      return 1;
    }
    return mentions.getWords(sentence).size()
            > (isReport ? MAX_SHORT_WORD_COUNT : MAX_RELIABLE_PARSE_LENGTH)
        ? WEAK
        : STRONG;
  }

  /** Returns the factor for a list's items. A summary rarely has the whole list. */
  private double rateLeadIn(int leadIn) {
    if (leadIn >= text.size()) {
      // Too short to be body text, so it rarely stands alone.
      return MEDIUM;
    }
    AnalyzedSentence words = mentions.getWords(leadIn);
    CohesionCues cues = new CohesionCues(words, null);
    double factor = Candidate.of(text, leadIn).requirements().isEmpty() ? WEAK : STRONG;
    for (int index = 0; index < words.size(); index++) {
      String word = words.getLowerCase(index);
      boolean needsOtherText = ReferenceLexicon.CARDINALS.contains(word) || word.equals("above");
      factor = Math.min(factor, needsOtherText ? STRONG : cues.getGainFactor(index));
    }
    return factor;
  }

  private boolean isInsideParagraph(int sentence) {
    int index = text.positions.indexInParagraph[sentence];
    return index > 0
        && index + text.positions.remainingInParagraph[sentence] < MAX_PARAGRAPH_LENGTH;
  }

  private String getText(int sentence) {
    return text.input.sentences().get(sentence).text();
  }

  private static void addPenalty(
      List<Requirement> penalties, DecisionReason reason, IntList providers, double factor) {
    if (factor < 1) {
      penalties.add(new Requirement(reason, "", providers, null, factor));
    }
  }
}
