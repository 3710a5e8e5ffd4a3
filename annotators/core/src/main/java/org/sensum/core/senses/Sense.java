package org.sensum.core.senses;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * One sense of a word.
 *
 * @param number counted from 1 among the word's senses
 * @param definition the words that define it, the top-weighted first
 */
public record Sense(Word head, int number, List<Word> definition) {
  /** Such as {@code mouse/noun#1}. */
  public String name() {
    return head + "#" + number;
  }

  /** The first distinct lemmas of the definition, separated by commas. */
  public String gloss(int lemmas) {
    Set<String> first = new LinkedHashSet<>();
    for (int i = 0; i < definition.size() && first.size() < lemmas; i++) {
      first.add(definition.get(i).lemma());
    }
    return String.join(", ", first);
  }
}
