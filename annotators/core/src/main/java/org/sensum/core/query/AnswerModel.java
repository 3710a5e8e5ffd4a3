package org.sensum.core.query;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.sensum.core.trees.ArrayMath;
import org.sensum.core.trees.FeatureTable;

/**
 * The learned parameters that rank passages as answers to a query.
 *
 * @param firstStage scores candidates from {@link AnswerFeatures}
 * @param associations adds to that score, from {@link AssociationFeatures}
 * @param reranker scores the best candidates again, with features from a sentence encoder
 * @param queryClassifier gives the log-odds that a query is specific, from {@link
 *     QueryTypeFeatures}
 */
public record AnswerModel(
    NeuralRanker firstStage,
    SparseWeights associations,
    NeuralRanker reranker,
    SparseWeights queryClassifier) {
  /** The column of {@link #scoreCandidates} with each candidate's log probability. */
  public static final String LOG_PROBABILITY = "logProbability";

  private static final int MIN_RERANKED_COUNT = 12;
  private static final int MAX_RERANKED_COUNT = 48;
  private static final double MIN_LEXICAL_COVERAGE = 0.45;
  private static final double RERANKED_PROBABILITY = 0.93;

  /** Returns the {@link AnswerFeatures} of the candidates, with {@link #LOG_PROBABILITY}. */
  public FeatureTable scoreCandidates(QueryMatch match) {
    FeatureTable table = AnswerFeatures.of(match);
    double[] scores = firstStage.predict(table);
    double[] association =
        match.index.hasVectors()
            ? AssociationFeatures.of(match).computeScores(associations::getWeight)
            : new double[scores.length];
    double[] probabilities =
        ArrayMath.computeSoftmax(
            ArrayMath.tabulate(scores.length, row -> scores[row] + association[row]));
    double meanAssociation = Arrays.stream(association).average().orElse(0);
    table.add("association", row -> association[row] - meanAssociation);
    table.add(LOG_PROBABILITY, row -> Math.log(probabilities[row] + 1e-12));
    return table;
  }

  /** Returns whether the query asks for particular passages, as opposed to a broad summary. */
  public boolean isSpecific(QueryMatch match) {
    // Training has few broad keyword queries, so the classifier alone takes them all as specific.
    return !QueryTypeFeatures.isEvidentlyBroad(match)
        && Arrays.stream(QueryTypeFeatures.computeKeys(match))
                .mapToDouble(queryClassifier::getWeight)
                .sum()
            >= 0;
  }

  /**
   * Returns how many of the best candidates to rerank: more when the first stage is uncertain, or
   * when the text does not have the query's words.
   *
   * @param descendingProbabilities the first stage's probabilities, highest first
   * @param bestLexicalCoverage the best candidate's {@link AnswerFeatures#LEXICAL_COVERAGE}
   */
  public static int computeRerankedCount(
      double[] descendingProbabilities, double bestLexicalCoverage) {
    int limit = Math.min(descendingProbabilities.length, MAX_RERANKED_COUNT);
    if (bestLexicalCoverage < MIN_LEXICAL_COVERAGE) {
      return limit;
    }
    int count = 0;
    for (double sum = 0;
        count < limit && (count < MIN_RERANKED_COUNT || sum < RERANKED_PROBABILITY);
        count++) {
      sum += descendingProbabilities[count];
    }
    return count;
  }

  public void write(DataOutputStream out) throws IOException {
    firstStage.write(out);
    associations.write(out);
    reranker.write(out);
    queryClassifier.write(out);
  }

  public static AnswerModel read(ByteBuffer in) {
    return new AnswerModel(
        NeuralRanker.read(in),
        SparseWeights.read(in),
        NeuralRanker.read(in),
        SparseWeights.read(in));
  }
}
