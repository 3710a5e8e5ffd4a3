package org.sensum.core.selection;

import java.util.Locale;

/** The reason why a selector included or excluded a sentence. */
public enum DecisionReason {
  /** Selected for the n-grams that it added to the summary. */
  COVERS_TERMS,
  /** Selected as an answer to the query. */
  ANSWERS_QUERY,
  /** Selected first, because it changes a fact of a seen sentence. */
  CHANGED,
  /** Selected as an obligation of a legal document. */
  STATES_OBLIGATION,
  /** Selected because another selected sentence requires it. */
  GIVES_CONTEXT,
  /** Selected by its rank. */
  HIGH_SCORE,
  /** A near-duplicate or paraphrase of another sentence. */
  REPEATS,
  /** Equal to a seen sentence. */
  ALREADY_SEEN,
  /** A paraphrase of a seen sentence. */
  REWORDS_SEEN,
  /** Longer than the whole limit. */
  EXCEEDS_LIMIT,
  /** Next in order, but longer than the remaining capacity. */
  DID_NOT_FIT,
  /** Refers to the previous sentence, which is not selected. */
  NEEDS_PREVIOUS,
  /** A list item or table row whose lead-in or header is not selected. */
  NEEDS_LEAD_IN,
  /** Has a name, acronym or noun phrase that no selected sentence introduces. */
  NEEDS_INTRODUCTION,
  /** Refers to a table, figure or list that a summary cannot contain. */
  CROSS_REFERENCE,
  /** A heading. */
  HEADING,
  /** Part of a block that is not body text, such as a caption. */
  NOT_PROSE,
  /** Not a complete sentence. */
  FRAGMENT,
  /** A question. */
  QUESTION,
  /** A byline, greeting, advertisement or instruction to read. */
  BOILERPLATE,
  /** Has a placeholder for content that could not be extracted. */
  UNREADABLE,
  /** Not relevant to the query. */
  OFF_QUERY,
  /** Scored too low to be a finalist. */
  LOW_SCORE,
  /** Had a lower gain per cost than a selected sentence. */
  ADDS_LESS,
  /** Ranked below a selected sentence. */
  OUTSCORED;

  /** {@return the name in the CAS and in JSON, such as {@code did_not_fit}} */
  public String getLabel() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * Parses a label.
   *
   * @param label a result of {@link #getLabel}
   * @return the reason
   */
  public static DecisionReason ofLabel(String label) {
    return valueOf(label.toUpperCase(Locale.ROOT));
  }
}
