package org.sensum.core.selection;

/**
 * Cumulative relaxations of the readability constraints. Each applies only if no allowed finalist
 * remains. A list item needs its lead-in under all of them.
 */
enum ConstraintRelaxation {
  /** Not a relaxation: the fact changes are selected first, whatever their readability. */
  FACT_CHANGES_ONLY,
  NONE,
  CONTEXT_DEPENDENT,
  FRAGMENTS,
  DUPLICATES_WITHIN_DOCUMENT,
  PARAPHRASES_OF_SEEN_TEXT,
  /** Applies only if the summary would be empty. */
  ALL_DEFECTS;

  boolean includes(ConstraintRelaxation other) {
    return compareTo(other) >= 0;
  }

  boolean allowsDefect(DecisionReason defect) {
    return includes(
        switch (defect) {
          case CROSS_REFERENCE -> CONTEXT_DEPENDENT;
          case FRAGMENT, QUESTION -> FRAGMENTS;
          default -> ALL_DEFECTS;
        });
  }
}
