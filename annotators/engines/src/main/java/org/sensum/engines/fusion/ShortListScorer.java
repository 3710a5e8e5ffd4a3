package org.sensum.engines.fusion;

import java.util.BitSet;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.compression.OverlongSentences;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ranking.FirstStageRanker;
import org.sensum.core.ranking.RankingModel;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.CandidateSelection;
import org.sensum.core.task.Limit;
import org.sensum.engines.cas.RankingInputReader;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.readers.ReaderInterests;
import org.sensum.engines.resources.ModelResource;
import org.sensum.engines.select.LengthLimitedAnnotator;
import org.sensum.type.Finalist;
import org.sensum.type.FinalistLimit;
import org.sensum.type.SentenceScore;

/**
 * The first stage of fusion and quick. It writes the score "firstPass" for every sentence from
 * n-gram features, marks the best sentences as finalists, and stores its length limit in the CAS
 * for the selector.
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
      "org.sensum.type.CommentThread",
      "org.sensum.type.LengthLimit",
      "org.sensum.type.QueryAnalysis",
      "org.sensum.type.ReaderComment",
      "org.sensum.type.ReaderTag",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceParaphrase",
      "org.sensum.type.SentenceScore",
      "org.sensum.type.SocialContext"
    },
    outputs = {
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.DocumentRevision",
      "org.sensum.type.Finalist",
      "org.sensum.type.FinalistLimit",
      "org.sensum.type.ReaderInterest",
      "org.sensum.type.ReaderTerm",
      "org.sensum.type.Notice",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceScore"
    })
public class ShortListScorer extends LengthLimitedAnnotator {
  /**
   * The ranking model: the path or file URL of a model from "sensum train", or a "classpath:"
   * location.
   */
  public static final String PARAM_MODEL_LOCATION = "modelLocation";

  @ConfigurationParameter(name = PARAM_MODEL_LOCATION, defaultValue = RankingModel.SHIPPED)
  private String modelLocation;

  /**
   * The weight of readers' tags and comments, in the scores and in the selector's objective. At 0
   * they are ignored.
   */
  public static final String PARAM_TAG_WEIGHT = "tagWeight";

  @ConfigurationParameter(name = PARAM_TAG_WEIGHT, defaultValue = "0.25")
  private float tagWeight;

  /** Whether a sentence over the limit can be a finalist, for DeletionAnnotator to shorten. */
  public static final String PARAM_COMPRESS = "compress";

  @ConfigurationParameter(name = PARAM_COMPRESS, defaultValue = "false")
  private boolean compress;

  private RankingModel model;
  private ReaderInterests readerInterests;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    model = ModelResource.of(context).getModel(RankingModel.LOADER, modelLocation);
    readerInterests = new ReaderInterests(ModelResource.of(context), modelLocation, tagWeight);
  }

  @Override
  public void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    Scores.remove(jcas, Scores.FIRST_PASS);
    Scores.remove(jcas, Scores.FUSED);
    jcas.removeAllIncludingSubtypes(FinalistLimit.type);
    Limit limit = getLimit(jcas);
    FinalistLimit finalistLimit = new FinalistLimit(jcas);
    finalistLimit.setUnit(limit.unit().label());
    finalistLimit.setAmount(limit.amount());
    finalistLimit.addToIndexes();
    if (view.candidates().isEmpty()) {
      return;
    }
    StemmedText text = RankingInputReader.readStemmedText(view);
    double[] scores = FirstStageRanker.computeScores(text, model);
    Budget budget = Budget.of(limit, text.wordCounts, i -> view.candidates().get(i).text());
    BitSet finalists = readerInterests.raiseScores(view, text, budget, scores);
    CandidateSelection.selectCandidates(text, scores, budget)
        .forEach(candidate -> finalists.set(candidate.sentence()));
    if (compress) {
      finalists.or(OverlongSentences.findFinalists(text, scores, budget, finalists));
    }
    for (int i = 0; i < scores.length; i++) {
      SentenceScore score = finalists.get(i) ? new Finalist(jcas) : new SentenceScore(jcas);
      Scores.add(score, view.candidates().get(i), Scores.FIRST_PASS, scores[i]);
    }
  }
}
