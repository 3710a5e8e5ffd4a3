package org.sensum.evaluation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.SensumException;
import org.sensum.core.selection.Budget;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Result;
import org.sensum.core.task.Task;
import org.sensum.core.text.Language;
import org.sensum.core.text.LanguageDetector;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.resources.ModelResource;
import org.sensum.evaluation.SetScores.SummaryScores;
import org.sensum.evaluation.SystemOutput.Failed;
import org.sensum.evaluation.SystemOutput.Span;
import org.sensum.evaluation.SystemOutput.Summary;
import org.sensum.evaluation.rouge.Oracle;
import org.sensum.evaluation.rouge.Rouge;
import org.sensum.io.read.ReadOptions;
import org.sensum.runner.Method;
import org.sensum.runner.Summarizer;

/**
 * Scores systems on sets of tasks. Each method runs in its own {@link Summarizer}, exactly as it
 * does outside an evaluation, so no method can affect the scores of another.
 *
 * @param builderFactory returns a new builder for a method, with the settings common to all systems
 * @param readOptions how the inputs are read
 * @param threadCount the number of tasks that are processed concurrently
 * @param seed the seed for clustering bookmarks; null for the default
 * @param noticeListener receives the report on each set's bookmarks
 */
public record Evaluator(
    Function<Method, Summarizer.Builder> builderFactory,
    ReadOptions readOptions,
    int threadCount,
    @Nullable Long seed,
    Consumer<String> noticeListener) {

  /** All pipelines of one evaluator share their models, so each model is loaded once. */
  public Evaluator {
    ModelResource models = new ModelResource();
    builderFactory = builderFactory.andThen(builder -> builder.sharedModels(models));
  }

  private record LoadedSet(TaskSet set, List<Task> allTasks, List<Task> scoredTasks) {}

  private record TaskOutcome(SummaryScores scores, List<Failure> failures) {}

  /**
   * Reads all sets, then scores every task that has references or answers.
   *
   * @param sets the sets to evaluate
   * @param systems the systems to score; the first is the baseline
   * @return the scores of each set
   * @throws SensumException before any task is summarized, if an input cannot be read, a set has no
   *     task to score, or a parameter is unknown
   */
  public List<SetScores> evaluate(List<TaskSet> sets, List<? extends EvaluatedSystem> systems) {
    Set<String> names = new HashSet<>();
    for (EvaluatedSystem system : systems) {
      if (!names.add(system.name())) {
        throw new SensumException(
            "duplicate system name '%s' in --method, --sweep or --summaries"
                .formatted(system.name()));
      }
      if (system instanceof MethodVariant variant) {
        // Validates the parameter values without loading a model.
        var _ = createBuilder(variant).description();
      }
    }
    List<LoadedSet> loadedSets = sets.stream().map(this::loadSet).toList();
    return loadedSets.stream().map(loaded -> scoreSet(loaded, systems)).toList();
  }

  private LoadedSet loadSet(TaskSet set) {
    List<Task> allTasks = set.readTasks(readOptions, threadCount);
    allTasks.forEach(AnswerRecall::validateAnswers);
    List<Task> scoredTasks =
        allTasks.stream()
            .filter(task -> !task.references().isEmpty() || !task.answers().isEmpty())
            .map(set::applyLimit)
            .toList();
    if (scoredTasks.isEmpty()) {
      throw new SensumException(
          "no task in " + set.name() + " has \"references\" or \"answers\" to score against");
    }
    return new LoadedSet(set, allTasks, scoredTasks);
  }

  private SetScores scoreSet(LoadedSet loaded, List<? extends EvaluatedSystem> systems) {
    List<Task> tasks = loaded.scoredTasks();
    LinkedHashMap<String, List<SummaryScores>> scoresBySystem = new LinkedHashMap<>();
    List<Failure> failures = new ArrayList<>();
    SocialModelCache socialModels =
        new SocialModelCache(loaded.set().bookmarks(), loaded.allTasks(), this);
    for (EvaluatedSystem system : systems) {
      List<TaskOutcome> outcomes =
          switch (system) {
            case ExternalSummaries summaries -> scoreTasks(tasks, system, summaries::getOutput);
            case MethodVariant variant -> {
              Summarizer.Builder builder = createBuilder(variant);
              Optional.ofNullable(socialModels.getModel(variant))
                  .ifPresent(builder::inMemorySocialModel);
              try (Summarizer summarizer = builder.build()) {
                yield scoreTasks(tasks, system, task -> summarizeTask(task, variant, summarizer));
              }
            }
          };
      scoresBySystem.put(system.name(), outcomes.stream().map(TaskOutcome::scores).toList());
      outcomes.forEach(outcome -> failures.addAll(outcome.failures()));
    }
    int contextTaskCount = loaded.allTasks().size() - tasks.size();
    return new SetScores(loaded.set(), scoresBySystem, contextTaskCount, failures);
  }

  private Summarizer.Builder createBuilder(MethodVariant variant) {
    Summarizer.Builder builder = builderFactory.apply(variant.method());
    if (variant.model() != null) {
      builder.model(variant.model());
    }
    variant.settings().entrySet().stream()
        .filter(setting -> !SocialModelCache.isSocialModelParameter(setting.getKey()))
        .forEach(setting -> builder.set(setting.getKey(), setting.getValue()));
    return builder;
  }

  private List<TaskOutcome> scoreTasks(
      List<Task> tasks, EvaluatedSystem system, Function<Task, SystemOutput> getOutput) {
    List<TaskOutcome> outcomes = new ArrayList<>();
    OrderedParallelExecutor.run(
        tasks.stream(),
        threadCount,
        task ->
            switch (getOutput.apply(task)) {
              case Summary summary -> new TaskOutcome(scoreSummary(task, summary), List.of());
              case Failed(String message) ->
                  new TaskOutcome(
                      scoreSummary(task, new Summary("", List.of())),
                      List.of(new Failure(task.id(), system.name() + ": " + message)));
            },
        outcomes::add);
    return outcomes;
  }

  private static SystemOutput summarizeTask(
      Task task, MethodVariant variant, Summarizer summarizer) {
    try {
      if (variant.isOracle()) {
        return summarizer.process(task, jcas -> selectOracleSummary(jcas, task));
      }
      Result result = summarizer.summarize(task);
      return new Summary(
          result.text(),
          result.sentences().stream().map(each -> new Span(each.begin(), each.end())).toList());
    } catch (SensumException e) {
      return new Failed(SensumException.findMessage(e));
    }
  }

  private static SummaryScores scoreSummary(Task task, Summary summary) {
    Map<ScoreKey, Double> values = new HashMap<>();
    if (!task.references().isEmpty()) {
      createRouge(task)
          .score(summary.text())
          .forEach((metric, score) -> {
            for (Measure measure : Measure.values()) {
              values.put(ScoreKey.of(metric, measure), 100 * measure.getValue(score));
            }
          });
    }
    if (!task.answers().isEmpty()) {
      values.put(ScoreKey.ANSWER_RECALL, 100 * AnswerRecall.score(task, summary));
    }
    Limit limit = requireNonNull(task.limit());
    int wordCount = Whitespace.countWords(summary.text());
    boolean exceedsLimit = limit.unit() == Limit.Unit.WORDS && wordCount > limit.amount();
    return new SummaryScores(wordCount, exceedsLimit, values);
  }

  private static Summary selectOracleSummary(JCas jcas, Task task) {
    List<String> sentences = TaskView.of(jcas).candidates().stream().map(Passage::text).toList();
    int[] wordCounts = sentences.stream().mapToInt(Whitespace::countWords).toArray();
    Budget budget = Budget.of(requireNonNull(task.limit()), wordCounts);
    List<Integer> indexes = Oracle.selectSentences(sentences, budget, createRouge(task));
    return new Summary(indexes.stream().map(sentences::get).collect(joining("\n")), null);
  }

  private static Rouge createRouge(Task task) {
    // A task with documents in several languages has none of its own.
    String language =
        Objects.requireNonNullElseGet(
            task.language(),
            () -> LanguageDetector.detectLanguage(String.join(" ", task.references()), "en"));
    return new Rouge(task.references(), Language.of(language));
  }
}
