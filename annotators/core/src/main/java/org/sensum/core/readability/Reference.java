package org.sensum.core.readability;

/**
 * An expression that its own sentence does not explain.
 *
 * @param kind the type of expression
 * @param first the index of its first word
 * @param head the index of its head, which is its last word
 */
record Reference(Kind kind, int first, int head) {
  enum Kind {
    /** "she", "their". */
    PRONOUN,
    /** "these problems". */
    DEMONSTRATIVE,
    /** "the agency". */
    DEFINITE,
    /** A single capitalized word, which may be part of a longer name. */
    SHORT_NAME,
    /** A word with several capitals, which the document may define. */
    ACRONYM
  }
}
