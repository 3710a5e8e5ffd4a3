package org.sensum.core.query;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.sensum.core.trees.ArrayMath;

/** A query matched against every passage of an index, and the passages that are worth ranking. */
public final class QueryMatch {
  /** Bounds time and memory for a very long query; its rarest stems are kept. */
  private static final int MAX_TERM_COUNT = 32;

  private static final int MAX_CANDIDATE_COUNT = 60;
  private static final int MAX_NEIGHBOR_DISTANCE = 6;

  public final AnswerIndex index;
  public final Query query;

  /** The indexes of the passages that match best, alone or with their neighbors, ascending. */
  public final int[] candidates;

  final List<TermMatch> terms;

  /** By term: its IDF in the passages times its corpus IDF. The weights sum to 1. */
  final double[] weights;

  /** By passage: the weighted mean of its terms' semantic matches, in [0, 1]. */
  final double[] coverage;

  /** By passage: the cosine of its mean word vector with the query's. */
  final double[] cosines;

  public QueryMatch(AnswerIndex index, Query query) {
    this.index = index;
    this.query = query;
    List<String> stems = query.getContentStems();
    terms =
        stems.stream()
            .sorted(Comparator.comparingDouble(index::getCorpusIdf).reversed())
            .limit(MAX_TERM_COUNT)
            .map(stem -> new TermMatch(stem, index))
            .toList();
    weights =
        computeWeights(
            term -> Bm25.computeIdf(term.passageFrequency, index.size()) * term.corpusIdf);
    coverage =
        ArrayMath.tabulate(index.size(), i -> computeMean(weights, term -> term.semantic[i]));
    float[] queryVector = new float[WordVectors.DIMENSIONS];
    for (int i = 0; i < terms.size(); i++) {
      Vectors.addScaled(queryVector, weights[i], terms.get(i).vector);
    }
    cosines = index.computeCosines(Vectors.normalize(queryVector));
    double[] priority =
        ArrayMath.tabulate(
            index.size(),
            i ->
                coverage[i]
                    + cosines[i]
                    + 0.5 * computeMean(weights, term -> computeNearbyMatch(term, i, -1, 0.8)));
    candidates =
        Arrays.stream(ArrayMath.argsortDescending(priority))
            .limit(MAX_CANDIDATE_COUNT)
            .sorted()
            .toArray();
  }

  /**
   * Returns the fraction of the query, weighted by corpus IDF, that the passage at {@code passage}
   * matches together with the passages before it. It is comparable between tasks.
   */
  public double computeRelevance(int passage) {
    return computeMean(
        computeWeights(term -> term.corpusIdf), term -> computeNearbyMatch(term, passage, -1, 0.5));
  }

  /** Returns the highest similarity of any query term with any word of the passages. */
  public double computeBestTermMatch() {
    double best = 0;
    for (TermMatch term : terms) {
      for (float similarity : term.semantic) {
        best = Math.max(best, similarity);
      }
    }
    return best;
  }

  /** Returns {@code weight} for each term, normalized to a sum of 1. */
  double[] computeWeights(ToDoubleFunction<TermMatch> weight) {
    double[] values = terms.stream().mapToDouble(weight).toArray();
    double sum = Arrays.stream(values).sum() + 1e-9;
    return ArrayMath.tabulate(values.length, i -> values[i] / sum);
  }

  double computeMean(double[] termWeights, ToDoubleFunction<TermMatch> value) {
    double mean = 0;
    for (int i = 0; i < termWeights.length; i++) {
      mean += termWeights[i] * value.applyAsDouble(terms.get(i));
    }
    return mean;
  }

  /**
   * Returns the best match of {@code term} in {@code passage} and its neighbors in one direction.
   *
   * @param step -1 for the preceding passages, or 1 for the following ones
   * @param decay multiplies a match once for each step of distance
   */
  double computeNearbyMatch(TermMatch term, int passage, int step, double decay) {
    double best = term.semantic[passage];
    double factor = decay;
    for (int distance = 1; distance <= MAX_NEIGHBOR_DISTANCE; distance++, factor *= decay) {
      int neighbor = passage + step * distance;
      if (!isInSameSection(passage, neighbor)) {
        break;
      }
      best = Math.max(best, factor * term.semantic[neighbor]);
    }
    return best;
  }

  boolean isInSameSection(int passage, int other) {
    return other >= 0
        && other < index.size()
        && index.passages.get(other).section() == index.passages.get(passage).section();
  }

  /** Evaluates {@code value} for the passage index of each candidate. */
  double[] tabulateCandidates(IntToDoubleFunction value) {
    return Arrays.stream(candidates).mapToDouble(value).toArray();
  }
}
