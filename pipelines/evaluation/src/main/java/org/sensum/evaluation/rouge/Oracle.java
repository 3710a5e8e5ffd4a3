package org.sensum.evaluation.rouge;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.sensum.core.selection.Budget;

/**
 * Selects sentences greedily by ROUGE-2 F1 against the references. Its score is a lower bound on
 * that of the optimal extract.
 */
public final class Oracle {
  /** The search is limited to the sentences with the highest individual scores. */
  private static final int MAX_CANDIDATE_COUNT = 200;

  private Oracle() {}

  /**
   * {@return the indexes of the selected sentences, ascending}
   *
   * @param sentences the candidate sentences
   * @param budget the length limit
   * @param rouge the scorer for the references
   */
  public static List<Integer> selectSentences(List<String> sentences, Budget budget, Rouge rouge) {
    int[][] tokenIds = sentences.stream().map(rouge::encodeTokens).toArray(int[][]::new);
    double[] individualScores =
        Arrays.stream(tokenIds).mapToDouble(line -> computeF1(new int[][] {line}, rouge)).toArray();
    List<Integer> candidates =
        IntStream.range(0, tokenIds.length)
            .filter(i -> individualScores[i] > 0 && budget.fits(i, 0))
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -individualScores[i]))
            .limit(MAX_CANDIDATE_COUNT)
            .toList();
    SortedSet<Integer> selected = new TreeSet<>();
    int totalCost = 0;
    double bestScore = 0;
    while (true) {
      int best = -1;
      for (int sentence : candidates) {
        if (budget.fits(sentence, totalCost) && selected.add(sentence)) {
          double score =
              computeF1(selected.stream().map(i -> tokenIds[i]).toArray(int[][]::new), rouge);
          selected.remove(sentence);
          if (score > bestScore) {
            bestScore = score;
            best = sentence;
          }
        }
      }
      if (best < 0) {
        return List.copyOf(selected);
      }
      selected.add(best);
      totalCost += budget.getCost(best);
    }
  }

  private static double computeF1(int[][] summary, Rouge rouge) {
    return rouge.score(summary, Metric.ROUGE_2).f1();
  }
}
