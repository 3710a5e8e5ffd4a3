package org.sensum.core.novelty;

/**
 * A token of a {@link ComparableSentence}.
 *
 * @param form its spelling, without differences of case, quotation marks and Unicode composition
 * @param stem the key that it shares with its inflections and closed-class synonyms
 * @param begin its start offset in the sentence
 * @param end its end offset in the sentence
 */
record ComparisonToken(String form, String stem, TokenKind kind, int begin, int end) {
  /** Returns the key for alignment, which is equal for "twelve" and "12". */
  String getAlignmentKey() {
    return kind == TokenKind.QUANTITY && Character.isDigit(stem.charAt(0)) ? stem : form;
  }
}
