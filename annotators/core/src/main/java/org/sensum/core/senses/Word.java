package org.sensum.core.senses;

import java.io.Serializable;

/**
 * A content word: a noun, verb or adjective.
 *
 * @param lemma in lower case
 */
public record Word(String lemma, WordClass wordClass) implements Comparable<Word>, Serializable {
  @Override
  public int compareTo(Word other) {
    int byLemma = lemma.compareTo(other.lemma);
    return byLemma != 0 ? byLemma : wordClass.compareTo(other.wordClass);
  }

  // Written out because a record's own methods are linked at run time, which slows a cold start.
  @Override
  public boolean equals(Object other) {
    return other instanceof Word word && wordClass == word.wordClass && lemma.equals(word.lemma);
  }

  @Override
  public int hashCode() {
    return lemma.hashCode();
  }

  @Override
  public String toString() {
    return lemma + "/" + wordClass.label();
  }
}
