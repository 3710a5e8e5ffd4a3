package org.sensum.core.selection;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.ngram.SentenceWords;
import org.sensum.core.selection.CoverageProblem.Option;
import org.sensum.core.selection.CoverageSolution.Step;
import org.sensum.core.trees.ArrayMath;

/** Derives the decisions of {@link Coverage} by replaying the steps of its solution. */
final class CoverageExplainer {
  private static final int MAX_TERM_WORD_COUNT = 6;

  /** Only the last steps can lack capacity, so the rejected options are compared with those. */
  private static final int COMPARED_STEP_COUNT = 32;

  private final CoverageProblem problem;
  private final CoverageSolution solution;
  private final ConstraintRelaxation relaxation;
  private final CoverageSolution replay;
  private final Map<Integer, Decision> decisions = new HashMap<>();

  CoverageExplainer(
      CoverageProblem problem, CoverageSolution solution, ConstraintRelaxation relaxation) {
    this.problem = problem;
    this.solution = solution;
    this.relaxation = relaxation;
    replay = new CoverageSolution(problem);
  }

  Map<Integer, Decision> explainDecisions() {
    List<Step> steps = solution.getSteps();
    List<Option> allowed = new ArrayList<>();
    for (Option option : problem.options) {
      if (!solution.containsSentence(option.getSentence())) {
        Decision violation = solution.findViolation(option, relaxation);
        if (violation != null) {
          decisions.put(option.getSentence(), violation);
        } else if (steps.isEmpty()) {
          decisions.put(option.getSentence(), Decision.of(DecisionReason.EXCEEDS_LIMIT));
        } else {
          allowed.add(option);
          decisions.put(option.getSentence(), createAddsLess(steps.getFirst()));
        }
      }
    }
    for (int index = 0; index < steps.size(); index++) {
      Step step = steps.get(index);
      explainStep(step);
      if (index >= steps.size() - COMPARED_STEP_COUNT) {
        allowed.forEach(option -> compareWithStep(option, step));
      }
      replay.addStep(step);
    }
    allowed.stream()
        .flatMap(option -> solution.planStep(option, relaxation).stream())
        .max(comparingDouble(Step::computeGainPerCost))
        .ifPresent(next -> markAsNotFitting(next.option()));
    // A fact change has priority, so only its length excludes it.
    allowed.stream().filter(this::isFactChange).forEach(this::markAsNotFitting);
    return decisions;
  }

  private void compareWithStep(Option option, Step taken) {
    Step rival = replay.planStep(option, relaxation).orElse(null);
    Decision current = decisions.get(option.getSentence());
    if (rival == null || (current != null && current.reason() == DecisionReason.DID_NOT_FIT)) {
      return;
    }
    if (rival.computeGainPerCost() <= taken.computeGainPerCost()) {
      decisions.put(option.getSentence(), createAddsLess(taken));
    } else if (!replay.fits(rival)) {
      markAsNotFitting(option);
    }
  }

  private void markAsNotFitting(Option option) {
    decisions.put(option.getSentence(), Decision.of(DecisionReason.DID_NOT_FIT));
  }

  private static Decision createAddsLess(Step winner) {
    return Decision.of(DecisionReason.ADDS_LESS, winner.option().getSentence());
  }

  private boolean isFactChange(Option option) {
    return problem.getNovelty(option.getSentence()) == Novelty.FACT_CHANGE;
  }

  private void explainStep(Step step) {
    Option option = step.option();
    DecisionReason reason =
        option.candidate().isObligation()
            ? DecisionReason.STATES_OBLIGATION
            : DecisionReason.COVERS_TERMS;
    decisions.put(
        option.getSentence(),
        isFactChange(option)
            ? Decision.of(DecisionReason.CHANGED)
            : new Decision(reason, Decision.NO_SENTENCE, findTerms(option)));
    for (Option context : step.members().subList(1, step.members().size())) {
      decisions.put(
          context.getSentence(), Decision.of(DecisionReason.GIVES_CONTEXT, option.getSentence()));
    }
  }

  /** Returns the content words with the most remaining weight, with adjacent ones joined. */
  private List<String> findTerms(Option option) {
    EncodedSentence encoded = problem.text.sentences.get(option.getSentence());
    BitSet included = new BitSet();
    for (int ngram : option.ngrams()) {
      included.set(ngram);
    }
    int[] unigrams = encoded.unigrams();
    int[] bigrams = encoded.bigrams();
    double[] weights =
        ArrayMath.tabulate(
            unigrams.length,
            i ->
                replay.getRemainingWeight(unigrams[i])
                    + (i > 0 ? replay.getRemainingWeight(bigrams[i - 1]) / 2 : 0)
                    + (i < bigrams.length ? replay.getRemainingWeight(bigrams[i]) / 2 : 0));
    SentenceWords words = SentenceWords.of(problem.text, option.getSentence());
    Set<Integer> distinct = new HashSet<>();
    BitSet best = new BitSet();
    for (int i : ArrayMath.argsortDescending(weights)) {
      if (distinct.size() < MAX_TERM_WORD_COUNT
          && weights[i] > 0
          && included.get(unigrams[i])
          && distinct.add(unigrams[i])) {
        best.set(i);
      }
    }
    List<String> terms = new ArrayList<>();
    for (int first = best.nextSetBit(0); first >= 0; ) {
      int last = first;
      while (best.get(last + 1) && words.getSeparator(last + 1).length() <= 1) {
        last++;
      }
      terms.add(words.getPhrase(first, last));
      first = best.nextSetBit(last + 1);
    }
    return terms;
  }
}
