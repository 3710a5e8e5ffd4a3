package org.sensum.core.selection;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.selection.Coverage.Objective;

/** The immutable input of {@link Coverage}, indexed for the search. */
final class CoverageProblem {
  private static final double MIN_OVERLAP_DISCOUNT = 0.01;

  /** The factor on the gain of an obligation. */
  private static final double OBLIGATION_FACTOR = 1.5;

  /**
   * One form of a sentence.
   *
   * @param variant as in {@link ScoredSentence#variant}
   * @param bonus its gain in addition to the n-grams
   * @param gainFactor the factor on its whole gain
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Option(
      Candidate candidate, int variant, int[] ngrams, int cost, double bonus, double gainFactor) {
    int getSentence() {
      return candidate.sentence();
    }
  }

  final StemmedText text;
  final Objective objective;
  final Budget budget;
  final RedundancyFilter redundancy;
  final boolean hasFactChange;

  /** Every form of every finalist. */
  final List<Option> options = new ArrayList<>();

  /** By sentence: the whole form of each finalist, and of each sentence that is only context. */
  private final Int2ObjectMap<Option> wholeOptions = new Int2ObjectOpenHashMap<>();

  private final Int2ObjectMap<List<Integer>> dependentOptions = new Int2ObjectOpenHashMap<>();

  CoverageProblem(StemmedText text, List<Candidate> finalists, Objective objective, Budget budget) {
    this.text = text;
    this.objective = objective;
    this.budget = budget;
    finalists.forEach(this::addOptions);
    hasFactChange =
        finalists.stream().anyMatch(each -> getNovelty(each.sentence()) == Novelty.FACT_CHANGE);
    List<Candidate> sentences = new ArrayList<>(finalists);
    BitSet leadIns = new BitSet();
    Deque<Candidate> pending = new ArrayDeque<>(finalists);
    while (!pending.isEmpty()) {
      for (Requirement requirement : pending.remove().requirements()) {
        Candidate provider = requirement.preferred();
        if (provider != null && requirement.reason() == DecisionReason.NEEDS_LEAD_IN) {
          leadIns.set(provider.sentence());
        }
        if (provider != null && !wholeOptions.containsKey(provider.sentence())) {
          wholeOptions.put(provider.sentence(), createWholeOption(provider));
          sentences.add(provider);
          pending.add(provider);
        }
      }
    }
    // Lead-ins with opposite meanings, such as "You may:" and "You may not:", have equal stems.
    sentences.removeIf(candidate -> leadIns.get(candidate.sentence()));
    redundancy = new RedundancyFilter(text, sentences);
  }

  Option getWholeOption(int sentence) {
    return wholeOptions.get(sentence);
  }

  /** Returns the indexes in {@link #options} of those that {@code sentence} gives context to. */
  List<Integer> getDependentOptions(int sentence) {
    return dependentOptions.getOrDefault(sentence, List.of());
  }

  Novelty getNovelty(int sentence) {
    return sentence < text.size() ? text.input.sentences().get(sentence).novelty() : Novelty.NEW;
  }

  private void addOptions(Candidate finalist) {
    int firstIndex = options.size();
    int sentence = finalist.sentence();
    Option whole = createWholeOption(finalist);
    wholeOptions.put(sentence, whole);
    if (finalist.variants().stream().noneMatch(Variant::replacesWhole)) {
      options.add(whole);
    }
    for (int index = 0; index < finalist.variants().size(); index++) {
      Variant variant = finalist.variants().get(index);
      options.add(
          new Option(
              finalist,
              index,
              variant.ngrams(),
              variant.cost(),
              whole.bonus(),
              computeGainFactor(finalist) / budget.computeLengthPenalty(variant.wordCount())));
      if (variant.replacesWhole()) {
        wholeOptions.put(sentence, options.getLast());
      }
    }
    for (Requirement requirement : finalist.requirements()) {
      for (int provider : requirement.providers()) {
        for (int index = firstIndex; index < options.size(); index++) {
          dependentOptions.computeIfAbsent(provider, _ -> new ArrayList<>()).add(index);
        }
      }
    }
  }

  private Option createWholeOption(Candidate candidate) {
    int sentence = candidate.sentence();
    int cost = budget.getCost(sentence);
    return sentence >= text.size()
        ? new Option(candidate, ScoredSentence.WHOLE, new int[0], cost, 0, 0)
        : new Option(
            candidate,
            ScoredSentence.WHOLE,
            text.sentences.get(sentence).getNgrams(),
            cost,
            objective.bonuses()[sentence],
            computeGainFactor(candidate) / budget.getLengthPenalty(sentence));
  }

  private double computeGainFactor(Candidate candidate) {
    return computeOverlapDiscount(candidate.sentence())
        * (candidate.isObligation() ? OBLIGATION_FACTOR : 1);
  }

  /**
   * Returns the discount of a new sentence for the words that it shares with one seen sentence: the
   * more it shares, the likelier it is an undetected paraphrase. In a collection, the most
   * important sentences also recount the known story, so only near-duplicates are discounted.
   */
  private double computeOverlapDiscount(int sentence) {
    double overlap = text.input.sentences().get(sentence).seenOverlap();
    boolean isDiscounted =
        getNovelty(sentence) == Novelty.NEW
            && (text.positions.documentCount == 1
                || overlap >= CandidateSelection.NEAR_DUPLICATE_OVERLAP);
    return isDiscounted ? Math.max(MIN_OVERLAP_DISCOUNT, (1 - overlap) * (1 - overlap)) : 1;
  }
}
