package org.sensum.core.query;

import java.util.List;

/** How well each passage matches one content stem of the query. */
final class TermMatch {
  /** A match in the heading or lead-in counts this much of a match in the passage. */
  private static final float CONTEXT_WEIGHT = 0.75f;

  /** The unigram ID of a stem that the passages do not contain. */
  static final int ABSENT = -1;

  final String stem;
  final float[] vector;
  final double corpusIdf;

  /** The stem's ID in the index's vocabulary, or {@link #ABSENT}. */
  final int unigram;

  /** By passage: the highest spelling similarity of its words, in [0, 1]. */
  final float[] lexical;

  /** By passage: the highest spelling or vector similarity of its words and its context. */
  final float[] semantic;

  /** By passage: {@link #semantic} of its context alone. */
  final float[] contextual;

  /** The number of passages that match, with weak matches counted as small fractions. */
  final double passageFrequency;

  TermMatch(String stem, AnswerIndex index) {
    this.stem = stem;
    WordSimilarity similarity = new WordSimilarity(stem, index);
    vector = similarity.vector;
    corpusIdf = index.getCorpusIdf(stem);
    float[] spellingByUnigram = new float[index.vocabulary.size()];
    float[] meaningByUnigram = new float[index.vocabulary.size()];
    int exactUnigram = ABSENT;
    for (int other : index.contentUnigrams) {
      if (index.vocabulary.getStem(other).equals(stem)) {
        exactUnigram = other;
      }
      meaningByUnigram[other] = similarity.computeSimilarity(other);
      if (similarity.isComparedBySpelling(other)) {
        spellingByUnigram[other] = meaningByUnigram[other];
      }
    }
    unigram = exactUnigram;
    List<AnswerPassage> passages = index.passages;
    lexical = new float[passages.size()];
    semantic = new float[passages.size()];
    contextual = new float[passages.size()];
    double frequency = 0;
    for (int i = 0; i < passages.size(); i++) {
      int[] own = passages.get(i).terms().contentUnigrams();
      int[] context = passages.get(i).contextTerms().contentUnigrams();
      lexical[i] = findMaximum(spellingByUnigram, own);
      contextual[i] = findMaximum(meaningByUnigram, context);
      semantic[i] = Math.max(findMaximum(meaningByUnigram, own), CONTEXT_WEIGHT * contextual[i]);
      frequency += semantic[i] * semantic[i] * semantic[i];
    }
    passageFrequency = frequency;
  }

  private static float findMaximum(float[] values, int[] indexes) {
    float maximum = 0;
    for (int index : indexes) {
      maximum = Math.max(maximum, values[index]);
    }
    return maximum;
  }
}
