package org.sensum.core.selection;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.selection.CoverageProblem.Option;
import org.sensum.core.selection.CoverageSolution.Step;
import org.sensum.core.trees.ArrayMath;

/**
 * Budgeted maximum coverage of weighted n-grams, by lazy greedy selection on gain per cost,
 * restarted from several seed sentences. The objective follows Gillick and Favre (2009), who solve
 * it exactly. A sentence is selected together with the context that it requires.
 */
public final class Coverage {
  private static final int RESTART_COUNT = 8;

  /**
   * Coefficients of the coverage objective.
   *
   * @param weights by n-gram
   * @param decays by n-gram: the factor applied to its weight after each occurrence
   * @param bonuses by sentence: a non-negative gain in addition to its n-grams
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Objective(double[] weights, double[] decays, double[] bonuses) {
    /** Creates an objective in which each n-gram counts once, without bonuses. */
    public static Objective ofBinaryCoverage(StemmedText text, double[] weights) {
      return new Objective(weights, new double[weights.length], new double[text.size()]);
    }
  }

  private final CoverageProblem problem;
  private final CoverageSolution solution;
  private final ConstraintRelaxation relaxation;

  private Coverage(CoverageProblem problem) {
    this.problem = problem;
    solution = findBestRestart();
    relaxation = relaxConstraints();
  }

  /** Selects a summary from {@code finalists} and the sentences that they require. */
  public static Coverage solve(
      StemmedText text, List<Candidate> finalists, Objective objective, Budget budget) {
    return new Coverage(new CoverageProblem(text, finalists, objective, budget));
  }

  /** Returns the {@link #getSelection} of {@link #solve}. */
  public static List<ScoredSentence> selectSentences(
      StemmedText text, List<Candidate> finalists, Objective objective, Budget budget) {
    return solve(text, finalists, objective, budget).getSelection();
  }

  /** Returns the selected sentences in selection order, each with its marginal gain. */
  public List<ScoredSentence> getSelection() {
    return solution.getSelection();
  }

  /** Returns the decision for each finalist and each selected sentence, by sentence index. */
  public Map<Integer, Decision> explainDecisions() {
    return new CoverageExplainer(problem, solution, relaxation).explainDecisions();
  }

  /** If an obligation can be selected, every restart begins with one. */
  private CoverageSolution findBestRestart() {
    CoverageSolution initial = createInitialSolution();
    List<Step> steps =
        problem.options.stream()
            .flatMap(option -> initial.planStep(option, ConstraintRelaxation.NONE).stream())
            .filter(initial::fits)
            .toList();
    List<Step> obligations =
        steps.stream().filter(step -> step.option().candidate().isObligation()).toList();
    List<Step> seeds = obligations.isEmpty() ? steps : obligations;
    CoverageSolution best = createInitialSolution();
    if (obligations.isEmpty()) {
      best.fillGreedily(ConstraintRelaxation.NONE);
    }
    double[] gains = seeds.stream().mapToDouble(Step::computeGainPerSentence).toArray();
    // Each form of the best sentences is a seed, so that variants do not displace other sentences.
    BitSet seedSentences = new BitSet();
    for (int index : ArrayMath.argsortDescending(gains)) {
      int sentence = seeds.get(index).option().getSentence();
      if (!seedSentences.get(sentence) && seedSentences.cardinality() == RESTART_COUNT) {
        continue;
      }
      seedSentences.set(sentence);
      CoverageSolution restart = createInitialSolution();
      restart.addStep(seeds.get(index));
      restart.fillGreedily(ConstraintRelaxation.NONE);
      boolean isFirst = best.getSteps().size() == initial.getSteps().size();
      best = isFirst || restart.getTotalGain() > best.getTotalGain() + 1e-12 ? restart : best;
    }
    return best;
  }

  /** Completes the solution, and returns the last relaxation that it needed. */
  private ConstraintRelaxation relaxConstraints() {
    for (ConstraintRelaxation next :
        EnumSet.range(ConstraintRelaxation.NONE, ConstraintRelaxation.PARAPHRASES_OF_SEEN_TEXT)) {
      solution.fillGreedily(next);
      if (!getSelection().isEmpty()
          && (next == ConstraintRelaxation.PARAPHRASES_OF_SEEN_TEXT || hasAllowedOption(next))) {
        return next;
      }
    }
    solution.fillGreedily(ConstraintRelaxation.ALL_DEFECTS);
    return ConstraintRelaxation.ALL_DEFECTS;
  }

  private boolean hasAllowedOption(ConstraintRelaxation current) {
    for (Option option : problem.options) {
      if (solution.planStep(option, current).isPresent()) {
        return true;
      }
    }
    return false;
  }

  private CoverageSolution createInitialSolution() {
    CoverageSolution initial = new CoverageSolution(problem);
    for (Option option : problem.options) {
      if (option.candidate().priority() == Candidate.Priority.REQUIRED) {
        initial.planStep(option, ConstraintRelaxation.ALL_DEFECTS).ifPresent(initial::addStep);
      }
    }
    if (problem.hasFactChange) {
      initial.fillGreedily(ConstraintRelaxation.FACT_CHANGES_ONLY);
    }
    return initial;
  }
}
