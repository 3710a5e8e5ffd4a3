package org.sensum.core.text;

/**
 * A stemmed token.
 *
 * @param stem the lowercase stem
 * @param kind the token class
 */
public record Term(String stem, Kind kind) {
  /** The token class: content word, stop word or punctuation. */
  public enum Kind {
    CONTENT,
    STOP,
    PUNCTUATION
  }

  public boolean isContent() {
    return kind == Kind.CONTENT;
  }

  public boolean isWord() {
    return kind != Kind.PUNCTUATION;
  }
}
