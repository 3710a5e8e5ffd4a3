package org.sensum.evaluation.answers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.SensumException;
import org.sensum.core.query.AnswerFeatures;
import org.sensum.core.query.AnswerModel;
import org.sensum.core.query.AssociationFeatures;
import org.sensum.core.query.NeuralRanker;
import org.sensum.core.query.QueryMatch;
import org.sensum.core.query.QueryTypeFeatures;
import org.sensum.core.query.SparseWeights;
import org.sensum.core.query.WordVectors;
import org.sensum.core.task.Task;
import org.sensum.core.trees.ArrayMath;
import org.sensum.core.trees.FeatureTable;
import org.sensum.embeddings.SentenceEncoder;
import org.sensum.embeddings.SimilarityFeatures;
import org.sensum.embeddings.TextEmbedding;
import org.sensum.engines.resources.ModelResource;
import org.sensum.evaluation.answers.RankerTrainer.LabelledList;

/** Fits an {@link AnswerModel} to tasks that have a query and {@code answers}. */
public final class AnswerTraining {
  /** The number of progress callbacks in one call of {@link #fitModel}. */
  public static final int STEP_COUNT = 4;

  private static final int FOLD_COUNT = 3;
  private static final int MIN_DOCUMENT_COUNT = 2 * FOLD_COUNT;

  /** A question with the features of its candidates. */
  private record Example(Question question, LabelledList list, AssociationFeatures associations) {}

  private record FirstStage(NeuralRanker ranker, SparseWeights associations) {}

  private final ModelResource models;
  private final int threadCount;
  private final long seed;

  /**
   * Prepares a training run.
   *
   * @param models loads the word vectors and the sentence encoder
   * @param threadCount the number of threads, which does not affect the result
   * @param seed the random seed
   */
  public AnswerTraining(ModelResource models, int threadCount, long seed) {
    this.models = models;
    this.threadCount = threadCount;
    this.seed = seed;
  }

  /**
   * Trains the answer stages.
   *
   * @param answerTasks tasks with a query and answers
   * @param broadTasks tasks whose query asks for a broad summary
   * @param base the source of the stages that the tasks cannot train: the query classifier if
   *     {@code broadTasks} is empty, and the reranker if no task is in English
   * @param onStepCompleted called {@link #STEP_COUNT} times
   * @return the trained model
   * @throws SensumException if the tasks have too few distinct documents
   */
  public AnswerModel fitModel(
      List<Task> answerTasks, List<Task> broadTasks, AnswerModel base, Runnable onStepCompleted) {
    WordVectors vectors = models.getModel(WordVectors.LOADER, WordVectors.SHIPPED);
    List<Question> questions =
        new ArrayList<>(QuestionReader.readQuestions(answerTasks, vectors, threadCount));
    questions.removeIf(question -> question.answers().isEmpty());
    long documentCount = questions.stream().mapToInt(Question::group).distinct().count();
    if (documentCount < MIN_DOCUMENT_COUNT) {
      throw new SensumException(
          "training needs tasks with \"answers\" on at least %d distinct texts, got %d"
              .formatted(MIN_DOCUMENT_COUNT, documentCount));
    }
    QuestionAugmenter augmenter = new QuestionAugmenter(vectors, seed);
    questions.addAll(
        questions.stream()
            .flatMap(question -> augmenter.createVariants(question).stream())
            .toList());
    List<Example> examples = mapInParallel(questions.stream(), AnswerTraining::createExample);
    onStepCompleted.run();
    // The last stage leaves out no fold. The others give the reranker scores of unseen documents.
    List<FirstStage> stages =
        mapInParallel(
            IntStream.rangeClosed(0, FOLD_COUNT).boxed(),
            fold ->
                fitFirstStage(
                    examples.stream()
                        .filter(example -> example.question().group() % FOLD_COUNT != fold)
                        .toList()));
    onStepCompleted.run();
    NeuralRanker reranker = fitReranker(questions, stages, vectors, base);
    onStepCompleted.run();
    SparseWeights queryClassifier =
        broadTasks.isEmpty()
            ? base.queryClassifier()
            : fitQueryClassifier(
                questions, QuestionReader.readQuestions(broadTasks, vectors, threadCount));
    onStepCompleted.run();
    return new AnswerModel(
        stages.getLast().ranker(), stages.getLast().associations(), reranker, queryClassifier);
  }

  private static Example createExample(Question question) {
    QueryMatch match = question.computeMatch();
    return new Example(
        question,
        new LabelledList(AnswerFeatures.of(match), findAnswerRows(question, match.candidates)),
        AssociationFeatures.of(match));
  }

  private FirstStage fitFirstStage(List<Example> examples) {
    NeuralRanker ranker =
        RankerTrainer.fitRanker(examples.stream().map(Example::list).toList(), seed);
    List<AssociationTrainer.Example> english =
        examples.stream()
            .filter(example -> example.question().index().hasVectors())
            .map(example ->
                new AssociationTrainer.Example(
                    example.associations(),
                    ranker.predict(example.list().table()),
                    example.list().answers(),
                    example.question().group()))
            .toList();
    return new FirstStage(ranker, AssociationTrainer.fitWeights(english, seed));
  }

  private NeuralRanker fitReranker(
      List<Question> questions, List<FirstStage> stages, WordVectors vectors, AnswerModel base) {
    Map<Integer, List<Question>> byGroup =
        questions.stream()
            .filter(question -> question.index().hasVectors())
            .collect(Collectors.groupingBy(Question::group, TreeMap::new, Collectors.toList()));
    if (byGroup.isEmpty()) {
      return base.reranker();
    }
    SentenceEncoder encoder = SentenceEncoder.load(models, SentenceEncoder.DEFAULT_MODEL_LOCATION);
    List<List<LabelledList>> lists =
        mapInParallel(
            byGroup.entrySet().stream(),
            group -> {
              FirstStage stage = stages.get(group.getKey() % FOLD_COUNT);
              AnswerModel model =
                  new AnswerModel(
                      stage.ranker(),
                      stage.associations(),
                      base.reranker(),
                      base.queryClassifier());
              Map<String, TextEmbedding> cache = new HashMap<>();
              Function<String, TextEmbedding> cachingEncoder =
                  text -> cache.computeIfAbsent(text, encoder::encode);
              return group.getValue().stream()
                  .map(question -> createRerankerList(question, model, cachingEncoder, vectors))
                  .toList();
            });
    return RankerTrainer.fitRanker(lists.stream().flatMap(List::stream).toList(), seed);
  }

  private static LabelledList createRerankerList(
      Question question,
      AnswerModel model,
      Function<String, TextEmbedding> encoder,
      WordVectors vectors) {
    QueryMatch match = question.computeMatch();
    FeatureTable all = model.scoreCandidates(match);
    float[] logProbabilities = all.getColumn(AnswerModel.LOG_PROBABILITY);
    double[] probabilities =
        ArrayMath.tabulate(logProbabilities.length, row -> Math.exp(logProbabilities[row]));
    int[] ranking = ArrayMath.argsortDescending(probabilities);
    int[] rows =
        Arrays.copyOf(
            ranking,
            AnswerModel.computeRerankedCount(
                Arrays.stream(ranking).mapToDouble(row -> probabilities[row]).toArray(),
                all.getColumn(AnswerFeatures.LEXICAL_COVERAGE)[ranking[0]]));
    FeatureTable table = new FeatureTable(rows.length);
    for (String name : all.getColumnNames()) {
      float[] column = all.getColumn(name);
      table.add(name, row -> column[rows[row]]);
    }
    int[] passages = Arrays.stream(rows).map(row -> match.candidates[row]).toArray();
    new SimilarityFeatures(encoder, question.text(), vectors)
        .addColumns(
            table,
            Arrays.stream(passages).mapToObj(question.encoderTexts()::get).map(encoder).toList());
    return new LabelledList(table, findAnswerRows(question, passages));
  }

  private SparseWeights fitQueryClassifier(List<Question> specific, List<Question> broad) {
    // Only tasks with answers have a question with a nonempty answer set.
    return QueryClassifierTrainer.fitWeights(
        mapInParallel(
            Stream.concat(specific.stream(), broad.stream()),
            question ->
                new QueryClassifierTrainer.Example(
                    QueryTypeFeatures.computeKeys(question.computeMatch()),
                    !question.answers().isEmpty())),
        seed);
  }

  private static BitSet findAnswerRows(Question question, int[] passageByRow) {
    BitSet rows = new BitSet();
    for (int row = 0; row < passageByRow.length; row++) {
      rows.set(row, question.answers().get(passageByRow[row]));
    }
    return rows;
  }

  private <T, R> List<R> mapInParallel(Stream<T> items, Function<T, R> mapper) {
    List<R> results = new ArrayList<>();
    OrderedParallelExecutor.run(items, threadCount, mapper, results::add);
    return results;
  }
}
