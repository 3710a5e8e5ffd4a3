package org.sensum.core.ranking;

import java.util.List;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.CandidateSelection;
import org.sensum.core.selection.Coverage;
import org.sensum.core.trees.ArrayMath;

/**
 * Weights the finalists' n-grams by predicted probability, then maximizes their {@link Coverage}.
 */
public final class WeightedCoverageSelection {
  /** The factor by which the lead bonus decreases from one sentence to the next. */
  private static final double LEAD_DECAY = 0.3;

  private final StemmedText text;
  private final List<Candidate> finalists;
  private final double[] scores;
  private final int[] ngrams;

  /** By element of {@link #ngrams}: the probability that a summary contains it. */
  private final double[] probabilities;

  /**
   * Classifies the n-grams of {@code finalists}.
   *
   * @param scores by sentence: the fused score if present, otherwise the first-stage score
   */
  public WeightedCoverageSelection(
      StemmedText text, RankingModel model, List<Candidate> finalists, double[] scores) {
    this.text = text;
    this.finalists = finalists;
    this.scores = scores;
    ngrams = CandidateSelection.collectNgrams(text, finalists);
    double[] logOdds =
        model.ngramClassifier().predict(NgramFeatures.of(text, model.lexicon(), scores, ngrams));
    probabilities = ArrayMath.tabulate(ngrams.length, row -> 1 / (1 + Math.exp(-logOdds[row])));
  }

  /**
   * Selects sentences with the model's weights.
   *
   * @param scores by sentence: the fused score if present, otherwise the first-stage score
   */
  public static Coverage solve(
      StemmedText text,
      RankingModel model,
      List<Candidate> finalists,
      double[] scores,
      Budget budget) {
    return new WeightedCoverageSelection(text, model, finalists, scores)
        .solve(model.getSelectionWeights(budget), budget);
  }

  /** Selects sentences with {@code coefficients}. */
  public Coverage solve(SelectionWeights coefficients, Budget budget) {
    return Coverage.solve(
        text,
        finalists,
        createObjective(coefficients),
        budget.withLengthOffset(coefficients.lengthOffset()));
  }

  private Coverage.Objective createObjective(SelectionWeights coefficients) {
    double[] weights = new double[text.getNgramCount()];
    double[] decays = new double[text.getNgramCount()];
    for (int row = 0; row < ngrams.length; row++) {
      int ngram = ngrams[row];
      boolean isBigram = text.vocabulary.isBigram(ngram);
      weights[ngram] = (isBigram ? 1 : coefficients.unigramWeight()) * probabilities[row];
      // Under a Poisson model, P(count >= 2) / P(count >= 1) is about probability / 2.
      decays[ngram] = isBigram ? probabilities[row] / 2 : 0;
    }
    double weightPerWord =
        ArrayMath.sumAt(weights, ngrams)
            / finalists.stream().mapToInt(candidate -> text.wordCounts[candidate.sentence()]).sum();
    for (int ngram : ngrams) {
      weights[ngram] += weightPerWord * text.getReaderWeight(ngram);
    }
    double maxScore = ArrayMath.computeMaxOrZero(scores) + 1e-9;
    double leadBonus = getLeadBonus(coefficients);
    double[] bonuses = new double[scores.length];
    for (Candidate candidate : finalists) {
      int i = candidate.sentence();
      double leadFactor = Math.pow(LEAD_DECAY, text.positions.indexInDocument[i]);
      bonuses[i] =
          weightPerWord
              * text.wordCounts[i]
              * (coefficients.scoreBonus() * Math.max(0, scores[i]) / maxScore
                  + leadBonus * leadFactor);
    }
    return new Coverage.Objective(weights, decays, bonuses);
  }

  private double getLeadBonus(SelectionWeights coefficients) {
    if (text.queryTerms.length > 0) {
      return 0;
    }
    // No training task has readers, whose weights would displace the lead under a small bonus.
    return text.input.readerWeights().isEmpty()
        ? coefficients.leadBonus()
        : Math.max(coefficients.leadBonus(), SelectionWeights.DEFAULT.leadBonus());
  }
}
