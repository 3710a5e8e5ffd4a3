package org.sensum.core.selection;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.ngram.StemmedText;

/** Finds the filter of {@link CandidateSelection} that rejected a sentence. */
public final class CandidateExplainer {
  private final StemmedText text;
  private final double[] scores;
  private final Budget budget;
  private final IntPredicate isRelevant;
  private final RedundancyFilter conflicts;
  private final BitSet finalistIndexes = new BitSet();
  private final Map<IntList, Integer> finalistByUnigrams = new HashMap<>();
  private double minFinalistScore = Double.POSITIVE_INFINITY;

  /** Takes the arguments and the result of {@link CandidateSelection#selectCandidates}. */
  public CandidateExplainer(
      StemmedText text, double[] scores, Budget budget, List<Candidate> finalists) {
    this.text = text;
    this.scores = scores;
    this.budget = budget;
    conflicts = new RedundancyFilter(text, List.of());
    for (Candidate finalist : finalists) {
      finalistIndexes.set(finalist.sentence());
      finalistByUnigrams.putIfAbsent(getUnigrams(finalist.sentence()), finalist.sentence());
      minFinalistScore = Math.min(minFinalistScore, scores[finalist.sentence()]);
    }
    // The filter is dropped if it leaves no finalist.
    IntPredicate filter = QueryRelevanceFilter.of(text, scores);
    isRelevant = finalistIndexes.stream().allMatch(filter) ? filter : _ -> true;
  }

  /** Returns the decision for {@code sentence}, which is not a finalist. */
  public Decision explainRejection(int sentence) {
    Novelty novelty = text.input.sentences().get(sentence).novelty();
    if (novelty == Novelty.SEEN) {
      return Decision.of(DecisionReason.ALREADY_SEEN);
    } else if (!budget.fits(sentence, 0)) {
      return Decision.of(DecisionReason.EXCEEDS_LIMIT);
    } else if (!isRelevant.test(sentence)) {
      return Decision.of(DecisionReason.OFF_QUERY);
    } else if (novelty == Novelty.PARAPHRASE) {
      return Decision.of(DecisionReason.REWORDS_SEEN);
    }
    Integer duplicate = finalistByUnigrams.get(getUnigrams(sentence));
    if (duplicate != null && !conflicts.isConflicting(sentence, duplicate)) {
      return Decision.of(DecisionReason.REPEATS, duplicate);
    } else if (novelty == Novelty.FACT_CHANGE) {
      return Decision.of(
          text.positions.documentCount > 1 ? DecisionReason.LOW_SCORE : DecisionReason.DID_NOT_FIT);
    }
    Candidate candidate = Candidate.of(text, sentence);
    if (candidate.defect() != null) {
      return Decision.of(candidate.defect());
    }
    return !candidate.requirements().isEmpty()
            && !finalistIndexes.get(sentence - 1)
            && scores[sentence] >= minFinalistScore
        ? candidate.requirements().getFirst().toDecision()
        : Decision.of(DecisionReason.LOW_SCORE);
  }

  private IntList getUnigrams(int sentence) {
    return IntList.of(text.sentences.get(sentence).unigrams());
  }
}
