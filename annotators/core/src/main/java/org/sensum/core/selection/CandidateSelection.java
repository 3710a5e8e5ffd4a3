package org.sensum.core.selection;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.NearDuplicateIndex;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.trees.ArrayMath;

/**
 * Selects the finalists: the highest-scoring sentences that are novel, relevant to the query,
 * within the limit and readable. Unreadable sentences are added only if there are too few others.
 * Fact changes come before all of these, and paraphrases of seen text after them.
 */
public final class CandidateSelection {
  /** The fraction of a sentence's content unigrams that a near-duplicate contains. */
  static final double NEAR_DUPLICATE_OVERLAP = 0.7;

  private static final double TEXT_FRACTION = 0.25;
  private static final double MIN_BUDGET_MULTIPLE = 3;
  private static final double MAX_BUDGET_MULTIPLE = 8;

  /** Near-duplicates are kept as alternatives, but the distinct sentences must fill the budget. */
  private static final double MIN_DISTINCT_BUDGET_MULTIPLE = 1.5;

  /**
   * In a collection, a fact change is a finalist in advance only if it is among this many best
   * unseen sentences. Many sources retell each other, so most differences among them are
   * incidental.
   */
  private static final int MAX_COLLECTION_CHANGE_RANK = 40;

  private final StemmedText text;
  private final Budget budget;
  private final List<Candidate> candidates = new ArrayList<>();
  private final NearDuplicateIndex duplicateIndex = new NearDuplicateIndex();
  private final Map<IntList, List<Integer>> sentencesByUnigrams = new HashMap<>();
  private final RedundancyFilter conflicts;
  private final boolean[] isSelected;
  private final double targetCost;
  private long cost;
  private long distinctCost;

  private CandidateSelection(StemmedText text, Budget budget) {
    this.text = text;
    this.budget = budget;
    conflicts = new RedundancyFilter(text, List.of());
    isSelected = new boolean[text.size()];
    double totalCost = 0;
    for (int i = 0; i < text.size(); i++) {
      totalCost += budget.getCost(i);
    }
    targetCost =
        Math.max(
            MIN_BUDGET_MULTIPLE * budget.getCapacity(),
            Math.min(TEXT_FRACTION * totalCost, MAX_BUDGET_MULTIPLE * budget.getCapacity()));
  }

  /** Returns the finalists. The list is empty only if no unseen sentence fits {@code budget}. */
  public static List<Candidate> selectCandidates(StemmedText text, double[] scores, Budget budget) {
    int[] ranking = ArrayMath.argsortDescending(scores);
    int[] relevant = Arrays.stream(ranking).filter(QueryRelevanceFilter.of(text, scores)).toArray();
    List<Candidate> finalists = new CandidateSelection(text, budget).selectFromRanking(relevant);
    return finalists.isEmpty()
        ? new CandidateSelection(text, budget).selectFromRanking(ranking)
        : finalists;
  }

  private List<Candidate> selectFromRanking(int[] ranking) {
    Candidate[] awaitingPrevious = new Candidate[text.size() + 1];
    List<Candidate> deferred = new ArrayList<>();
    addByNovelty(
        Arrays.stream(ranking)
            .filter(sentence -> getNovelty(sentence) != Novelty.SEEN)
            .limit(text.positions.documentCount > 1 ? MAX_COLLECTION_CHANGE_RANK : Long.MAX_VALUE)
            .toArray(),
        Novelty.FACT_CHANGE);
    for (int rank = 0; rank < ranking.length && !isFull(); rank++) {
      int sentence = ranking[rank];
      if (!budget.fits(sentence, 0) || getNovelty(sentence) != Novelty.NEW) {
        continue;
      }
      Candidate candidate = Candidate.of(text, sentence);
      if (candidate.defect() == null
          && (candidate.requirements().isEmpty() || isSelected[sentence - 1])) {
        addCandidate(candidate);
        for (int next = sentence + 1;
            awaitingPrevious[next] != null && isSelected[next - 1];
            next++) {
          addCandidate(awaitingPrevious[next]);
        }
      } else {
        deferred.add(candidate);
        awaitingPrevious[sentence] = candidate.defect() == null ? candidate : null;
      }
    }
    addObligations(ranking);
    for (boolean isComplete : new boolean[] {true, false}) {
      for (Candidate candidate : deferred) {
        if ((candidate.defect() == null) == isComplete
            && distinctCost < MIN_DISTINCT_BUDGET_MULTIPLE * budget.getCapacity()) {
          addCandidate(candidate);
        }
      }
    }
    addByNovelty(ranking, Novelty.FACT_CHANGE);
    addByNovelty(ranking, Novelty.PARAPHRASE);
    return candidates;
  }

  /** The ranker is not trained on legal texts, so the best obligations are finalists anyway. */
  private void addObligations(int[] ranking) {
    BitSet obligations = Obligations.findObligations(text);
    long obligationCost = 0;
    for (int sentence : ranking) {
      if (obligations.get(sentence)
          && obligationCost < MIN_BUDGET_MULTIPLE * budget.getCapacity()
          && budget.fits(sentence, 0)
          && getNovelty(sentence) == Novelty.NEW) {
        Candidate candidate = Candidate.of(text, sentence);
        if (candidate.defect() == null && candidate.requirements().isEmpty()) {
          obligationCost += budget.getCost(sentence);
          addCandidate(candidate);
        }
      }
    }
  }

  /** Adds the sentences of one class, readable or not, until the distinct finalists suffice. */
  private void addByNovelty(int[] ranking, Novelty novelty) {
    for (int sentence : ranking) {
      if (getNovelty(sentence) == novelty
          && !isSelected[sentence]
          && budget.fits(sentence, 0)
          && distinctCost < MIN_DISTINCT_BUDGET_MULTIPLE * budget.getCapacity()) {
        addCandidate(Candidate.of(text, sentence));
      }
    }
  }

  private Novelty getNovelty(int sentence) {
    return text.input.sentences().get(sentence).novelty();
  }

  private boolean isFull() {
    return cost >= targetCost
        && distinctCost >= MIN_DISTINCT_BUDGET_MULTIPLE * budget.getCapacity();
  }

  private void addCandidate(Candidate candidate) {
    if (isSelected[candidate.sentence()]) {
      return;
    }
    EncodedSentence encoded = text.sentences.get(candidate.sentence());
    List<Integer> sameStems =
        sentencesByUnigrams.computeIfAbsent(IntList.of(encoded.unigrams()), _ -> new ArrayList<>());
    // Equal stems do not imply equal facts: "$5" and "€5" have the same.
    if (!sameStems.stream()
        .allMatch(other -> conflicts.isConflicting(candidate.sentence(), other))) {
      return;
    }
    sameStems.add(candidate.sentence());
    cost += budget.getCost(candidate.sentence());
    if (duplicateIndex.findNearDuplicates(encoded, NEAR_DUPLICATE_OVERLAP).length == 0) {
      distinctCost += budget.getCost(candidate.sentence());
    }
    duplicateIndex.add(encoded);
    candidates.add(candidate);
    isSelected[candidate.sentence()] = true;
  }

  /** Returns the distinct n-grams of {@code finalists}, in ascending order. */
  public static int[] collectNgrams(StemmedText text, List<Candidate> finalists) {
    BitSet ngrams = new BitSet(text.getNgramCount());
    for (Candidate candidate : finalists) {
      for (int ngram : text.sentences.get(candidate.sentence()).getNgrams()) {
        ngrams.set(ngram);
      }
    }
    return ngrams.stream().toArray();
  }
}
