package org.sensum.evaluation.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.resource.ResourceManager;
import org.jspecify.annotations.Nullable;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.SensumException;
import org.sensum.core.ngram.RankingInput;
import org.sensum.core.query.AnswerModel;
import org.sensum.core.ranking.RankingModel;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.RankingInputReader;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.resources.ModelResource;
import org.sensum.evaluation.TaskSet;
import org.sensum.evaluation.answers.AnswerTraining;
import org.sensum.evaluation.training.Examples.SegmentedTask;
import org.sensum.io.read.ReadOptions;
import org.sensum.runner.Descriptors;
import org.sensum.runner.Parameters;
import org.sensum.runner.Pipeline;

/**
 * Fits the ranking model of {@code fusion} and {@code quick} to tasks with references or answers.
 */
public final class Training {
  private static final int MIN_GROUP_COUNT = 2 * Example.FOLD_COUNT;

  /**
   * The result of training.
   *
   * @param model the trained model
   * @param taskCount the number of tasks that it was fitted to
   */
  public record Fitted(RankingModel model, int taskCount) {}

  private final @Nullable RerankerTrainer rerankerTrainer;
  private final ModelResource models;
  private final int threads;
  private final long seed;

  /**
   * Prepares a training run.
   *
   * @param aggregate {@code fusion}, or an aggregate that adds scorers to it. Every score that it
   *     writes becomes a reranker feature. Its parameter {@code model} is overwritten, and the
   *     engines that the reranker does not depend on are removed from its flow.
   * @param resources resolves the classes and models of {@code aggregate}
   * @param threads the number of threads, which does not affect the result
   * @param seed the random seed
   * @throws SensumException if {@code aggregate} has no parameter {@code model}
   */
  public Training(
      AnalysisEngineDescription aggregate, ResourceManager resources, int threads, long seed) {
    Parameters parameters = Parameters.of(aggregate);
    if (!parameters.isDeclared("", "model")) {
      throw new SensumException(
          "aggregate '%s' must declare a parameter 'model' that overrides the ranking model's location"
              .formatted(aggregate.getMetaData().getName()));
    }
    parameters.set("model", RerankerTrainer.MODEL_LOCATION);
    ScoringFlow.truncateFlow(aggregate);
    rerankerTrainer = new RerankerTrainer(aggregate, resources, threads, seed);
    models = ModelResource.of(resources);
    this.threads = threads;
    this.seed = seed;
  }

  /**
   * Prepares a training run without a reranker, whose model is complete only for {@code quick}.
   *
   * @param threads the number of threads, which does not affect the result
   * @param seed the random seed
   */
  public Training(int threads, long seed) {
    rerankerTrainer = null;
    models = new ModelResource();
    this.threads = threads;
    this.seed = seed;
  }

  /**
   * {@return the greatest number of progress callbacks in one call of {@link #fit}}
   *
   * @param sets the training sets
   */
  public static int countSteps(List<TaskSet> sets) {
    return sets.size()
        + AnswerTraining.STEP_COUNT
        + NgramModelTrainer.STEP_COUNT
        + 1
        + Example.FOLD_COUNT;
  }

  /**
   * Trains a model. Tasks with answers train its answer stages, and other tasks with references its
   * summary stages. Stages without tasks are copied from the shipped model. The result is
   * deterministic for the same sets and seed.
   *
   * @param sets the training sets; tasks with neither answers nor references are skipped
   * @param answersOnly whether to copy the summary stages in any case, and to use the queries of
   *     tasks without answers only as examples of broad queries
   * @param onStepCompleted receives a description of each completed step, on the caller's thread
   * @return the model and the number of tasks used
   * @throws SensumException if an input fails, or there are too few usable tasks
   */
  public Fitted fit(List<TaskSet> sets, boolean answersOnly, Consumer<String> onStepCompleted) {
    List<Task> answerTasks = new ArrayList<>();
    List<Task> broadTasks = new ArrayList<>();
    List<List<SegmentedTask>> segmentedSets = new ArrayList<>();
    try (Pipeline segmenter = Pipeline.of(Descriptors.readByName("org.sensum.parts.sentences"))) {
      for (TaskSet set : sets) {
        List<Task> tasks = set.readTasks(ReadOptions.DEFAULT, threads);
        List<Task> questions = tasks.stream().filter(Training::isQuestion).toList();
        List<Task> others = tasks.stream().filter(task -> !isQuestion(task)).toList();
        answerTasks.addAll(questions);
        others.stream()
            .filter(task -> task.query() != null && !task.references().isEmpty())
            .forEach(broadTasks::add);
        List<SegmentedTask> segmented =
            answersOnly ? List.of() : segmentTasks(set, others, segmenter);
        if (!segmented.isEmpty()) {
          segmentedSets.add(segmented);
        } else if (questions.isEmpty() && !answersOnly) {
          throw new SensumException(
              "no task in %s has \"references\" and text".formatted(set.name()));
        }
        onStepCompleted.accept("read " + set.name());
      }
    }
    RankingModel shipped = models.getModel(RankingModel.LOADER, RankingModel.SHIPPED);
    AnswerModel answerModel = Objects.requireNonNull(shipped.answerModel());
    if (answersOnly || !answerTasks.isEmpty()) {
      answerModel =
          new AnswerTraining(models, threads, seed)
              .fitModel(
                  answerTasks,
                  broadTasks,
                  answerModel,
                  () -> onStepCompleted.accept("completed a step of the answer stages"));
    }
    RankingModel model =
        segmentedSets.isEmpty() ? shipped : fitSummaryStages(segmentedSets, onStepCompleted);
    return new Fitted(
        model.withAnswerModel(answerModel),
        answerTasks.size() + segmentedSets.stream().mapToInt(List::size).sum());
  }

  private static boolean isQuestion(Task task) {
    return task.query() != null && !task.answers().isEmpty();
  }

  private RankingModel fitSummaryStages(
      List<List<SegmentedTask>> segmentedSets, Consumer<String> onStepCompleted) {
    List<Example> examples = Examples.of(segmentedSets, seed);
    long groupCount = examples.stream().mapToInt(Example::group).distinct().count();
    if (groupCount < MIN_GROUP_COUNT) {
      throw new SensumException(
          "training needs at least %d tasks with references and distinct texts, got %d"
              .formatted(MIN_GROUP_COUNT, groupCount));
    }
    NgramModelTrainer trainer = new NgramModelTrainer(examples, threads, seed, onStepCompleted);
    RankingModel model = new SelectionTrainer(trainer, threads, seed).fitWeights(examples);
    onStepCompleted.accept("fitted the selector");
    return rerankerTrainer == null
        ? model
        : model.withReranker(rerankerTrainer.fit(examples, trainer, onStepCompleted));
  }

  private List<SegmentedTask> segmentTasks(TaskSet set, List<Task> inputs, Pipeline segmenter) {
    List<SegmentedTask> tasks = new ArrayList<>();
    OrderedParallelExecutor.run(
        inputs.stream()
            .map(task ->
                task.withReferences(
                    task.references().stream().filter(text -> !text.isBlank()).toList()))
            .filter(task -> !task.references().isEmpty()),
        threads,
        task -> segmentTask(set.applyLimit(task), segmenter),
        tasks::add);
    tasks.removeIf(task -> task.input().sentences().isEmpty());

    return tasks;
  }

  private static SegmentedTask segmentTask(Task task, Pipeline segmenter) {
    try {
      RankingInput input =
          segmenter.process(task, jcas -> RankingInputReader.readInput(TaskView.of(jcas)));
      return new SegmentedTask(task, input, input.analyzeTerms());
    } catch (SensumException e) {
      throw new SensumException(task.id() + ": " + SensumException.findMessage(e), e);
    }
  }
}
