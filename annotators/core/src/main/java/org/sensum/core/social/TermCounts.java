package org.sensum.core.social;

import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;

/** How many sentences hold each stem. Parts of a collection can be counted apart and merged. */
public final class TermCounts implements Serializable {
  private static final long serialVersionUID = 1;

  private final Object2LongOpenHashMap<String> sentencesWith = new Object2LongOpenHashMap<>();
  private long sentences;

  /** Counts sentences, each given as its stems. */
  public TermCounts add(List<List<String>> added) {
    for (List<String> stems : added) {
      new HashSet<>(stems).forEach(stem -> sentencesWith.addTo(stem, 1));
    }
    sentences += added.size();
    return this;
  }

  public TermCounts merge(TermCounts other) {
    other
        .sentencesWith
        .object2LongEntrySet()
        .fastForEach(entry -> sentencesWith.addTo(entry.getKey(), entry.getLongValue()));
    sentences += other.sentences;
    return this;
  }

  /** Terms are numbered in alphabetical order, so the order of counting leaves no trace. */
  public TfIsfVectorizer createVectorizer() {
    String[] stems = sentencesWith.keySet().toArray(new String[0]);
    Arrays.sort(stems);
    long[] counts = Arrays.stream(stems).mapToLong(sentencesWith::getLong).toArray();
    return new TfIsfVectorizer(stems, counts, sentences);
  }
}
