package org.sensum.core.novelty;

/** The role of a token in deciding whether two sentences state the same facts. */
enum TokenKind {
  /** Punctuation, a list number, an article or a discourse marker. */
  FILLER,
  /** A stop word of no other kind. */
  FUNCTION,
  CONTENT,
  /** A capitalized word that does not start its sentence. */
  NAME,
  /** A number, a unit or a symbol. */
  QUANTITY,
  NEGATION,
  MODAL,
  /** A word that introduces a condition or a restriction, such as "unless" or "only". */
  CONDITION,
  /** A word of order, comparison or scope, such as "before", "less" or "all". */
  RELATION;

  /** Returns whether such a token says what its sentence is about, and so is indexed. */
  boolean isTopical() {
    return this == CONTENT || this == NAME || this == QUANTITY;
  }

  /** Returns whether a paraphrase cannot add such a token. */
  boolean isFactual() {
    return this != FILLER && this != FUNCTION && this != CONTENT;
  }

  /** Returns whether a paraphrase cannot omit such a token. */
  boolean isRestrictive() {
    return this == NEGATION || this == MODAL || this == CONDITION;
  }
}
