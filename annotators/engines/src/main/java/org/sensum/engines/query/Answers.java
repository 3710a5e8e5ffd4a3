package org.sensum.engines.query;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.uima.jcas.JCas;
import org.sensum.core.query.AnswerModel;
import org.sensum.core.ranking.RankingModel;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.resources.ModelResource;
import org.sensum.type.AnswerScore;
import org.sensum.type.QueryAnalysis;
import org.sensum.type.SentenceScore;

/** Access to the output and the model of {@link AnswerScorer}, for the engines that follow it. */
public final class Answers {
  /** Without a word this similar to a query term, or a similar sentence, nothing matches. */
  private static final double MIN_TERM_MATCH = 0.3;

  private static final double MIN_SIMILARITY = 0.2;

  private Answers() {}

  /**
   * Tests whether any text is related to the query.
   *
   * @param analysis the analysis of the query
   * @return false if neither a word nor a sentence is similar to it
   */
  public static boolean hasMatch(QueryAnalysis analysis) {
    return analysis.getBestTermMatch() >= MIN_TERM_MATCH
        || findBestSimilarity(analysis.getJCas()) >= MIN_SIMILARITY;
  }

  /**
   * Finds the highest score "similarity".
   *
   * @param jcas the CAS
   * @return the score, or 0 if the sentence encoder has not run
   */
  public static double findBestSimilarity(JCas jcas) {
    return Scores.getScoresBySentence(jcas, Scores.SIMILARITY).values().stream()
        .mapToDouble(SentenceScore::getValue)
        .max()
        .orElse(0);
  }

  /**
   * Finds the analysis of the query.
   *
   * @param jcas the CAS
   * @return empty if there is no query, or {@link AnswerScorer} has not run
   */
  public static Optional<QueryAnalysis> findAnalysis(JCas jcas) {
    return jcas.select(QueryAnalysis.class).findFirst();
  }

  /**
   * Reads the scored passages.
   *
   * @param jcas the CAS
   * @return the scores, highest first, and in text order where equal
   */
  public static List<AnswerScore> readRanking(JCas jcas) {
    return jcas.select(AnswerScore.class).asList().stream()
        .sorted(Comparator.comparingDouble(AnswerScore::getValue).reversed())
        .toList();
  }

  /**
   * Returns the answer stages of a ranking model.
   *
   * @param models the pipeline's models
   * @param location the ranking model's location
   * @return its answer stages or, if it was stored without them, those of the shipped model
   */
  public static AnswerModel getModel(ModelResource models, String location) {
    AnswerModel model = models.getModel(RankingModel.LOADER, location).answerModel();
    return model != null
        ? model
        : Objects.requireNonNull(
            models.getModel(RankingModel.LOADER, RankingModel.SHIPPED).answerModel());
  }
}
