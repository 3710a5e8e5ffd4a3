package org.sensum.core.social;

import static java.util.Comparator.comparingDouble;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.BiConsumer;
import org.sensum.core.ParameterRanges;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.Decision;
import org.sensum.core.selection.DecisionReason;
import org.sensum.core.selection.ScoredSentence;

/**
 * The "least redundancy" step of Hu et al. 2011, read as a greedy penalty: once sentence i is
 * taken, each other sentence j loses penalty × M(j, i) × the score that i began with, where M is
 * the matrix of cosines with rows that sum to 1.
 */
public record Redundancy(double penalty) {
  private record Postings(IntArrayList sentences, DoubleArrayList weights) {}

  public Redundancy {
    ParameterRanges.requireAtLeast("redundancyPenalty", penalty, 0);
  }

  /**
   * Takes the best remaining sentence until none fits. Ties go to the earlier one.
   *
   * @param texts a sentence whose text equals that of a chosen one is dropped
   */
  public List<ScoredSentence> choose(
      double[] scores, List<SparseVector> sentences, List<String> texts, Budget budget) {
    return choose(scores, sentences, texts, budget, (_, _) -> {});
  }

  /** Also passes each sentence that reaches the front but is rejected to {@code rejections}. */
  public List<ScoredSentence> choose(
      double[] scores,
      List<SparseVector> sentences,
      List<String> texts,
      Budget budget,
      BiConsumer<Integer, Decision> rejections) {
    SentenceGraph graph = SentenceGraph.allPairs(sentences);
    Int2ObjectMap<Postings> index = index(sentences);
    double[] lowered = scores.clone();
    PriorityQueue<ScoredSentence> waiting =
        new PriorityQueue<>(
            comparingDouble(ScoredSentence::score)
                .reversed()
                .thenComparingInt(ScoredSentence::sentence));
    for (int i = 0; i < scores.length; i++) {
      waiting.add(new ScoredSentence(i, scores[i]));
    }
    List<ScoredSentence> taken = new ArrayList<>();
    Map<String, Integer> indexByText = new HashMap<>();
    int spent = 0;
    while (!waiting.isEmpty() && spent < budget.getCapacity()) {
      ScoredSentence best = waiting.remove();
      int i = best.sentence();
      if (!budget.fits(i, spent)) {
        rejections.accept(i, Decision.of(DecisionReason.DID_NOT_FIT));
        continue;
      }
      if (lowered[i] < best.score()) {
        // Scores only fall, so a sentence needs a new position only when it comes to the front.
        waiting.add(new ScoredSentence(i, lowered[i]));
      } else if (indexByText.putIfAbsent(texts.get(i), i) == null) {
        taken.add(best);
        spent += budget.getCost(i);
        lower(lowered, sentences.get(i), penalty * Math.max(0, scores[i]), index, graph);
      } else {
        rejections.accept(
            i, Decision.of(DecisionReason.REPEATS, indexByText.getOrDefault(texts.get(i), i)));
      }
    }
    return taken;
  }

  private static void lower(
      double[] scores,
      SparseVector chosen,
      double amount,
      Int2ObjectMap<Postings> index,
      SentenceGraph graph) {
    for (int k = 0; k < chosen.size(); k++) {
      Postings postings = index.get(chosen.term(k));
      for (int p = 0; p < postings.sentences().size(); p++) {
        int j = postings.sentences().getInt(p);
        if (graph.degree(j) > 0) {
          scores[j] -=
              amount * chosen.weight(k) * postings.weights().getDouble(p) / graph.degree(j);
        }
      }
    }
  }

  private static Int2ObjectMap<Postings> index(List<SparseVector> sentences) {
    Int2ObjectMap<Postings> index = new Int2ObjectOpenHashMap<>();
    for (int j = 0; j < sentences.size(); j++) {
      SparseVector sentence = sentences.get(j);
      for (int k = 0; k < sentence.size(); k++) {
        Postings postings =
            index.computeIfAbsent(
                sentence.term(k),
                term -> new Postings(new IntArrayList(2), new DoubleArrayList(2)));
        postings.sentences().add(j);
        postings.weights().add(sentence.weight(k));
      }
    }
    return index;
  }
}
