package org.sensum.core.selection;

import static java.util.Comparator.comparingDouble;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.selection.CoverageProblem.Option;
import org.sensum.core.task.Limit;

/** The factor by which soft requirements and partial repetition reduce the gain of a sentence. */
final class ReadabilityPenalty {
  /** The fraction of the capacity after which a sentence needs {@link #MIN_FILLER_FACTOR}. */
  private static final double SUFFICIENT_FILL_RATIO = 0.65;

  private static final double MIN_FILLER_FACTOR = 0.78;

  /** The fraction of the capacity after which {@link #MIN_FACTOR} is no longer relaxed. */
  private static final double MIN_FILL_RATIO = 0.4;

  /** A sentence with a smaller factor is treated as one with an unmet hard requirement. */
  private static final double MIN_FACTOR = 0.65;

  /** The factor for a defect or a hard requirement, once the constraints are relaxed. */
  private static final double RELAXED_FACTOR = 0.4;

  private final CoverageProblem problem;
  private final BitSet selected;

  /** Creates a view of {@code selected}, which the caller keeps updating. */
  ReadabilityPenalty(CoverageProblem problem, BitSet selected) {
    this.problem = problem;
    this.selected = selected;
  }

  /** Returns the factor in (0, 1] for {@code option} if it is added as one of {@code members}. */
  double computeFactor(Option option, List<Option> members) {
    int sentence = option.getSentence();
    if (problem.getNovelty(sentence) == Novelty.FACT_CHANGE) {
      return 1;
    }
    IntPredicate isPlanned = other -> selected.get(other) || containsSentence(members, other);
    Candidate candidate = option.candidate();
    // A lead-in is a fragment, but is only ever context.
    double factor =
        candidate.defect() != null
                && (members.isEmpty() || members.getFirst().getSentence() == sentence)
            ? RELAXED_FACTOR
            : 1;
    for (Requirement requirement : candidate.requirements()) {
      if (!requirement.isMet(isPlanned)) {
        factor *= requirement.isSoft() ? requirement.gainFactor() : RELAXED_FACTOR;
      }
    }
    return factor * problem.redundancy.overlap.computeFactor(sentence, selected);
  }

  /**
   * Returns whether the summary is better left short than extended by {@code members}. A limit in
   * sentences is always filled, and so is the summary for a query.
   */
  boolean isPoorFiller(List<Option> members, int usedCapacity) {
    double fillRatio = (double) usedCapacity / problem.budget.getCapacity();
    return problem.budget.getUnit() != Limit.Unit.SENTENCES
        && problem.text.queryTerms.length == 0
        && fillRatio >= MIN_FILL_RATIO
        && hasFactorBelow(
            members, fillRatio >= SUFFICIENT_FILL_RATIO ? MIN_FILLER_FACTOR : MIN_FACTOR);
  }

  /**
   * Returns whether {@code members} are allowed only if the constraints are relaxed. A limit in
   * sentences favours long sentences, which collect false cues, so there a penalty never excludes.
   */
  boolean needsRelaxation(List<Option> members) {
    return problem.budget.getUnit() != Limit.Unit.SENTENCES && hasFactorBelow(members, MIN_FACTOR);
  }

  private boolean hasFactorBelow(List<Option> members, double threshold) {
    for (Option member : members) {
      if (computeFactor(member, members) < threshold) {
        return true;
      }
    }
    return false;
  }

  /** Returns the main cause of a penalty that disqualifies {@code option} as a filler, or null. */
  @Nullable Decision explainPenalty(Option option) {
    if (computeFactor(option, List.of()) >= MIN_FILLER_FACTOR) {
      return null;
    } else if (option.candidate().defect() != null) {
      return Decision.of(option.candidate().defect());
    }
    int sentence = option.getSentence();
    double overlapFactor = problem.redundancy.overlap.computeFactor(sentence, selected);
    return option.candidate().requirements().stream()
        .filter(each -> !each.isMet(selected::get))
        .min(comparingDouble(Requirement::gainFactor))
        .filter(requirement -> requirement.gainFactor() <= overlapFactor)
        .map(Requirement::toDecision)
        .orElseGet(() ->
            Decision.of(
                DecisionReason.REPEATS,
                problem.redundancy.overlap.findMostOverlapping(sentence, selected)));
  }

  private static boolean containsSentence(List<Option> options, int sentence) {
    for (int index = 0; index < options.size(); index++) {
      if (options.get(index).getSentence() == sentence) {
        return true;
      }
    }
    return false;
  }
}
