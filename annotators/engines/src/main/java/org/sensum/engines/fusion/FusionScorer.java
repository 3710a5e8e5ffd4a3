package org.sensum.engines.fusion;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.ranking.FinalistFeatures;
import org.sensum.core.ranking.LinguisticFeatures;
import org.sensum.core.ranking.RankingModel;
import org.sensum.core.trees.ArrayMath;
import org.sensum.core.trees.FeatureTable;
import org.sensum.engines.cas.Passage.Role;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.resources.ModelResource;
import org.sensum.type.FusedScore;

/**
 * The reranker of fusion. It adds a learned residual to the first-stage score of each finalist, and
 * writes the result as the score "fused". Its features are entities, syntax and the named scores
 * that the model was trained with.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS",
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency",
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.Compactness",
      "org.sensum.type.Finalist",
      "org.sensum.type.FinalistLimit",
      "org.sensum.type.NominalDependencyCount",
      "org.sensum.type.QueryAnalysis",
      "org.sensum.type.ReaderTerm",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SenseRelevance",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceParaphrase",
      "org.sensum.type.SentenceScore"
    },
    outputs = {
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.DocumentRevision",
      "org.sensum.type.FusedScore",
      "org.sensum.type.Notice",
      "org.sensum.type.SentenceNovelty"
    })
public class FusionScorer extends JCasAnnotator_ImplBase {

  /**
   * The ranking model: the path or file URL of a model from "sensum train", or a "classpath:"
   * location.
   */
  public static final String PARAM_MODEL_LOCATION = "modelLocation";

  @ConfigurationParameter(name = PARAM_MODEL_LOCATION, defaultValue = RankingModel.SHIPPED)
  private String modelLocation;

  /** The weight of the standardized socialContext score. */
  public static final String PARAM_SOCIAL_WEIGHT = "socialWeight";

  @ConfigurationParameter(name = PARAM_SOCIAL_WEIGHT, defaultValue = "0.05")
  private float socialWeight;

  /**
   * The names of scores to treat as 0, for ablation: socialContext, or any score that the model
   * uses.
   */
  public static final String PARAM_IGNORED_SCORES = "ignoredScores";

  @ConfigurationParameter(name = PARAM_IGNORED_SCORES, mandatory = false)
  private @Nullable List<String> ignoredScores;

  private RankingModel model;
  private List<String> scoreNames;
  private Set<String> ignored;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    model = ModelResource.of(context).getModel(RankingModel.LOADER, modelLocation);
    scoreNames = FinalistFeatures.getScoreNames(model.reranker().getFeatureNames());
    ignored = ignoredScores == null ? Set.of() : Set.copyOf(ignoredScores);
    Set<String> validNames = new TreeSet<>(scoreNames);
    validNames.addAll(FinalistFeatures.BUILT_IN_SCORES);
    validNames.add(Scores.SOCIAL_CONTEXT);
    if (!validNames.containsAll(ignored)) {
      throw new SensumException(
          "ignoredScores must be a subset of %s, got %s".formatted(validNames, ignoredScores));
    }
  }

  @Override
  public void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    Scores.remove(jcas, Scores.FUSED);
    double[] firstStage = Scores.getRequiredValues(view, Scores.FIRST_PASS);
    List<LinguisticFeatures> finalists = LinguisticFeatureReader.readFinalists(view);
    double[] residuals =
        model.reranker().predict(computeFeatures(view, finalists, scoreNames, ignored));
    // No training set has bookmarks, so the social score has a fixed weight.
    double[] social =
        ArrayMath.standardize(
            FinalistFeatures.selectFinalistValues(
                Scores.getValuesOrDefault(
                    view, Scores.SOCIAL_CONTEXT, new double[firstStage.length]),
                finalists));
    float weight = ignored.contains(Scores.SOCIAL_CONTEXT) ? 0 : socialWeight;
    for (int row = 0; row < residuals.length; row++) {
      int sentence = finalists.get(row).sentence();
      double fused = firstStage[sentence] + residuals[row] + weight * social[row];
      Scores.add(new FusedScore(jcas), view.candidates().get(sentence), Scores.FUSED, fused);
    }
  }

  /**
   * Computes the reranker's features, for inference and for training.
   *
   * @param view the task
   * @param finalists the result of {@link LinguisticFeatureReader#readFinalists}
   * @param scoreNames the scores to use as features
   * @param ignoredScores those of {@code scoreNames} to treat as 0
   * @return one row for each finalist
   * @throws SensumException if a score is missing or not finite
   */
  public static FeatureTable computeFeatures(
      TaskView view,
      List<LinguisticFeatures> finalists,
      List<String> scoreNames,
      Set<String> ignoredScores) {
    Map<String, double[]> scores = new HashMap<>();
    for (String name : scoreNames) {
      double[] values =
          finalists.isEmpty() || ignoredScores.contains(name)
              ? new double[view.candidates().size()]
              : Scores.getRequiredValues(view, name);
      for (double value : values) {
        if (!Float.isFinite((float) value)) {
          throw new SensumException("score '%s' must be finite, got %s".formatted(name, value));
        }
      }
      scores.put(name, values);
    }
    return FinalistFeatures.of(
        finalists,
        !view.passages(Role.QUERY).isEmpty(),
        Scores.getRequiredValues(view, Scores.FIRST_PASS),
        scores);
  }
}
