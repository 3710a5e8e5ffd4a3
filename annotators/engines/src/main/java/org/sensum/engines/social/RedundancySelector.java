package org.sensum.engines.social;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.Decision;
import org.sensum.core.selection.ScoredSentence;
import org.sensum.core.social.Redundancy;
import org.sensum.core.social.TfIsfVectorizer;
import org.sensum.engines.cas.MissingLayerException;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.select.DecisionWriter;
import org.sensum.engines.select.Selector;
import org.sensum.type.SentenceScore;

/**
 * Greedily selects the top-scoring sentences within the length limit. Each selected sentence lowers
 * the scores of similar sentences, and its exact duplicates are dropped.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.LengthLimit",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceScore"
    },
    outputs = {
      "org.sensum.type.Notice",
      "org.sensum.type.Summary",
      "org.sensum.type.SummarySentence",
      "org.sensum.type.SelectionDecision"
    })
public class RedundancySelector extends Selector {
  /** The name of the score to rank by. */
  public static final String PARAM_SCORE = "score";

  @ConfigurationParameter(name = PARAM_SCORE, defaultValue = Scores.SOCIAL_CONTEXT)
  private String score;

  /** The weight of the penalty for similarity to a selected sentence; 0 disables it. */
  public static final String PARAM_REDUNDANCY_PENALTY = "redundancyPenalty";

  @ConfigurationParameter(name = PARAM_REDUNDANCY_PENALTY, defaultValue = "1")
  private double redundancyPenalty;

  private Redundancy redundancy;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    redundancy = new Redundancy(redundancyPenalty);
  }

  @Override
  protected List<ScoredSentence> selectSentences(TaskView view, Budget budget) {
    IdentityHashMap<Sentence, SentenceScore> named = Scores.getScoresBySentence(view.jcas(), score);
    if (named.isEmpty()) {
      throw new MissingLayerException("scores named " + score, "their scorer");
    }
    List<Passage> candidates = view.candidates();
    double[] values = new double[candidates.size()];
    for (int i = 0; i < values.length; i++) {
      SentenceScore sentenceScore = named.get(candidates.get(i).sentence());
      values[i] = sentenceScore == null ? 0 : sentenceScore.getValue();
    }
    Map<Integer, Decision> rejections = new HashMap<>();
    List<ScoredSentence> selection =
        redundancy.choose(
            values,
            TfIsfVectorizer.vectorsWithin(Stems.of(view, candidates)),
            candidates.stream().map(Passage::text).toList(),
            budget,
            rejections::put);
    if (isExplaining()) {
      new DecisionWriter(view).putDecisions(candidates, rejections);
    }
    return selection;
  }
}
