package org.sensum.core.query;

import org.jspecify.annotations.Nullable;

/** Compares one stem with the content words of an index, by spelling and by word vectors. */
public final class WordSimilarity {
  /** The cosine of word vectors below which words count as unrelated. */
  private static final double UNRELATED_COSINE = 0.25;

  /**
   * A content word of the index.
   *
   * @param unigram its ID
   * @param similarity its similarity with the stem, in (0, 1]
   */
  public record Match(int unigram, double similarity) {}

  final float[] vector;

  private final String stem;
  private final AnswerIndex index;
  private final boolean hasVector;
  private final SpellingSimilarity spelling;

  public WordSimilarity(String stem, AnswerIndex index) {
    this.stem = stem;
    this.index = index;
    int vectorIndex = index.wordVectors.findIndex(stem);
    hasVector = vectorIndex != WordVectors.ABSENT;
    vector = index.wordVectors.getVector(vectorIndex);
    spelling = new SpellingSimilarity(stem, index.language);
  }

  /** Returns the most similar word of the index, or null if none is related. */
  public @Nullable Match findBestMatch() {
    return findBestMatch(index.contentUnigrams);
  }

  /** Returns the most similar of {@code contentUnigrams}, or null if none is related. */
  public @Nullable Match findBestMatch(int[] contentUnigrams) {
    Match best = null;
    for (int unigram : contentUnigrams) {
      if (index.vocabulary.getStem(unigram).equals(stem)) {
        return new Match(unigram, 1);
      }
    }
    for (int unigram : contentUnigrams) {
      float similarity = computeSimilarity(unigram);
      if (similarity > (best == null ? 0 : best.similarity())) {
        best = new Match(unigram, similarity);
      }
    }
    return best;
  }

  /** Known words are compared by vector only: "rent" is not related to "current". */
  boolean isComparedBySpelling(int contentUnigram) {
    return !hasVector
        || index.getVectorIndex(contentUnigram) == WordVectors.ABSENT
        || index.vocabulary.getStem(contentUnigram).equals(stem);
  }

  /** Returns a similarity in [0, 1]. */
  float computeSimilarity(int contentUnigram) {
    if (isComparedBySpelling(contentUnigram)) {
      return (float) spelling.computeSimilarity(index.vocabulary.getStem(contentUnigram));
    }
    double cosine = Vectors.computeDotProduct(vector, index.getVector(contentUnigram));
    return Math.max(0, (float) ((cosine - UNRELATED_COSINE) / (1 - UNRELATED_COSINE)));
  }
}
