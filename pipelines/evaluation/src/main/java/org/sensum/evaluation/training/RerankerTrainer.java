package org.sensum.evaluation.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceManager;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ranking.LinguisticFeatures;
import org.sensum.core.ranking.SentenceRegressionTarget;
import org.sensum.core.trees.GradientBoostedTrees;
import org.sensum.engines.cas.RankingInputReader;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.fusion.FusionScorer;
import org.sensum.engines.fusion.LinguisticFeatureReader;
import org.sensum.engines.resources.ModelResource;
import org.sensum.runner.Pipeline;
import org.sensum.type.SentenceScore;

/**
 * Trains the reranker on the residuals of an out-of-fold first stage. It runs {@code aggregate}
 * itself, so the features are those of inference, and include every score that its engines write.
 */
record RerankerTrainer(
    AnalysisEngineDescription aggregate, ResourceManager resources, int threads, long seed) {
  /** The location from which {@code aggregate} must read its ranking model. */
  static final String MODEL_LOCATION = "memory:model";

  private static final Boosting BOOSTING = new Boosting(80, 4, 0.04, 200);
  private static final Set<String> NON_FEATURE_SCORES =
      Set.of(
          Scores.FIRST_PASS, Scores.FUSED, Scores.SOCIAL_CONTEXT, Scores.ANSWER, Scores.SIMILARITY);

  /** Row weights are scaled by {@code min(1, MAX_EFFECTIVE_FINALISTS / finalistCount)}. */
  private static final double MAX_EFFECTIVE_FINALISTS = 12;

  /** The size of the sample that is tagged and parsed, which takes most of the time. */
  private static final long MAX_WORD_COUNT = 3_000_000;

  GradientBoostedTrees fit(
      List<Example> examples, NgramModelTrainer trainer, Consumer<String> onStepCompleted) {
    List<Example> english =
        examples.stream().filter(example -> example.input().language().isEnglish()).toList();
    List<Example> sampled =
        Examples.sampleSets(english, MAX_WORD_COUNT, seed).stream()
            .flatMap(sample -> sample.examples().stream())
            .toList();
    List<Rows> rows = new ArrayList<>();
    for (int fold = 0; fold < Example.FOLD_COUNT; fold++) {
      int heldOut = fold;
      ModelResource.of(resources).putModel(MODEL_LOCATION, trainer.getOutOfFoldModel(fold));
      try (Pipeline pipeline = Pipeline.of(aggregate, resources)) {
        OrderedParallelExecutor.run(
            sampled.stream().filter(example -> example.getFold() == heldOut),
            threads,
            example -> pipeline.process(example.task(), jcas -> createRows(example, jcas)),
            rows::add);
      }
      onStepCompleted.accept(
          "computed the reranker features of fold %d of %d"
              .formatted(fold + 1, Example.FOLD_COUNT));
    }
    return BOOSTING.fit(Rows.concatenate(rows), threads, seed);
  }

  /** Residuals are centered per task, because only the order within a task matters. */
  private Rows createRows(Example example, JCas jcas) {
    TaskView view = TaskView.of(jcas);
    double[] firstStage = Scores.getRequiredValues(view, Scores.FIRST_PASS);
    List<LinguisticFeatures> finalists = LinguisticFeatureReader.readFinalists(view);
    List<String> scoreNames =
        jcas.select(SentenceScore.class)
            .map(SentenceScore::getName)
            .distinct()
            .filter(name -> !NON_FEATURE_SCORES.contains(name))
            .toList();
    StemmedText text = RankingInputReader.readStemmedText(view);
    double[] targets =
        SentenceRegressionTarget.of(text, text.computeReferenceFractions(example.references()));
    double[] residuals =
        finalists.stream()
            .mapToDouble(finalist -> targets[finalist.sentence()] - firstStage[finalist.sentence()])
            .toArray();
    double meanResidual = Arrays.stream(residuals).average().orElse(0);
    return Rows.sampleTable(
        FusionScorer.computeFeatures(view, finalists, scoreNames, Set.of()),
        row -> residuals[row] - meanResidual,
        example.weight() * Math.min(1, MAX_EFFECTIVE_FINALISTS / residuals.length),
        _ -> 1,
        new Random(seed));
  }
}
