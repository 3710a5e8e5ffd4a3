package org.sensum.core.compression;

/**
 * A token of a parsed English sentence.
 *
 * @param begin an offset into the sentence's text
 * @param end the exclusive end offset
 * @param tag its Penn Treebank tag
 * @param head the index of its governor in the sentence, or -1 for the root
 * @param relation its Universal Dependencies relation to {@code head}
 */
public record ParsedToken(int begin, int end, String text, String tag, int head, String relation) {
  private static final String INNER_COMMA_TAG = "INNER_COMMA";

  ParsedToken withHead(int newHead) {
    return new ParsedToken(begin, end, text, tag, newHead, relation);
  }

  /** Returns this comma as a part of a date or a location, in which it delimits no modifier. */
  ParsedToken asInnerComma() {
    return new ParsedToken(begin, end, text, INNER_COMMA_TAG, head, relation);
  }

  boolean isComma() {
    return text.equals(",") && !tag.equals(INNER_COMMA_TAG);
  }

  boolean isNoun() {
    return tag.startsWith("NN");
  }

  boolean isProperNoun() {
    return tag.startsWith("NNP");
  }

  boolean isFiniteVerb() {
    return tag.equals("VBD") || tag.equals("VBZ") || tag.equals("VBP") || tag.equals("MD");
  }
}
