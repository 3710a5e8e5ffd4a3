package org.sensum.core.social;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sentences as unit TF·ISF vectors: a term weighs tf × (1 + ln(N / n)). Immutable. */
public final class TfIsfVectorizer implements Serializable {
  private static final long serialVersionUID = 1;

  private final String[] stems;
  private final long[] sentencesWith;
  private final long sentences;
  private final double[] isfWeights;
  private final Object2IntOpenHashMap<String> ids;

  TfIsfVectorizer(String[] stems, long[] sentencesWith, long sentences) {
    this.stems = stems;
    this.sentencesWith = sentencesWith;
    this.sentences = sentences;
    isfWeights = Arrays.stream(sentencesWith).mapToDouble(n -> computeIsf(n, sentences)).toArray();
    ids = new Object2IntOpenHashMap<>(stems.length);
    ids.defaultReturnValue(-1);
    for (int id = 0; id < stems.length; id++) {
      ids.put(stems[id], id);
    }
  }

  /** The vectors of sentences, each given as its stems, with N and n counted among them alone. */
  public static List<SparseVector> vectorsWithin(List<List<String>> sentences) {
    TfIsfVectorizer space = new TermCounts().add(sentences).createVectorizer();
    return space.vectors(space.encode(sentences));
  }

  /** StrictMath gives the same bits on every machine of a cluster. */
  private static double computeIsf(long sentencesWith, long sentences) {
    return 1 + StrictMath.log((double) Math.max(1, sentences) / sentencesWith);
  }

  /**
   * Each sentence as its term ids in ascending order, repeats included. Stems that were never
   * counted get ids past the known ones, which hold within this call only.
   */
  public List<IntList> encode(List<List<String>> stemsOfSentences) {
    Object2IntOpenHashMap<String> unknown = new Object2IntOpenHashMap<>(0);
    List<IntList> encoded = new ArrayList<>(stemsOfSentences.size());
    for (List<String> sentence : stemsOfSentences) {
      int[] terms = new int[sentence.size()];
      for (int i = 0; i < terms.length; i++) {
        terms[i] = ids.getInt(sentence.get(i));
        if (terms[i] < 0) {
          unknown.putIfAbsent(sentence.get(i), stems.length + unknown.size());
          terms[i] = unknown.getInt(sentence.get(i));
        }
      }
      Arrays.sort(terms);
      encoded.add(IntArrayList.wrap(terms));
    }
    return encoded;
  }

  /** The vectors of encoded sentences. A stem that was never counted is as rare as can be. */
  public List<SparseVector> vectors(List<IntList> encoded) {
    return encoded.stream().map(this::vector).toList();
  }

  private SparseVector vector(IntList sentence) {
    int[] terms = new int[sentence.size()];
    double[] weights = new double[sentence.size()];
    int distinct = 0;
    for (int i = 0; i < sentence.size(); i++) {
      int term = sentence.getInt(i);
      if (distinct == 0 || terms[distinct - 1] != term) {
        terms[distinct++] = term;
      }
      weights[distinct - 1] +=
          term < isfWeights.length ? isfWeights[term] : computeIsf(1, sentences);
    }
    return SparseVector.unit(Arrays.copyOf(terms, distinct), Arrays.copyOf(weights, distinct));
  }

  int size() {
    return stems.length;
  }

  String stem(int term) {
    return stems[term];
  }

  long sentencesWith(int term) {
    return sentencesWith[term];
  }

  long sentences() {
    return sentences;
  }
}
