package org.sensum.engines.cas;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Map;
import org.apache.uima.jcas.JCas;
import org.sensum.type.Finalist;
import org.sensum.type.SentenceScore;

/**
 * Reads and writes {@link SentenceScore} annotations, and defines the names of the built-in scores.
 */
public final class Scores {
  public static final String SENSE_RELEVANCE = "senseRelevance";
  public static final String NOMINAL_DEPENDENCIES = "nominalDependencies";
  public static final String COMPACTNESS = "compactness";
  public static final String SOCIAL_CONTEXT = "socialContext";
  public static final String READER_INTEREST = "readerInterest";
  public static final String FIRST_PASS = "firstPass";
  public static final String FUSED = "fused";
  public static final String ANSWER = "answer";
  public static final String SIMILARITY = "similarity";
  public static final String POSITION = "position";

  private static final Map<String, String> SCORERS =
      Map.of(
          SENSE_RELEVANCE,
          "SenseRelevanceScorer",
          NOMINAL_DEPENDENCIES,
          "NominalDependencyScorer",
          COMPACTNESS,
          "CompactnessScorer",
          FIRST_PASS,
          "ShortListScorer");

  private Scores() {}

  /**
   * Initializes a score and adds it to the CAS indexes.
   *
   * @param score a new annotation of this type or a subtype
   * @param passage the scored sentence
   * @param name the name by which selectors, the reranker and results refer to the score
   * @param value the score; higher is better
   */
  public static void add(SentenceScore score, Passage passage, String name, double value) {
    add(score, passage.sentence(), name, value);
  }

  /**
   * Initializes a score and adds it to the CAS indexes.
   *
   * @param score a new annotation of this type or a subtype
   * @param sentence the scored sentence
   * @param name the name by which selectors, the reranker and results refer to the score
   * @param value the score; higher is better
   */
  public static void add(SentenceScore score, Sentence sentence, String name, double value) {
    score.setBegin(sentence.getBegin());
    score.setEnd(sentence.getEnd());
    score.setSentence(sentence);
    score.setName(name);
    score.setValue(value);
    score.addToIndexes();
  }

  /**
   * Finds the scores with a name.
   *
   * @param jcas the CAS
   * @param name the score name
   * @return the scores by sentence; empty if there are none
   */
  public static IdentityHashMap<Sentence, SentenceScore> getScoresBySentence(
      JCas jcas, String name) {
    IdentityHashMap<Sentence, SentenceScore> scores = new IdentityHashMap<>();
    for (SentenceScore score : jcas.getAnnotationIndex(SentenceScore.class)) {
      if (name.equals(score.getName())) {
        scores.put(score.getSentence(), score);
      }
    }
    return scores;
  }

  /**
   * Reads a mandatory score.
   *
   * @param view the task
   * @param name the score name
   * @return the value for each candidate, or 0 for a candidate without the score
   * @throws MissingLayerException if no sentence has the score
   */
  public static double[] getRequiredValues(TaskView view, String name) {
    IdentityHashMap<Sentence, SentenceScore> scores = getScoresBySentence(view.jcas(), name);
    if (!view.candidates().isEmpty() && scores.isEmpty()) {
      throw new MissingLayerException(
          "scores named " + name, SCORERS.getOrDefault(name, "their scorer"));
    }
    return view.candidates().stream()
        .map(passage -> scores.get(passage.sentence()))
        .mapToDouble(score -> score == null ? 0 : score.getValue())
        .toArray();
  }

  /**
   * Finds the sentences that have a {@link Finalist} annotation.
   *
   * @param view the task
   * @return their indexes in {@link TaskView#candidates()}
   */
  public static BitSet getFinalistIndexes(TaskView view) {
    IdentityHashMap<Sentence, SentenceScore> scores = getScoresBySentence(view.jcas(), FIRST_PASS);
    BitSet indexes = new BitSet();
    for (int i = 0; i < view.candidates().size(); i++) {
      indexes.set(i, scores.get(view.candidates().get(i).sentence()) instanceof Finalist);
    }
    return indexes;
  }

  /**
   * Reads an optional score.
   *
   * @param view the task
   * @param name the score name
   * @param defaults by candidate, the value to use if it has no such score; not modified
   * @return the value for each candidate
   */
  public static double[] getValuesOrDefault(TaskView view, String name, double[] defaults) {
    IdentityHashMap<Sentence, SentenceScore> scores = getScoresBySentence(view.jcas(), name);
    double[] values = defaults.clone();
    for (int i = 0; i < values.length; i++) {
      SentenceScore score = scores.get(view.candidates().get(i).sentence());
      if (score != null) {
        values[i] = score.getValue();
      }
    }
    return values;
  }

  /**
   * Removes the scores with a name, so that a scorer can run again on the same CAS.
   *
   * @param jcas the CAS
   * @param name the score name
   */
  public static void remove(JCas jcas, String name) {
    getScoresBySentence(jcas, name).values().forEach(SentenceScore::removeFromIndexes);
  }
}
