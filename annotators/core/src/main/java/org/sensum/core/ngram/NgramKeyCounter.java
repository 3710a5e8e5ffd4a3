package org.sensum.core.ngram;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;
import org.sensum.core.text.Language;

/** Counts n-grams under their task-independent keys, for {@link BackgroundFrequencies}. */
public final class NgramKeyCounter {
  private NgramKeyCounter() {}

  /**
   * Counts the sentences that contain each n-gram.
   *
   * @param language the sentences' language
   * @param sentences the sentences
   * @return the count for each {@link Vocabulary#getKey}; 0 for an absent key
   */
  public static Long2IntMap countSentences(Language language, List<String> sentences) {
    TermSequences terms = TermSequences.of(language, sentences);
    Vocabulary vocabulary = new Vocabulary(terms.termIds().length);
    List<EncodedSentence> encoded = vocabulary.encodeSentences(terms);
    int[] counts = NgramFrequencies.countSentences(encoded, vocabulary.size());
    Long2IntMap countsByKey = new Long2IntOpenHashMap(counts.length);
    for (int ngram = 0; ngram < counts.length; ngram++) {
      countsByKey.put(vocabulary.getKey(ngram), counts[ngram]);
    }
    return countsByKey;
  }
}
