package org.sensum.core.selection;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sensum.core.TaskCache;
import org.sensum.core.ngram.StemmedText;

/**
 * A sentence with its readability constraints.
 *
 * @param sentence its index in the text; a lead-in outside the body text has an index after those
 * @param defect why it is unsuitable for a summary in any context, or null
 * @param requirements the context that it needs
 * @param priority its claim to be selected, apart from its gain
 * @param variants its shortened forms
 */
public record Candidate(
    int sentence,
    @Nullable DecisionReason defect,
    List<Requirement> requirements,
    Priority priority,
    List<Variant> variants) {
  /** A claim to be selected. */
  public enum Priority {
    NORMAL,
    /** An obligation of a legal document. A summary has at least one, if one fits. */
    OBLIGATION,
    /** Selected before all others, whatever its readability. It must fit the budget. */
    REQUIRED
  }

  /** Applies the {@link SentenceQualityFilter} to the sentence at index {@code sentence}. */
  public static Candidate of(StemmedText text, int sentence) {
    return TaskCache.getOrCompute(Candidate.class, () -> create(text, sentence), text, sentence);
  }

  private static Candidate create(StemmedText text, int sentence) {
    String sentenceText = text.input.sentences().get(sentence).text();
    boolean isEnglish = text.input.language().isEnglish();
    boolean requiresPrevious =
        isEnglish
            && text.positions.indexInDocument[sentence] > 0
            && SentenceQualityFilter.requiresPreviousSentence(sentenceText);
    return new Candidate(
        sentence,
        SentenceQualityFilter.findDefect(sentenceText, text.wordCounts[sentence], isEnglish),
        requiresPrevious
            ? List.of(
                new Requirement(DecisionReason.NEEDS_PREVIOUS, "", IntList.of(sentence - 1), null))
            : List.of(),
        Priority.NORMAL,
        List.of());
  }

  /** Creates a list's lead-in, which is selected only together with an item. */
  public static Candidate ofLeadIn(int sentence) {
    return new Candidate(sentence, DecisionReason.FRAGMENT, List.of(), Priority.NORMAL, List.of());
  }

  /** Returns this candidate marked as a fragment, unless it already has a defect. */
  public Candidate asFragment() {
    return defect != null
        ? this
        : new Candidate(sentence, DecisionReason.FRAGMENT, requirements, priority, variants);
  }

  public boolean isObligation() {
    return priority == Priority.OBLIGATION;
  }

  public Candidate withPriority(Priority newPriority) {
    return new Candidate(sentence, defect, requirements, newPriority, variants);
  }

  public Candidate withRequirements(List<Requirement> newRequirements) {
    return new Candidate(sentence, defect, newRequirements, priority, variants);
  }

  public Candidate withVariants(List<Variant> newVariants) {
    return new Candidate(sentence, defect, requirements, priority, newVariants);
  }
}
