package org.sensum.core.novelty;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sensum.core.ngram.BackgroundFrequencies;
import org.sensum.core.text.Language;
import org.sensum.core.text.Whitespace;

/**
 * An index of the sentences that the reader has seen, numbered from 0 across the documents.
 * Thread-safe.
 *
 * <p>The documents are split into shards at boundaries that depend on their content, and a shard is
 * built once while any index that uses it is reachable. So the tasks of a batch share the work,
 * even if each has some seen documents of its own. No result depends on the shards.
 */
public final class SeenIndex implements BackgroundFrequencies {
  private static final WeakValueCache<SeenShard.Key, SeenShard> SHARDS =
      new WeakValueCache<>(SeenShard::new);
  private static final int MEAN_SHARD_CHAR_COUNT = 1 << 19;

  /** One search reads at most this many postings, from the rarest stems first. */
  private static final int MAX_POSTING_COUNT = 1500;

  /**
   * A result of {@link #findSimilar}.
   *
   * @param sentence the seen sentence's number
   * @param sharedStemCount the number of searched stems that it contains
   * @param overlap the Dice coefficient of the two sets of stems
   */
  public record Hit(int sentence, int sharedStemCount, double overlap) {}

  /** Holds the cache entry, which keeps the shard cached. */
  private record Part(
      WeakValueCache<SeenShard.Key, SeenShard>.Entry entry, SeenShard shard, int firstSentence) {}

  private final Language language;
  private final List<SeenDocument> documents;
  private final List<Part> parts = new ArrayList<>();

  /** By document, and once more at the end: the number of sentences before it. */
  private final int[] firstSentences;

  /**
   * Indexes documents.
   *
   * @param language the task's language
   * @param documents the seen documents, possibly none
   */
  public SeenIndex(Language language, List<SeenDocument> documents) {
    this.language = language;
    this.documents = List.copyOf(documents);
    firstSentences = new int[documents.size() + 1];
    int shardBegin = 0;
    for (int i = 0; i < documents.size(); i++) {
      firstSentences[i + 1] = firstSentences[i] + documents.get(i).getSentenceCount();
      String text = documents.get(i).text();
      // A document ends a shard with a probability proportional to its length.
      if (i == documents.size() - 1
          || Math.floorMod(HashCommon.mix(text.hashCode()), MEAN_SHARD_CHAR_COUNT)
              < text.length()) {
        var entry =
            SHARDS.getEntry(
                new SeenShard.Key(language, List.copyOf(documents.subList(shardBegin, i + 1))));
        parts.add(new Part(entry, entry.getValue(), firstSentences[shardBegin]));
        shardBegin = i + 1;
      }
    }
  }

  @Override
  public int getSentenceCount() {
    return firstSentences[documents.size()];
  }

  @Override
  public int getSentenceFrequency(long ngramKey) {
    int frequency = 0;
    for (Part part : parts) {
      frequency += part.shard().ngramFrequencies.get(ngramKey);
    }
    return frequency;
  }

  /**
   * Returns the documents.
   *
   * @return the constructor's argument
   */
  public List<SeenDocument> getDocuments() {
    return documents;
  }

  /**
   * Finds the document of a sentence.
   *
   * @param sentence the sentence's number
   * @return an index into {@link #getDocuments}
   */
  public int findDocument(int sentence) {
    int low = 0;
    int high = documents.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (firstSentences[middle] <= sentence) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  /**
   * Returns the number of a document's first sentence.
   *
   * @param document an index into {@link #getDocuments}, or their count
   * @return the number of sentences in the documents before it
   */
  public int getFirstSentence(int document) {
    return firstSentences[document];
  }

  /**
   * Returns the text of a sentence.
   *
   * @param sentence the sentence's number
   * @return its text with normalized whitespace
   */
  public String getText(int sentence) {
    int document = findDocument(sentence);
    return Whitespace.normalizeWhitespace(
        documents.get(document).getSentence(sentence - firstSentences[document]));
  }

  /**
   * Tokenizes a sentence.
   *
   * @param sentence the sentence's number
   * @return a new instance
   */
  public ComparableSentence tokenizeSentence(int sentence) {
    return new ComparableSentence(getText(sentence), language);
  }

  /**
   * Finds the seen sentences that share the most topical stems with a sentence.
   *
   * @param sentence the sentence to search for
   * @param maxHitCount the maximum number of results
   * @return the hits by descending overlap; of equal ones, the later sentence first
   */
  public List<Hit> findSimilar(ComparableSentence sentence, int maxHitCount) {
    record Term(String stem, int frequency) {}
    List<Term> terms = new ArrayList<>();
    for (String stem : sentence.topicalStems) {
      int frequency = 0;
      for (Part part : parts) {
        frequency += part.shard().sentencesByStem.getOrDefault(stem, IntList.of()).size();
      }
      terms.add(new Term(stem, frequency));
    }
    terms.sort(Comparator.comparingInt(Term::frequency));
    Int2IntOpenHashMap sharedCounts = new Int2IntOpenHashMap();
    int remainingCount = MAX_POSTING_COUNT;
    for (Term term : terms) {
      IntList postings =
          readPostings(shard -> shard.sentencesByStem.get(term.stem()), remainingCount);
      postings.forEach(seen -> sharedCounts.addTo(seen, 1));
      remainingCount -= postings.size();
    }
    Comparator<Hit> bestFirst =
        Comparator.comparingDouble(Hit::overlap).thenComparingInt(Hit::sentence).reversed();
    List<Hit> hits = new ArrayList<>();
    for (Int2IntMap.Entry entry : sharedCounts.int2IntEntrySet()) {
      Part part = findPart(entry.getIntKey());
      int stemCount =
          terms.size() + part.shard().stemCounts.getInt(entry.getIntKey() - part.firstSentence());
      Hit hit =
          new Hit(entry.getIntKey(), entry.getIntValue(), 2.0 * entry.getIntValue() / stemCount);
      if (hits.size() < maxHitCount || bestFirst.compare(hit, hits.getLast()) < 0) {
        hits.add(hit);
        hits.sort(bestFirst);
        hits.subList(Math.min(maxHitCount, hits.size()), hits.size()).clear();
      }
    }
    return hits;
  }

  /**
   * Returns the last {@code maxCount} sentences with the fingerprint of {@code sentence}, the
   * latest first.
   */
  IntList findIdentical(ComparableSentence sentence, int maxCount) {
    return readPostings(shard -> shard.sentencesByFingerprint.get(sentence.fingerprint), maxCount);
  }

  /** Returns the fingerprints of the sentences of {@code document}. */
  LongList getFingerprints(int document) {
    int sentenceCount = documents.get(document).getSentenceCount();
    if (sentenceCount == 0) {
      return LongList.of();
    }
    Part part = findPart(firstSentences[document]);
    int begin = firstSentences[document] - part.firstSentence();
    return part.shard().fingerprints.subList(begin, begin + sentenceCount);
  }

  /** Reads up to {@code maxCount} postings as index-wide sentence numbers, in descending order. */
  private IntList readPostings(
      Function<SeenShard, @Nullable IntList> postingsOfShard, int maxCount) {
    IntList sentences = new IntArrayList();
    for (Part part : parts.reversed()) {
      IntList postings = postingsOfShard.apply(part.shard());
      if (postings != null) {
        for (int i = postings.size() - 1; i >= 0 && sentences.size() < maxCount; i--) {
          sentences.add(part.firstSentence() + postings.getInt(i));
        }
      }
    }
    return sentences;
  }

  private Part findPart(int sentence) {
    int index = parts.size() - 1;
    while (parts.get(index).firstSentence() > sentence) {
      index--;
    }
    return parts.get(index);
  }
}
