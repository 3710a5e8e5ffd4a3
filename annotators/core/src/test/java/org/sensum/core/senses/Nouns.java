package org.sensum.core.senses;

import java.util.Arrays;
import java.util.List;

/** Words for tests. */
final class Nouns {
  private Nouns() {}

  static Word noun(String lemma) {
    return new Word(lemma, WordClass.NOUN);
  }

  static List<Word> nouns(String lemmas) {
    return Arrays.stream(lemmas.split(" ")).map(Nouns::noun).toList();
  }
}
