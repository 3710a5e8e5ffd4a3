package org.sensum.core.compactness;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sensum.core.senses.Word;
import org.sensum.core.senses.WordClass;

/** A topic for a text that states none. */
public final class CharacteristicLemmas {
  private CharacteristicLemmas() {}

  /**
   * The most frequent nouns and adjectives, the earlier first among equals. Verbs are left out,
   * because the frequent ones (say, make, use) are the same in every text.
   */
  public static List<String> of(List<Word> text, int maxCount) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (Word word : text) {
      if (word.wordClass() != WordClass.VERB) {
        counts.merge(word.lemma(), 1, Integer::sum);
      }
    }
    return counts.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .limit(maxCount)
        .map(Map.Entry::getKey)
        .toList();
  }
}
