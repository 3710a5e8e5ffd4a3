package org.sensum.engines.select;

import static java.util.Comparator.comparingDouble;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sensum.core.ngram.BackgroundFrequencies;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.CandidateExplainer;
import org.sensum.core.selection.Decision;
import org.sensum.core.selection.ScoredSentence;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.TaskView;

/** Base class of the selectors that enforce the readability and novelty constraints. */
public abstract class AbstractCoverageSelector extends Selector {
  /**
   * Keeps the seen index cached for the next task, also in a pipeline without a NoveltyAnnotator.
   */
  @SuppressWarnings("UnusedVariable")
  private @Nullable BackgroundFrequencies latestBackground;

  /** Selects the finalists of {@code task}, and the summary among them. */
  abstract CoverageTask.Outcome solveCoverage(CoverageTask task);

  /** The result omits a lead-in that is not a candidate. */
  @Override
  protected final List<ScoredSentence> selectSentences(TaskView view, Budget budget) {
    CoverageTask task = new CoverageTask(view, budget);
    return task.keepCandidates(selectInRankOrder(task));
  }

  @Override
  final List<ScoredPassage> selectWithinBudget(TaskView view, Budget budget) {
    CoverageTask task = new CoverageTask(view, budget);
    latestBackground = task.text.input.seen();
    List<ScoredSentence> selection = selectInRankOrder(task);
    new UpdateNotices(view, task.keepCandidates(selection)).addNotices(view, budget);
    if (selection.isEmpty() && task.text.input.seen().getSentenceCount() == 0) {
      Notices.add(
          view.jcas(), "no list item fits in " + budget.describeCapacity() + " with its lead-in");
    }
    return task.toPassages(selection);
  }

  /** Selects passages without adding notices. */
  final List<ScoredPassage> selectByCoverage(CoverageTask task) {
    return task.toPassages(selectInRankOrder(task));
  }

  private List<ScoredSentence> selectInRankOrder(CoverageTask task) {
    CoverageTask.Outcome outcome = solveCoverage(task);
    if (isExplaining()) {
      Map<Integer, Decision> decisions = new HashMap<>(outcome.coverage().explainDecisions());
      CandidateExplainer explainer =
          new CandidateExplainer(
              task.text, outcome.firstStageScores(), task.budget, outcome.finalists());
      for (int sentence = 0; sentence < task.text.size(); sentence++) {
        decisions.computeIfAbsent(sentence, explainer::explainRejection);
      }
      DecisionWriter.removeDecisions(task.view.jcas());
      new DecisionWriter(task.view).putDecisions(task.passages, decisions);
    }
    // The selection order depends on the winning restart, so it does not indicate importance.
    Comparator<ScoredSentence> byNovelty =
        Comparator.comparing(selected ->
            selected.sentence() < task.text.size()
                ? task.text.input.sentences().get(selected.sentence()).novelty()
                : Novelty.SEEN);
    return outcome.selection().stream()
        .sorted(byNovelty.thenComparing(comparingDouble(ScoredSentence::score).reversed()))
        .toList();
  }
}
