package org.sensum.core.query;

import java.util.ArrayList;
import java.util.List;

/**
 * Selects the candidates with the greatest total probability of answering the query that fit a
 * limit: a 0/1 knapsack problem, solved exactly. Unrelated candidates are left out, even if they
 * fit.
 */
public final class AnswerSelection {
  // Fractions of the best candidate's probability that a candidate needs: if it matches much of
  // what the best one does, if not, and if not although the best one matches most of the query.
  private static final double MIN_MATCHING_PROBABILITY = 0.01;
  private static final double MIN_OTHER_PROBABILITY = 0.05;
  private static final double MIN_RIVAL_PROBABILITY = 0.3;

  private static final double MIN_RELATIVE_RELEVANCE = 0.4;
  private static final double MIN_STRONG_RELEVANCE = 0.75;

  /**
   * A possible answer.
   *
   * @param probability its probability of being the answer
   * @param relevance its {@link QueryMatch#computeRelevance}
   * @param cost its length in the unit of the limit, with any text that must accompany it
   * @param isSelectable false if it only sets the standard for the others, as a seen answer does
   */
  public record Candidate(double probability, double relevance, int cost, boolean isSelectable) {}

  private AnswerSelection() {}

  /**
   * Selects candidates.
   *
   * @param candidates in descending order of probability
   * @param capacity the greatest total cost
   * @param exponent each probability is raised to it; below 1 it corrects for overconfidence
   * @return the indexes of the selected candidates, ascending
   */
  public static List<Integer> selectCandidates(
      List<Candidate> candidates, int capacity, double exponent) {
    int totalCost = candidates.stream().mapToInt(Candidate::cost).sum();
    int limit = Math.min(capacity, totalCost);
    double[] bestProbability = new double[limit + 1];
    boolean[][] isTaken = new boolean[candidates.size()][limit + 1];
    for (int i = 0; i < candidates.size(); i++) {
      Candidate candidate = candidates.get(i);
      if (!candidate.isSelectable() || !isRelated(candidate, candidates.getFirst())) {
        continue;
      }
      double value = Math.pow(candidate.probability(), exponent);
      for (int cost = limit; cost >= candidate.cost(); cost--) {
        double probability = bestProbability[cost - candidate.cost()] + value;
        if (probability > bestProbability[cost]) {
          bestProbability[cost] = probability;
          isTaken[i][cost] = true;
        }
      }
    }
    List<Integer> selected = new ArrayList<>();
    for (int i = candidates.size() - 1, remaining = limit; i >= 0; i--) {
      if (isTaken[i][remaining]) {
        selected.addFirst(i);
        remaining -= candidates.get(i).cost();
      }
    }
    return selected;
  }

  /**
   * Tests whether a candidate is probable enough to be selected.
   *
   * @param candidate the candidate
   * @param best the most probable candidate
   * @return false if it is left out even if it fits
   */
  public static boolean isRelated(Candidate candidate, Candidate best) {
    double fraction =
        best.relevance() >= MIN_STRONG_RELEVANCE ? MIN_RIVAL_PROBABILITY : MIN_OTHER_PROBABILITY;
    if (candidate.relevance() >= MIN_RELATIVE_RELEVANCE * best.relevance()) {
      fraction = MIN_MATCHING_PROBABILITY;
    }
    return candidate.probability() >= fraction * best.probability();
  }
}
