package org.sensum.evaluation.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ranking.FirstStageRanker;
import org.sensum.core.ranking.RankingModel;
import org.sensum.core.ranking.SelectionWeights;
import org.sensum.core.ranking.WeightedCoverageSelection;
import org.sensum.core.readability.ContextAnalyzer;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.CandidateSelection;
import org.sensum.core.task.Limit;

/**
 * Fits the selector's weights to ROUGE, for limits in words and in sentences. Each task is used for
 * both: its limit is converted by the mean length of its finalists.
 */
record SelectionTrainer(NgramModelTrainer stages, int threads, long seed) {
  /** The size of the sample, which is held in memory in encoded form. */
  private static final long MAX_WORD_COUNT = 7_000_000;

  /** Returns the model of {@link #stages} with fitted selection weights. */
  RankingModel fitWeights(List<Example> examples) {
    List<ToDoubleFunction<SelectionWeights>> wordObjectives = new ArrayList<>();
    List<ToDoubleFunction<SelectionWeights>> sentenceObjectives = new ArrayList<>();
    // A synthetic query has a reference of one line, which is much shorter than the limit.
    List<Example> original = examples.stream().filter(example -> !example.isSynthetic()).toList();
    for (Examples.Sample sample : Examples.sampleSets(original, MAX_WORD_COUNT, seed)) {
      List<TaskObjectives> tasks = new ArrayList<>();
      OrderedParallelExecutor.run(
          sample.examples().stream(), threads, this::createObjectives, tasks::add);
      wordObjectives.addAll(normalizeSet(tasks, TaskObjectives::byWords, sample.setWeight()));
      sentenceObjectives.addAll(
          normalizeSet(tasks, TaskObjectives::bySentences, sample.setWeight()));
    }
    return stages
        .getModel()
        .withSelectionWeights(
            SelectionTuner.fitWeights(wordObjectives, false, threads),
            SelectionTuner.fitWeights(sentenceObjectives, true, threads));
  }

  private record TaskObjectives(
      ToDoubleFunction<SelectionWeights> byWords, ToDoubleFunction<SelectionWeights> bySentences) {}

  /**
   * Scales a set's objectives to the sum {@code setWeight}, so that relative gains are compared.
   */
  private static List<ToDoubleFunction<SelectionWeights>> normalizeSet(
      List<TaskObjectives> tasks,
      Function<TaskObjectives, ToDoubleFunction<SelectionWeights>> accessor,
      double setWeight) {
    List<ToDoubleFunction<SelectionWeights>> objectives = tasks.stream().map(accessor).toList();
    double sum =
        objectives.stream().mapToDouble(task -> task.applyAsDouble(SelectionWeights.DEFAULT)).sum();
    double scale = sum > 0 ? setWeight / sum : 0;
    return objectives.stream()
        .<ToDoubleFunction<SelectionWeights>>map(
            task -> weights -> scale * task.applyAsDouble(weights))
        .toList();
  }

  private TaskObjectives createObjectives(Example example) {
    StemmedText text = example.encodeText();
    RankingModel model = stages.getOutOfFoldModel(example.getFold());
    double[] scores = FirstStageRanker.computeScores(text, model);
    Budget budget = example.createBudget(text);
    List<Candidate> finalists =
        new ContextAnalyzer(text, Map.of(), Map.of())
            .addConstraints(CandidateSelection.selectCandidates(text, scores, budget));
    if (finalists.isEmpty()) {
      return new TaskObjectives(_ -> 0, _ -> 0);
    }
    WeightedCoverageSelection selection =
        new WeightedCoverageSelection(text, model, finalists, scores);
    ReferenceOverlap overlap = new ReferenceOverlap(text, example.references());
    Function<Budget, ToDoubleFunction<SelectionWeights>> objective =
        limit -> weights -> overlap.computeScore(selection.solve(weights, limit).getSelection());
    double meanLength =
        finalists.stream()
            .mapToInt(candidate -> text.wordCounts[candidate.sentence()])
            .average()
            .orElseThrow();
    if (budget.getUnit() == Limit.Unit.SENTENCES) {
      Limit words = Limit.words((int) Math.max(1, budget.getCapacity() * meanLength));
      return new TaskObjectives(
          objective.apply(Budget.of(words, text.wordCounts)), objective.apply(budget));
    }
    double meanCost =
        finalists.stream()
            .mapToInt(candidate -> budget.getCost(candidate.sentence()))
            .average()
            .orElseThrow();
    Limit sentences = Limit.sentences((int) Math.max(1, budget.getCapacity() / meanCost + 0.5));
    return new TaskObjectives(
        objective.apply(budget), objective.apply(Budget.of(sentences, text.wordCounts)));
  }
}
