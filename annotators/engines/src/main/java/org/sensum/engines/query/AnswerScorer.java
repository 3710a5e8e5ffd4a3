package org.sensum.engines.query;

import java.util.List;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.FloatArray;
import org.apache.uima.jcas.cas.StringArray;
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.query.AnswerModel;
import org.sensum.core.query.Query;
import org.sensum.core.query.QueryMatch;
import org.sensum.core.query.WordVectors;
import org.sensum.core.ranking.RankingModel;
import org.sensum.core.trees.FeatureTable;
import org.sensum.engines.cas.RankingInputReader;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.resources.ModelResource;
import org.sensum.type.AnswerScore;
import org.sensum.type.QueryAnalysis;
import org.sensum.type.TopicStatement;

/**
 * Ranks sentences, list items and table rows as answers to the query. It writes the score "answer",
 * a probability, for up to 60 of them, and records whether the query is specific or broad. It does
 * nothing without a query.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS",
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.QueryAnalysis",
      "org.sensum.type.ReaderTerm",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceParaphrase",
      "org.sensum.type.TopicStatement"
    },
    outputs = {
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.AnswerScore",
      "org.sensum.type.DocumentRevision",
      "org.sensum.type.Notice",
      "org.sensum.type.QueryAnalysis",
      "org.sensum.type.SentenceNovelty"
    })
public class AnswerScorer extends JCasAnnotator_ImplBase {
  /**
   * The ranking model: the path or file URL of a model from "sensum train", or a "classpath:"
   * location.
   */
  public static final String PARAM_MODEL_LOCATION = "modelLocation";

  @ConfigurationParameter(name = PARAM_MODEL_LOCATION, defaultValue = RankingModel.SHIPPED)
  private String modelLocation;

  private ModelResource models;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    models = ModelResource.of(context);
  }

  @Override
  public void process(JCas jcas) {
    jcas.removeAllIncludingSubtypes(QueryAnalysis.type);
    jcas.removeAllIncludingSubtypes(AnswerScore.type);
    if (jcas.select(TopicStatement.class).isEmpty()) {
      return;
    }
    TaskView view = TaskView.of(jcas);
    String query = RankingInputReader.readQuery(view);
    if (query.isEmpty() || view.candidates().isEmpty()) {
      return;
    }
    // From here on, this analysis decides whether the query matches, and other engines add no
    // notice.
    QueryAnalysis analysis = new QueryAnalysis(jcas);
    analysis.addToIndexes();
    AnswerModel model = Answers.getModel(models, modelLocation);
    WordVectors vectors =
        view.language().isEnglish()
            ? models.getModel(WordVectors.LOADER, WordVectors.SHIPPED)
            : WordVectors.EMPTY;
    List<AnswerLayout.Entry> entries = AnswerLayout.readEntries(view);
    QueryMatch match =
        new QueryMatch(
            AnswerIndexReader.readIndex(view, entries, vectors), Query.of(query, view.language()));
    FeatureTable table = model.scoreCandidates(match);
    List<String> names = table.getColumnNames();
    analysis.setSpecific(model.isSpecific(match));
    analysis.setBestTermMatch(match.computeBestTermMatch());
    analysis.setFeatureNames(StringArray.create(jcas, names.toArray(String[]::new)));
    for (int row = 0; row < table.getRowCount(); row++) {
      AnswerLayout.Entry entry = entries.get(match.candidates[row]);
      AnswerScore score = new AnswerScore(jcas);
      score.setRelevance(match.computeRelevance(match.candidates[row]));
      score.setContext(entry.context());
      score.setLeadIn(entry.leadIn() == null ? null : entry.leadIn().sentence());
      score.setFeatures(new FloatArray(jcas, names.size()));
      for (int column = 0; column < names.size(); column++) {
        score.setFeatures(column, table.getColumn(names.get(column))[row]);
      }
      Scores.add(
          score,
          entry.passage(),
          Scores.ANSWER,
          Math.exp(table.getColumn(AnswerModel.LOG_PROBABILITY)[row]));
    }
  }
}
