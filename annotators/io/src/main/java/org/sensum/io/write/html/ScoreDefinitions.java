package org.sensum.io.write.html;

import java.util.Map;
import org.sensum.engines.cas.Scores;

/** The one-line definitions of scores and their components. */
final class ScoreDefinitions {
  private static final Map<String, String> SCORES =
      Map.ofEntries(
          Map.entry(
              Scores.FIRST_PASS,
              "The first-stage estimate of how much of it a human summary would use."),
          Map.entry(
              Scores.FUSED,
              "The first pass, refined by grammar, names and other scores. Only finalists have it."),
          Map.entry(Scores.ANSWER, "The probability that it answers the query."),
          Map.entry(Scores.SIMILARITY, "How close its meaning is to the query’s, up to 1."),
          Map.entry(Scores.COMPACTNESS, "How many topic words it has, and how close together."),
          Map.entry(Scores.SENSE_RELEVANCE, "How often the senses of its words recur in the text."),
          Map.entry(
              Scores.NOMINAL_DEPENDENCIES,
              "The number of links inside its noun phrases, as in “stone bridge”."),
          Map.entry(
              Scores.SOCIAL_CONTEXT,
              "How central it is to related documents and to their readers’ interests."),
          Map.entry(Scores.READER_INTEREST, "How much readers’ tags and comments raised it."),
          Map.entry(Scores.POSITION, "1 for a document’s first sentence, 1/2 for its second, etc."),
          Map.entry("centrality", "How similar it is to the rest of its document (LexRank)."),
          Map.entry("bm25", "How well its words match the query; rare words count more."),
          Map.entry("random", "A random number, as a baseline."));

  /** By score name and feature name. The labels of the other components explain themselves. */
  private static final Map<String, String> COMPONENTS =
      Map.of(
          "answer.relevance", "The fraction of the query that it and the text before it match.",
          "senseRelevance.plainWords", "Its nouns, verbs and adjectives.",
          "senseRelevance.wordsWithSenses", "Those with a sense that the score counts.",
          "socialContext.intra", "Its centrality within its document.",
          "socialContext.inter", "Its centrality across related documents.",
          "socialContext.documentContext", "The mix of intra and inter.",
          "socialContext.userContext", "Its centrality for the reader communities.");

  private ScoreDefinitions() {}

  /** Returns the definition of a built-in score, or a general one for a user's own. */
  static String getDefinition(String scoreName) {
    return SCORES.getOrDefault(
        scoreName, "A score from an engine that was added to this pipeline. Higher is better.");
  }

  /** Returns the definition of a numeric feature; empty if it has none. */
  static String getComponentDefinition(String scoreName, String featureName) {
    return COMPONENTS.getOrDefault(scoreName + "." + featureName, "");
  }
}
