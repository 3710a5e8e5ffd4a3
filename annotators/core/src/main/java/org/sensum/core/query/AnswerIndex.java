package org.sensum.core.query;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sensum.core.ngram.Vocabulary;
import org.sensum.core.text.Language;
import org.sensum.core.trees.ArrayMath;

/** The passages of a task with their term statistics, which do not depend on the query. */
public final class AnswerIndex {
  public final Language language;
  public final Vocabulary vocabulary;
  public final WordVectors wordVectors;
  public final List<AnswerPassage> passages;

  /** The distinct content unigrams of the passages and their contexts. */
  final int[] contentUnigrams;

  /** By n-gram ID: the number of passages that contain it. Defined for unigrams. */
  private final int[] passageFrequency;

  /** By n-gram ID: its index in {@link #wordVectors}. Defined for {@link #contentUnigrams}. */
  private final int[] vectorIndexes;

  /** By n-gram ID: its word vector. Defined for {@link #contentUnigrams}. */
  private final float[][] vectors;

  private final float[][] passageVectors;

  /**
   * Indexes passages.
   *
   * @param language the language of the passages and of the queries
   * @param vocabulary the vocabulary that encoded the passages
   * @param wordVectors vectors for {@code language}, or {@link WordVectors#EMPTY}
   * @param passages the passages in text order
   */
  public AnswerIndex(
      Language language,
      Vocabulary vocabulary,
      WordVectors wordVectors,
      List<AnswerPassage> passages) {
    this.language = language;
    this.vocabulary = vocabulary;
    this.wordVectors = wordVectors;
    this.passages = passages;
    passageFrequency = new int[vocabulary.size()];
    int[] lastPassage = new int[vocabulary.size()];
    Arrays.fill(lastPassage, -1);
    boolean[] isInContext = new boolean[vocabulary.size()];
    for (int i = 0; i < passages.size(); i++) {
      for (int unigram : passages.get(i).terms().unigrams()) {
        passageFrequency[unigram] += lastPassage[unigram] == i ? 0 : 1;
        lastPassage[unigram] = i;
      }
      for (int unigram : passages.get(i).contextTerms().contentUnigrams()) {
        isInContext[unigram] = true;
      }
    }
    contentUnigrams =
        IntStream.range(0, vocabulary.size())
            .filter(id -> isInContext[id] || (passageFrequency[id] > 0 && vocabulary.isContent(id)))
            .toArray();
    vectorIndexes = new int[vocabulary.size()];
    vectors = new float[vocabulary.size()][];
    float[] zeroVector = wordVectors.getVector(WordVectors.ABSENT);
    for (int unigram : contentUnigrams) {
      int index = wordVectors.findIndex(vocabulary.getStem(unigram));
      vectorIndexes[unigram] = index;
      vectors[unigram] = index == WordVectors.ABSENT ? zeroVector : wordVectors.getVector(index);
    }
    passageVectors =
        passages.stream()
            .map(passage -> hasVectors() ? computeVector(passage) : zeroVector)
            .toArray(float[][]::new);
  }

  private float[] computeVector(AnswerPassage passage) {
    float[] vector = new float[WordVectors.DIMENSIONS];
    for (int unigram : passage.terms().contentUnigrams()) {
      double weight = wordVectors.getIdf(vectorIndexes[unigram]) * Math.sqrt(getLocalIdf(unigram));
      Vectors.addScaled(vector, weight, vectors[unigram]);
    }
    return Vectors.normalize(vector);
  }

  /** Returns the cosine of {@code unitVector} with each passage's IDF-weighted mean word vector. */
  double[] computeCosines(float[] unitVector) {
    return ArrayMath.tabulate(
        size(), i -> Vectors.computeDotProduct(unitVector, passageVectors[i]));
  }

  public int size() {
    return passages.size();
  }

  public boolean hasVectors() {
    return wordVectors.size() > 0;
  }

  int getVectorIndex(int contentUnigram) {
    return vectorIndexes[contentUnigram];
  }

  float[] getVector(int contentUnigram) {
    return vectors[contentUnigram];
  }

  /** Returns the IDF of {@code unigram} among the passages. */
  public double getLocalIdf(int unigram) {
    return Bm25.computeIdf(passageFrequency[unigram], size());
  }

  /** Returns the corpus IDF of {@code stem} in [0, 1]. Without vectors its length is the proxy. */
  public double getCorpusIdf(String stem) {
    return hasVectors()
        ? wordVectors.getIdf(wordVectors.findIndex(stem))
        : Math.min(0.9, 0.3 + stem.length() / 16.0);
  }
}
