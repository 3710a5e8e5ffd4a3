package org.sensum.core.senses;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A text projected on a sense base: sections 4.3 and 6 of the bag-of-senses paper (CEA LIST at TAC
 * 2008).
 *
 * <p>A sense's frequency is the number of times that its defining words occur in the text. Its
 * relevance is its fraction of the frequency of all active senses, and a word is as relevant as its
 * predominant sense.
 */
public final class SenseProjection {
  /**
   * What a word means in the text.
   *
   * @param sense null for a topic word that stands for itself
   */
  public record Reading(@Nullable Sense sense, double relevance) {}

  private record Best(@Nullable Sense sense, int frequency) {}

  private final SenseBase base;
  private final Map<Word, Integer> counts = new HashMap<>();
  private final int[] countsById;
  private final Map<Word, Best> best = new HashMap<>();
  private long total;

  private SenseProjection(SenseBase base, List<List<Word>> sentences) {
    this.base = base;
    for (List<Word> sentence : sentences) {
      for (Word word : sentence) {
        counts.merge(word, 1, Integer::sum);
      }
    }
    countsById = new int[base.size()];
    counts.forEach((word, count) -> {
      int id = base.id(word);
      if (id >= 0) {
        countsById[id] = count;
      }
    });
  }

  /** Every sense of every word in the text is active, and counts for the word that heads it. */
  public static SenseProjection of(SenseBase base, List<List<Word>> sentences) {
    SenseProjection projection = new SenseProjection(base, sentences);
    projection.counts.keySet().forEach(word -> projection.activate(word, false));
    return projection;
  }

  /**
   * Only the senses of the topic's words are active, and each also counts for the words that define
   * it. If none of them occurs in the text, as with a rare name, each topic word stands for itself.
   */
  public static SenseProjection onTopic(
      SenseBase base, List<List<Word>> sentences, Collection<Word> topic) {
    SenseProjection projection = new SenseProjection(base, sentences);
    Collection<Word> distinct = new TreeSet<>(topic);
    distinct.forEach(word -> projection.activate(word, true));
    if (projection.total == 0) {
      distinct.forEach(projection::activateAlone);
    }
    return projection;
  }

  /** The word's predominant sense, or null if none of its senses occurs. */
  public @Nullable Reading reading(Word word) {
    Best found = best.get(word);
    return found == null ? null : new Reading(found.sense(), (double) found.frequency() / total);
  }

  /** The mean relevance of a sentence's content words; 0 if it has none. */
  public double relevance(List<Word> sentence) {
    long frequencies = 0;
    for (Word word : sentence) {
      Best found = best.get(word);
      frequencies += found == null ? 0 : found.frequency();
    }
    // One division of integers, so that equal sentences tie exactly.
    return frequencies == 0 ? 0 : frequencies / ((double) total * sentence.size());
  }

  private void activate(Word head, boolean forDefinitionToo) {
    int id = base.id(head);
    if (id < 0) {
      return;
    }
    for (int s = base.firstSense(id); s < base.firstSense(id + 1); s++) {
      int frequency = base.sum(s, countsById);
      total += frequency;
      if (frequency > 0) {
        Sense sense = base.sense(id, s);
        Best candidate = new Best(sense, frequency);
        offer(head, candidate);
        if (forDefinitionToo) {
          sense.definition().forEach(word -> offer(word, candidate));
        }
      }
    }
  }

  private void activateAlone(Word word) {
    int frequency = counts.getOrDefault(word, 0);
    total += frequency;
    if (frequency > 0) {
      offer(word, new Best(null, frequency));
    }
  }

  private void offer(Word word, Best candidate) {
    best.merge(word, candidate, (old, fresh) -> fresh.frequency() > old.frequency() ? fresh : old);
  }
}
