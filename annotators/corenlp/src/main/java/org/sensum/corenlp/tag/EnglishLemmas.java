// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.tag;

import edu.stanford.nlp.process.Morphology;
import org.sensum.core.text.WordCache;

/** CoreNLP's lemmas, worked out once for each word and tag. Safe for all threads. */
public final class EnglishLemmas {
  private static final ThreadLocal<Morphology> MORPHOLOGY =
      ThreadLocal.withInitial(Morphology::new);
  private static final WordCache<String> KNOWN = new WordCache<>(100_000);

  private EnglishLemmas() {}

  public static String of(String word, String tag) {
    String key = word.concat(" ").concat(tag);
    String lemma = KNOWN.find(key);
    if (lemma == null) {
      lemma = MORPHOLOGY.get().lemma(word, tag);
      lemma = lemma == null ? word : lemma;
      KNOWN.put(key, lemma);
    }
    return lemma;
  }
}
