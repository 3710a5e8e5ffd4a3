package org.sensum.evaluation.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ranking.FirstStageRanker;
import org.sensum.core.ranking.Lexicon;
import org.sensum.core.ranking.NgramFeatures;
import org.sensum.core.ranking.RankingModel;
import org.sensum.core.ranking.SentenceFeatures;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.CandidateSelection;
import org.sensum.core.trees.Ensemble;
import org.sensum.core.trees.FeatureTable;
import org.sensum.evaluation.training.PerceptronTrainer.Settings;

/**
 * Trains the lexicon, the first stage and the n-gram classifier. Each step uses out-of-fold
 * predictions of the previous steps, so that its inputs are distributed as on unseen text.
 */
final class NgramModelTrainer {
  /** The number of progress callbacks. */
  static final int STEP_COUNT = 5;

  private static final Settings FIRST_STAGE = new Settings(false, 64, 10);
  private static final Settings OUT_OF_FOLD_FIRST_STAGE = new Settings(false, 64, 4);
  private static final Settings NGRAM_CLASSIFIER = new Settings(true, 48, 6);
  private static final double SENTENCES_PER_TASK = 60;
  private static final double NGRAMS_PER_TASK = 400;

  private final List<Example> examples;
  private final int threads;
  private final long seed;

  /** The result of {@link #fitFolds}. */
  private final List<RankingModel> models;

  NgramModelTrainer(
      List<Example> examples, int threads, long seed, Consumer<String> onStepCompleted) {
    this.examples = examples;
    this.threads = threads;
    this.seed = seed;
    List<Lexicon> lexicons = fitLexicons();
    onStepCompleted.accept("fitted the lexicon");
    List<Ensemble> firstStages = fitFirstStages(lexicons, onStepCompleted);
    onStepCompleted.accept("fitted the first stage");
    List<RankingModel> firstStageModels = createModels(lexicons, firstStages, Ensemble.EMPTY);
    Rows rows =
        Rows.concatenate(
            createRows(
                example -> createNgramRows(example, firstStageModels.get(example.getFold()))));
    onStepCompleted.accept("computed the n-gram features");
    models =
        createModels(
            lexicons,
            firstStages,
            Ensemble.of(PerceptronTrainer.fitPerceptron(rows, NGRAM_CLASSIFIER, seed)));
    onStepCompleted.accept("fitted the n-gram classifier");
  }

  /** Returns the model, with an empty reranker and default selection weights. */
  RankingModel getModel() {
    return models.getLast();
  }

  /** Returns a model whose lexicon and first stage were trained without {@code fold}. */
  RankingModel getOutOfFoldModel(int fold) {
    return models.get(fold);
  }

  private static List<RankingModel> createModels(
      List<Lexicon> lexicons, List<Ensemble> firstStages, Ensemble ngramClassifier) {
    return IntStream.range(0, lexicons.size())
        .mapToObj(
            fold -> RankingModel.of(lexicons.get(fold), firstStages.get(fold), ngramClassifier))
        .toList();
  }

  private List<Lexicon> fitLexicons() {
    LexiconTrainer trainer = new LexiconTrainer(examples, threads);
    return fitFolds(heldOut -> trainer.fit(example -> example.getFold() != heldOut, seed));
  }

  private List<Ensemble> fitFirstStages(List<Lexicon> lexicons, Consumer<String> onStepCompleted) {
    List<Rows> rows =
        createRows(example -> createSentenceRows(example, lexicons.get(example.getFold())));
    onStepCompleted.accept("computed the sentence features");
    return fitFolds(heldOut -> {
      List<Rows> included =
          IntStream.range(0, rows.size())
              .filter(i -> examples.get(i).getFold() != heldOut)
              .mapToObj(rows::get)
              .toList();
      Settings settings = heldOut < Example.FOLD_COUNT ? OUT_OF_FOLD_FIRST_STAGE : FIRST_STAGE;
      return Ensemble.of(
          PerceptronTrainer.fitPerceptron(Rows.concatenate(included), settings, seed));
    });
  }

  /** Returns one result without each fold, and then one from all the examples. */
  private <T> List<T> fitFolds(Function<Integer, T> fitWithoutFold) {
    List<T> results = new ArrayList<>();
    // The fit to all the examples is the longest, so it starts first.
    OrderedParallelExecutor.run(
        IntStream.rangeClosed(0, Example.FOLD_COUNT).boxed().toList().reversed().stream(),
        threads,
        fitWithoutFold,
        results::addFirst);
    return results;
  }

  /** Samples sentences with a probability that increases with their target. */
  private Rows createSentenceRows(Example example, Lexicon lexicon) {
    Example.Labelled labelled = example.computeLabels();
    StemmedText text = labelled.text();
    FeatureTable table = SentenceFeatures.of(text, lexicon.lookUpEntries(text));
    double[] targets = labelled.targets();
    double taskScale = Math.min(1, SENTENCES_PER_TASK / text.size());
    double samplingRate = taskScale * Math.max(1, example.weight());
    return Rows.sampleTable(
        table,
        i -> targets[i],
        example.weight() * taskScale,
        i -> samplingRate * (0.5 + 1.5 * Math.max(0, targets[i])),
        createRandom(example));
  }

  private Rows createNgramRows(Example example, RankingModel outOfFoldModel) {
    Example.Labelled labelled = example.computeLabels();
    StemmedText text = labelled.text();

    double[] scores = FirstStageRanker.computeScores(text, outOfFoldModel);
    Budget budget = example.createBudget(text);
    int[] ngrams =
        CandidateSelection.collectNgrams(
            text, CandidateSelection.selectCandidates(text, scores, budget));
    FeatureTable table = NgramFeatures.of(text, outOfFoldModel.lexicon(), scores, ngrams);
    double taskScale = Math.min(1, NGRAMS_PER_TASK / ngrams.length);
    double[] referenceFractions = labelled.referenceFractions();
    double samplingRate = taskScale * Math.max(1, example.weight());
    return Rows.sampleTable(
        table,
        row -> referenceFractions[ngrams[row]],
        example.weight() * taskScale,
        row -> samplingRate * (referenceFractions[ngrams[row]] > 0 ? 1 : 0.25),
        createRandom(example));
  }

  private Random createRandom(Example example) {
    return new Random(seed + example.references().hashCode());
  }

  private List<Rows> createRows(Function<Example, Rows> rowFactory) {
    List<Rows> rows = new ArrayList<>();
    OrderedParallelExecutor.run(examples.stream(), threads, rowFactory, rows::add);
    return rows;
  }
}
