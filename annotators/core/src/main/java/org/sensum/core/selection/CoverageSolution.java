package org.sensum.core.selection;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.selection.CoverageProblem.Option;
import org.sensum.core.trees.ArrayMath;

/** A partial summary of a {@link CoverageProblem}, with the constraints on extending it. */
final class CoverageSolution {
  /** The maximum number of sentences that are added as context for one sentence. */
  private static final int MAX_CONTEXT_COUNT = 3;

  /**
   * The addition of one option.
   *
   * @param members the option, then the context that it needs and that is not selected yet
   * @param gain their total marginal gain
   * @param cost their total cost
   */
  record Step(List<Option> members, double gain, int cost) {
    Option option() {
      return members.getFirst();
    }

    double computeGainPerCost() {
      return gain / cost;
    }

    double computeGainPerSentence() {
      return gain / members.size();
    }
  }

  private record QueueEntry(int index, double gainPerCost) {}

  private final CoverageProblem problem;
  private final List<Step> steps = new ArrayList<>();
  private final List<ScoredSentence> selection = new ArrayList<>();
  private final BitSet selected = new BitSet();
  private final ReadabilityPenalty penalty;
  private final double[] remainingWeights;
  private int usedCapacity;
  private double totalGain;

  CoverageSolution(CoverageProblem problem) {
    this.problem = problem;
    penalty = new ReadabilityPenalty(problem, selected);
    remainingWeights = problem.objective.weights().clone();
  }

  List<Step> getSteps() {
    return steps;
  }

  List<ScoredSentence> getSelection() {
    return selection;
  }

  double getTotalGain() {
    return totalGain;
  }

  double getRemainingWeight(int ngram) {
    return remainingWeights[ngram];
  }

  boolean containsSentence(int sentence) {
    return selected.get(sentence);
  }

  boolean fits(Step step) {
    return step.cost() <= problem.budget.getCapacity() - usedCapacity;
  }

  /**
   * Adds the allowed option with the best gain per cost until none fits. A gain increases only when
   * required context is selected, and then the option is queued again. So the head of the queue is
   * optimal if its gain is up to date.
   */
  void fillGreedily(ConstraintRelaxation relaxation) {
    PriorityQueue<QueueEntry> queue =
        new PriorityQueue<>(
            comparingDouble(QueueEntry::gainPerCost)
                .reversed()
                .thenComparingInt(QueueEntry::index));
    for (int index = 0; index < problem.options.size(); index++) {
      enqueueOption(queue, index, relaxation);
    }
    for (QueueEntry head = queue.poll(); head != null; head = queue.poll()) {
      Step step = planFittingStep(head.index(), relaxation);
      if (step != null && step.computeGainPerCost() < head.gainPerCost()) {
        queue.add(new QueueEntry(head.index(), step.computeGainPerCost()));
      } else if (step != null) {
        addStep(step);
        for (Option member : step.members()) {
          for (int index : problem.getDependentOptions(member.getSentence())) {
            enqueueOption(queue, index, relaxation);
          }
        }
      }
    }
  }

  private void enqueueOption(
      PriorityQueue<QueueEntry> queue, int index, ConstraintRelaxation relaxation) {
    Step step = planFittingStep(index, relaxation);
    if (step != null) {
      queue.add(new QueueEntry(index, step.computeGainPerCost()));
    }
  }

  private @Nullable Step planFittingStep(int index, ConstraintRelaxation relaxation) {
    Option option = problem.options.get(index);
    return option.cost() > problem.budget.getCapacity() - usedCapacity
        ? null
        : planStep(option, relaxation)
            .filter(step -> fits(step) && !penalty.isPoorFiller(step.members(), usedCapacity))
            .orElse(null);
  }

  /** Returns the step that adds {@code option}, fitting or not, if the constraints allow it. */
  Optional<Step> planStep(Option option, ConstraintRelaxation relaxation) {
    if (selected.get(option.getSentence())
        || findExclusion(option, relaxation, selected::get) != null) {
      return Optional.empty();
    }
    List<Option> members = new ArrayList<>(2);
    members.add(option);
    for (int index = 0; index < members.size(); index++) {
      Candidate member = members.get(index).candidate();
      for (Requirement requirement : member.requirements()) {
        if (isUnmet(member, requirement, relaxation, members)
            && !addProvider(requirement, relaxation, members)) {
          return Optional.empty();
        }
      }
    }
    return relaxation == ConstraintRelaxation.NONE && penalty.needsRelaxation(members)
        ? Optional.empty()
        : Optional.of(createStep(members));
  }

  private boolean addProvider(
      Requirement requirement, ConstraintRelaxation relaxation, List<Option> members) {
    Candidate preferred = requirement.preferred();
    if (preferred == null || members.size() > MAX_CONTEXT_COUNT) {
      return false;
    }
    IntPredicate isPlanned =
        sentence ->
            selected.get(sentence)
                || members.stream().anyMatch(member -> member.getSentence() == sentence);
    Option provider = problem.getWholeOption(preferred.sentence());
    boolean isAllowed =
        !isPlanned.test(provider.getSentence())
            && (requirement.reason() == DecisionReason.NEEDS_LEAD_IN
                || findExclusion(provider, relaxation, isPlanned) == null);
    return isAllowed && members.add(provider);
  }

  /** Returns the constraint that excludes {@code option} unless more context is added, or null. */
  @Nullable Decision findViolation(Option option, ConstraintRelaxation relaxation) {
    Decision exclusion = findExclusion(option, relaxation, selected::get);
    if (exclusion != null) {
      return exclusion;
    }
    return option.candidate().requirements().stream()
        .filter(requirement -> isUnmet(option.candidate(), requirement, relaxation, List.of()))
        .findFirst()
        .map(Requirement::toDecision)
        .orElseGet(() -> penalty.explainPenalty(option));
  }

  private @Nullable Decision findExclusion(
      Option option, ConstraintRelaxation relaxation, IntPredicate isPlanned) {
    DecisionReason defect = option.candidate().defect();
    DecisionReason reason =
        switch (problem.getNovelty(option.getSentence())) {
          case FACT_CHANGE -> null;
          case NEW -> {
            if (relaxation == ConstraintRelaxation.FACT_CHANGES_ONLY) {
              yield DecisionReason.OUTSCORED;
            }
            yield defect == null || relaxation.allowsDefect(defect) ? null : defect;
          }
          case PARAPHRASE ->
              relaxation.includes(ConstraintRelaxation.PARAPHRASES_OF_SEEN_TEXT)
                  ? null
                  : DecisionReason.REWORDS_SEEN;
          case SEEN -> DecisionReason.ALREADY_SEEN;
        };
    return reason != null
        ? Decision.of(reason)
        : findRepetition(option.getSentence(), relaxation, isPlanned);
  }

  private @Nullable Decision findRepetition(
      int sentence, ConstraintRelaxation relaxation, IntPredicate isPlanned) {
    int[] document = problem.text.positions.documentIndex;
    boolean allowsSameDocument =
        relaxation.includes(ConstraintRelaxation.DUPLICATES_WITHIN_DOCUMENT);
    for (int other : problem.redundancy.getSimilarSentences(sentence)) {
      if (other != sentence
          && isPlanned.test(other)
          && !(allowsSameDocument && document[other] == document[sentence])
          && !problem.redundancy.isConflicting(sentence, other)) {
        return Decision.of(DecisionReason.REPEATS, other);
      }
    }
    return null;
  }

  private boolean isUnmet(
      Candidate candidate,
      Requirement requirement,
      ConstraintRelaxation relaxation,
      List<Option> members) {
    if (requirement.isSoft()) {
      return false;
    }
    if (requirement.reason() != DecisionReason.NEEDS_LEAD_IN
        && (relaxation.includes(ConstraintRelaxation.CONTEXT_DEPENDENT)
            || problem.getNovelty(candidate.sentence()) == Novelty.FACT_CHANGE)) {
      return false;
    }
    if (requirement.isMet(selected::get)) {
      return false;
    }
    for (int index = 1; index < members.size(); index++) {
      if (requirement.providers().contains(members.get(index).getSentence())) {
        return false;
      }
    }
    return true;
  }

  /** Decays the weights between the members as {@link #addStep} does, then restores them. */
  private Step createStep(List<Option> members) {
    Option first = members.getFirst();
    if (members.size() == 1) {
      return new Step(members, computeGain(first, members), first.cost());
    }
    double[][] savedWeights = new double[members.size()][];
    double gain = 0;
    int cost = 0;
    for (int index = 0; index < members.size(); index++) {
      Option member = members.get(index);
      savedWeights[index] = ArrayMath.gather(remainingWeights, member.ngrams());
      gain += computeGain(member, members);
      cost += member.cost();
      decayWeights(member);
    }
    for (int index = members.size() - 1; index >= 0; index--) {
      int[] ngrams = members.get(index).ngrams();
      for (int k = 0; k < ngrams.length; k++) {
        remainingWeights[ngrams[k]] = savedWeights[index][k];
      }
    }
    return new Step(members, gain, cost);
  }

  void addStep(Step step) {
    steps.add(step);
    for (Option member : step.members()) {
      double gain = computeGain(member, step.members());
      selection.add(new ScoredSentence(member.getSentence(), gain, member.variant()));
      totalGain += gain;
      usedCapacity += member.cost();
      selected.set(member.getSentence());
      decayWeights(member);
    }
  }

  private void decayWeights(Option option) {
    for (int ngram : option.ngrams()) {
      remainingWeights[ngram] *= problem.objective.decays()[ngram];
    }
  }

  private double computeGain(Option option, List<Option> members) {
    return (option.bonus() + ArrayMath.sumAt(remainingWeights, option.ngrams()))
        * option.gainFactor()
        * penalty.computeFactor(option, members);
  }
}
