package org.sensum.core.ranking;

import java.util.Arrays;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.trees.ArrayMath;

/** Aggregates, for each n-gram, the scores of the sentences that contain it. */
final class NgramScores {
  private static final double MIN_SCORE = -5;

  final double maxScore;
  final double[] bestScore;
  final double[] secondScore;
  final int[] bestSentence;
  final double[] positiveScoreSum;

  /** The sum of a softmax of the scores. */
  final double[] attention;

  /** The same sum, after smoothing over neighbouring sentences. */
  final double[] nearbyAttention;

  NgramScores(StemmedText text, double[] scores) {
    int ngramCount = text.getNgramCount();
    maxScore = ArrayMath.computeMaxOrZero(scores);
    bestScore = new double[ngramCount];
    Arrays.fill(bestScore, MIN_SCORE);
    secondScore = bestScore.clone();
    bestSentence = new int[ngramCount];
    positiveScoreSum = new double[ngramCount];
    attention = new double[ngramCount];
    nearbyAttention = new double[ngramCount];
    double[] weights =
        ArrayMath.tabulate(scores.length, i -> Math.exp(1.5 * (scores[i] - maxScore)));
    double totalWeight = Arrays.stream(weights).sum();
    double[] smoothedWeights = SentenceSpace.smoothValues(text, weights, 6);
    for (int i = 0; i < scores.length; i++) {
      EncodedSentence sentence = text.sentences.get(i);
      addSentence(
          i,
          sentence.getNgrams(),
          scores[i],
          weights[i] / totalWeight,
          smoothedWeights[i] / totalWeight);
    }
  }

  private void addSentence(
      int sentence, int[] ngrams, double score, double weight, double smoothedWeight) {
    for (int ngram : ngrams) {
      secondScore[ngram] = Math.max(secondScore[ngram], Math.min(bestScore[ngram], score));
      if (score > bestScore[ngram]) {
        bestScore[ngram] = score;
        bestSentence[ngram] = sentence;
      }
      positiveScoreSum[ngram] += Math.max(0, score);
      attention[ngram] += weight;
      nearbyAttention[ngram] += smoothedWeight;
    }
  }
}
