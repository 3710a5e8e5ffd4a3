package org.sensum.core.selection;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Greedy selection in rank order, as in both papers. Sentences that exceed the budget are skipped.
 */
public final class RankOrder {
  private RankOrder() {}

  public static List<ScoredSentence> selectSentences(List<ScoredSentence> ranking, Budget budget) {
    List<ScoredSentence> selection = new ArrayList<>();
    int usedCapacity = 0;
    for (ScoredSentence selected : ranking) {
      if (budget.fits(selected.sentence(), usedCapacity)) {
        selection.add(selected);
        usedCapacity += budget.getCost(selected.sentence());
      }
    }
    return selection;
  }

  /**
   * Returns the decision for each sentence of {@code ranking} that is not in {@code selection}. A
   * sentence did not fit if a lower one was selected, or if it is the next in order.
   */
  public static Map<Integer, Decision> explainRejections(
      List<ScoredSentence> ranking, List<ScoredSentence> selection) {
    Map<Integer, Decision> decisions = new HashMap<>();
    int selectedCount = 0;
    for (ScoredSentence scored : ranking) {
      if (selectedCount < selection.size() && selection.get(selectedCount).equals(scored)) {
        selectedCount++;
      } else {
        decisions.put(
            scored.sentence(),
            selectedCount < selection.size() || decisions.isEmpty() || selection.isEmpty()
                ? Decision.of(DecisionReason.DID_NOT_FIT)
                : Decision.of(DecisionReason.OUTSCORED, selection.getLast().sentence()));
      }
    }
    return decisions;
  }
}
