package org.sensum.core.query;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.sensum.core.serialization.ModelLoader;
import org.sensum.core.serialization.StoredFormat;

/** Static word embeddings and corpus IDFs of common content stems. Immutable. */
public final class WordVectors {
  /** The location of the English vectors. */
  public static final String SHIPPED = "classpath:/org/sensum/core/query/english.vectors";

  /** The index of a stem that has no vector. */
  public static final int ABSENT = -1;

  /** The number of components of each vector. */
  public static final int DIMENSIONS = 128;

  /** No vectors, for languages other than English. */
  public static final WordVectors EMPTY =
      new WordVectors(List.of(), List.of(), new float[0], new byte[0]);

  public static final ModelLoader<WordVectors> LOADER =
      new ModelLoader<>("word vectors", WordVectors.class, WordVectors::read);

  private static final StoredFormat FORMAT = new StoredFormat("sensum-vectors", 1);

  private final List<String> stems;
  private final List<String> words;
  private final float[] idfs;
  private final byte[] components;
  private final Object2IntOpenHashMap<String> indexByStem;

  /**
   * Takes ownership of the arrays.
   *
   * @param stems the distinct stems
   * @param words by stem: its most frequent word
   * @param idfs by stem: its IDF, scaled to [0, 1]
   * @param components {@link #DIMENSIONS} values for each stem; only their direction matters
   */
  public WordVectors(List<String> stems, List<String> words, float[] idfs, byte[] components) {
    this.stems = stems;
    this.words = words;
    this.idfs = idfs;
    this.components = components;
    indexByStem = new Object2IntOpenHashMap<>(stems.size());
    indexByStem.defaultReturnValue(ABSENT);
    for (int index = 0; index < stems.size(); index++) {
      indexByStem.put(stems.get(index), index);
    }
  }

  public int size() {
    return stems.size();
  }

  /** Returns the index of {@code stem}, or {@link #ABSENT}. */
  public int findIndex(String stem) {
    return indexByStem.getInt(stem);
  }

  public String getWord(int index) {
    return words.get(index);
  }

  /** Returns the IDF at {@code index}; 1 for {@link #ABSENT}. */
  public double getIdf(int index) {
    return index == ABSENT ? 1 : idfs[index];
  }

  /** Returns the unit vector at {@code index}; the zero vector for {@link #ABSENT}. */
  public float[] getVector(int index) {
    float[] vector = new float[DIMENSIONS];
    for (int i = 0; i < DIMENSIONS && index != ABSENT; i++) {
      vector[i] = components[index * DIMENSIONS + i];
    }
    return Vectors.normalize(vector);
  }

  public void write(OutputStream out) throws IOException {
    FORMAT.write(
        out,
        payload -> {
          StoredFormat.writeText(payload, String.join(" ", stems));
          StoredFormat.writeText(payload, String.join(" ", words));
          StoredFormat.writeFloats(payload, idfs);
          payload.write(components);
        });
  }

  private static WordVectors read(InputStream in) throws IOException {
    return FORMAT.read(
        in,
        payload -> {
          List<String> stems = List.of(StoredFormat.readText(payload).split(" ", -1));
          List<String> words = List.of(StoredFormat.readText(payload).split(" ", -1));
          float[] idfs = StoredFormat.readFloats(payload);
          StoredFormat.require(
              idfs.length == stems.size() && idfs.length == words.size(), "IDF count", idfs.length);
          byte[] components = new byte[idfs.length * DIMENSIONS];
          payload.get(components);
          return new WordVectors(stems, words, idfs, components);
        });
  }
}
