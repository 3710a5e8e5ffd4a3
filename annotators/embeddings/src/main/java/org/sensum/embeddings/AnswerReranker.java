package org.sensum.embeddings;

import java.util.List;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.sensum.core.query.AnswerFeatures;
import org.sensum.core.query.AnswerModel;
import org.sensum.core.query.WordVectors;
import org.sensum.core.ranking.RankingModel;
import org.sensum.core.text.Whitespace;
import org.sensum.core.trees.ArrayMath;
import org.sensum.core.trees.FeatureTable;
import org.sensum.engines.cas.RankingInputReader;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.query.Answers;
import org.sensum.engines.resources.ModelResource;
import org.sensum.type.AnswerScore;
import org.sensum.type.QueryAnalysis;
import org.sensum.type.SentenceScore;

/**
 * Reranks the 12 to 48 best answers of AnswerScorer with a sentence encoder. It writes their score
 * "similarity", the cosine with the query, and updates their score "answer". The encoder is loaded
 * for the first task that has a query.
 */
@LanguageCapability("en")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.AnswerScore",
      "org.sensum.type.QueryAnalysis",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty"
    },
    outputs = {"org.sensum.type.AnswerScore", "org.sensum.type.SentenceScore"})
public class AnswerReranker extends JCasAnnotator_ImplBase {
  /**
   * Added to the learned log-odds for each unit of cosine. Training questions reuse the words of
   * their answers more than users do, so the reranker alone undervalues similarity of meaning.
   */
  private static final double COSINE_WEIGHT = 2;

  /**
   * The sentence encoder: an ONNX file or its directory, with a WordPiece tokenizer.json beside it.
   */
  public static final String PARAM_MODEL_LOCATION = "modelLocation";

  @ConfigurationParameter(
      name = PARAM_MODEL_LOCATION,
      defaultValue = SentenceEncoder.DEFAULT_MODEL_LOCATION)
  private String modelLocation;

  /**
   * The ranking model: the path or file URL of a model from "sensum train", or a "classpath:"
   * location.
   */
  public static final String PARAM_RANKING_MODEL_LOCATION = "rankingModelLocation";

  @ConfigurationParameter(name = PARAM_RANKING_MODEL_LOCATION, defaultValue = RankingModel.SHIPPED)
  private String rankingModelLocation;

  private ModelResource models;
  private SentenceEncoderProvider encoderProvider;
  private SimilarityFeatures.@Nullable Calibration calibration;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    models = ModelResource.of(context);
    calibration = null;
    encoderProvider = new SentenceEncoderProvider(context, modelLocation);
  }

  @Override
  public void process(JCas jcas) {
    Answers.findAnalysis(jcas)
        .ifPresent(analysis ->
            encoderProvider
                .getEncoder(jcas)
                .ifPresent(encoder -> rerankAnswers(jcas, analysis, encoder)));
  }

  private void rerankAnswers(JCas jcas, QueryAnalysis analysis, SentenceEncoder encoder) {
    List<AnswerScore> ranking = Answers.readRanking(jcas);
    List<String> names = List.of(analysis.getFeatureNames().toArray());
    int count =
        AnswerModel.computeRerankedCount(
            ranking.stream().mapToDouble(AnswerScore::getValue).toArray(),
            ranking.getFirst().getFeatures(names.indexOf(AnswerFeatures.LEXICAL_COVERAGE)));
    List<AnswerScore> candidates = ranking.subList(0, count);
    FeatureTable table = new FeatureTable(count);
    for (int i = 0; i < names.size(); i++) {
      int column = i;
      table.add(names.get(column), row -> candidates.get(row).getFeatures(column));
    }
    WordVectors vectors = models.getModel(WordVectors.LOADER, WordVectors.SHIPPED);
    if (calibration == null) {
      calibration = SimilarityFeatures.Calibration.of(encoder::encode);
    }
    String query = RankingInputReader.readQuery(TaskView.of(jcas));
    new SimilarityFeatures(calibration, query, encoder.encode(query), vectors)
        .addColumns(
            table,
            candidates.stream()
                .map(answer ->
                    SimilarityFeatures.joinWithContext(
                        answer.getContext(),
                        Whitespace.normalizeWhitespace(answer.getCoveredText())))
                .map(encoder::encode)
                .toList());
    double[] scores = Answers.getModel(models, rankingModelLocation).reranker().predict(table);
    float[] cosines = table.getColumn(SimilarityFeatures.COSINE);
    double[] probabilities =
        ArrayMath.computeSoftmax(
            ArrayMath.tabulate(count, row -> scores[row] + COSINE_WEIGHT * cosines[row]));
    Scores.remove(jcas, Scores.SIMILARITY);
    for (int row = 0; row < count; row++) {
      AnswerScore answer = candidates.get(row);
      answer.setValue(probabilities[row]);
      Scores.add(new SentenceScore(jcas), answer.getSentence(), Scores.SIMILARITY, cosines[row]);
    }
    ranking.subList(count, ranking.size()).forEach(AnswerScore::removeFromIndexes);
  }
}
