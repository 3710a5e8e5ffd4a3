package org.sensum.evaluation.training;

import java.util.List;
import java.util.Objects;
import org.sensum.core.ngram.RankingInput;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ngram.TermSequences;
import org.sensum.core.ranking.SentenceRegressionTarget;
import org.sensum.core.selection.Budget;
import org.sensum.core.task.Task;

/**
 * A training example.
 *
 * @param input the task's sentences, possibly with a synthetic query or without titles
 * @param terms the analyzed sentences of {@code input}
 * @param setIndex the index of the task's set
 * @param isSynthetic whether the query and the reference are derived from another example
 * @param group an ID shared by tasks with a common document, which assigns them to the same fold
 * @param weight the sample weight
 */
record Example(
    Task task,
    RankingInput input,
    TermSequences terms,
    List<String> references,
    int setIndex,
    boolean isSynthetic,
    int group,
    double weight) {
  static final int FOLD_COUNT = 3;

  /**
   * The encoded example. It is recomputed on demand, because it needs much more memory.
   *
   * @param referenceFractions by n-gram, the fraction of the references that contain it
   * @param targets by sentence, the regression target
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Labelled(StemmedText text, double[] referenceFractions, double[] targets) {}

  int getFold() {
    return group % FOLD_COUNT;
  }

  StemmedText encodeText() {
    return new StemmedText(input, terms);
  }

  Budget createBudget(StemmedText text) {
    return Budget.of(
        Objects.requireNonNull(task.limit()),
        text.wordCounts,
        i -> input.sentences().get(i).text());
  }

  Labelled computeLabels() {
    StemmedText text = encodeText();
    double[] referenceFractions = text.computeReferenceFractions(references);
    return new Labelled(
        text, referenceFractions, SentenceRegressionTarget.of(text, referenceFractions));
  }
}
