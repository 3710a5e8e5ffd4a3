package org.sensum.core.ranking;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.sensum.core.TaskCache;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.serialization.StoredFormat;

/**
 * Corpus-level unigram and bigram statistics (IDF, log lift, linear weight), keyed by a 30-bit
 * hash.
 */
public final class Lexicon {
  private static final int FIELD_COUNT = 3;
  private static final int QUERY_FIELD_COUNT = 2;
  private static final int KEY_BITS = 30;
  private static final int SLOT_SIZE = 1 + FIELD_COUNT + QUERY_FIELD_COUNT;
  private static final int EMPTY_KEY = Integer.MAX_VALUE;

  /**
   * A hash table with ordered linear probing. A slot is a key followed by the bits of its fields,
   * so that a lookup usually reads one cache line. The keys ascend, and the last slot is empty.
   */
  private final int[] table;

  private final int keyCount;

  /**
   * The statistics for one text. Each array is indexed by n-gram.
   *
   * @param idf normalized IDF: 0 for an n-gram in every text, up to 1 for an unknown n-gram
   * @param logLift the log ratio of its observed to its expected frequency in reference summaries
   * @param linearWeight its coefficient in a linear model of {@link SentenceRegressionTarget}
   * @param queryLogLift its log lift in the training tasks with a query, whose genres are few and
   *     differ from the rest
   * @param queryLinearWeight its linear weight in those tasks
   */
  @SuppressWarnings("ArrayRecordComponent") // Read in hot loops, and never compared.
  public record Entries(
      double[] idf,
      double[] logLift,
      double[] linearWeight,
      double[] queryLogLift,
      double[] queryLinearWeight) {}

  /**
   * Creates a lexicon.
   *
   * @param keys results of {@link #computeShortKey}, in ascending order
   * @param fields the IDF, log lift and linear weight of each key, interleaved
   * @param queryFields the log lift and linear weight of each key in tasks with a query,
   *     interleaved
   */
  public Lexicon(int[] keys, float[] fields, float[] queryFields) {
    keyCount = keys.length;
    int[] offsets = new int[keyCount];
    int nextOffset = 0;
    for (int i = 0; i < keyCount; i++) {
      offsets[i] = Math.max(nextOffset, getHomeOffset(keys[i]));
      nextOffset = offsets[i] + SLOT_SIZE;
    }
    table = new int[Math.max(nextOffset, getHomeOffset(1 << KEY_BITS)) + SLOT_SIZE];
    Arrays.fill(table, EMPTY_KEY);
    for (int i = 0; i < keyCount; i++) {
      int offset = offsets[i];
      table[offset++] = keys[i];
      for (int field = 0; field < FIELD_COUNT; field++) {
        table[offset++] = Float.floatToRawIntBits(fields[FIELD_COUNT * i + field]);
      }
      for (int field = 0; field < QUERY_FIELD_COUNT; field++) {
        table[offset++] = Float.floatToRawIntBits(queryFields[QUERY_FIELD_COUNT * i + field]);
      }
    }
  }

  /** Reduces an n-gram {@code key} to 30 bits. A collision only yields one incorrect prior. */
  public static int computeShortKey(long key) {
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - KEY_BITS));
  }

  /** Returns the offset in {@link #table} at which probing starts. Half of the slots are empty. */
  private int getHomeOffset(int shortKey) {
    return SLOT_SIZE * (int) ((2L * keyCount * shortKey) >>> KEY_BITS);
  }

  /** Looks up every n-gram of {@code text}. */
  public Entries lookUpEntries(StemmedText text) {
    return TaskCache.getOrCompute(Entries.class, () -> readEntries(text), this, text);
  }

  private Entries readEntries(StemmedText text) {
    int count = text.getNgramCount();
    Entries entries =
        new Entries(
            new double[count],
            new double[count],
            new double[count],
            new double[count],
            new double[count]);
    int[] keys = new int[count];
    int[] homeKeys = new int[count];
    // This loop does not branch on what it reads, so its cache misses overlap.
    for (int ngram = 0; ngram < count; ngram++) {
      keys[ngram] = computeShortKey(text.vocabulary.getKey(ngram));
      homeKeys[ngram] = table[getHomeOffset(keys[ngram])];
    }
    for (int ngram = 0; ngram < count; ngram++) {
      int offset = getHomeOffset(keys[ngram]);
      int key = homeKeys[ngram];
      while (key < keys[ngram]) {
        offset += SLOT_SIZE;
        key = table[offset];
      }
      if (key == keys[ngram]) {
        entries.idf()[ngram] = Float.intBitsToFloat(table[offset + 1]);
        entries.logLift()[ngram] = Float.intBitsToFloat(table[offset + 2]);
        entries.linearWeight()[ngram] = Float.intBitsToFloat(table[offset + 3]);
        entries.queryLogLift()[ngram] = Float.intBitsToFloat(table[offset + 4]);
        entries.queryLinearWeight()[ngram] = Float.intBitsToFloat(table[offset + 5]);
      } else if (text.vocabulary.isBigram(ngram) || text.vocabulary.isContent(ngram)) {
        entries.idf()[ngram] = 1;
      }
    }
    return entries;
  }

  void write(DataOutputStream out) throws IOException {
    writeColumns(out, 0, 1);
    writeColumns(out, 1, FIELD_COUNT);
  }

  /** Writes the fields that version 2 of the ranking model adds. */
  void writeQueryFields(DataOutputStream out) throws IOException {
    writeColumns(out, 1 + FIELD_COUNT, QUERY_FIELD_COUNT);
  }

  /** Writes {@code columnCount} elements of each occupied slot, interleaved. */
  private void writeColumns(DataOutputStream out, int firstColumn, int columnCount)
      throws IOException {
    IntArrayList values = new IntArrayList(keyCount * columnCount);
    for (int offset = 0; offset < table.length; offset += SLOT_SIZE) {
      if (table[offset] != EMPTY_KEY) {
        values.addElements(values.size(), table, offset + firstColumn, columnCount);
      }
    }
    StoredFormat.writeInts(out, values.toIntArray());
  }

  /** The output of {@link #write}, which other parts of a model separate from the query fields. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record StoredFields(int[] keys, float[] fields) {
    static StoredFields read(ByteBuffer in) {
      int[] keys = StoredFormat.readInts(in, 1 << KEY_BITS);
      float[] fields = StoredFormat.readFloats(in);
      StoredFormat.require(
          fields.length == FIELD_COUNT * keys.length, "lexicon field count", fields.length);
      return new StoredFields(keys, fields);
    }

    Lexicon toLexiconWithoutQueryFields() {
      return new Lexicon(keys, fields, new float[QUERY_FIELD_COUNT * keys.length]);
    }

    /** Completes the lexicon with the output of {@link #writeQueryFields}. */
    Lexicon readQueryFields(ByteBuffer in) {
      float[] values = StoredFormat.readFloats(in);
      StoredFormat.require(
          values.length == QUERY_FIELD_COUNT * keys.length, "query field count", values.length);
      return new Lexicon(keys, fields, values);
    }
  }
}
