package org.sensum.core.social;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sensum.core.ParameterRanges;

/**
 * The sentences of one document context, ranked in the document view and the user view of Hu et al.
 * 2011 (formulas 3 to 8). Three walks serve all its documents, whatever the number of communities.
 * Immutable.
 */
public final class ContextRanking {
  private final int[] starts;
  private final double[] intra;
  private final double[] inter;
  private final double[] user;
  private final int[] dominantProfiles;
  private final boolean recommended;

  /** The walks of the document view (δ) and of the user view (β). */
  public record Walks(PageRankParameters documents, PageRankParameters users) {}

  /**
   * How the views are mixed.
   *
   * @param intraDocumentWeight λ of formula 3
   * @param userContextWeight η of formula 8
   */
  public record Weights(double intraDocumentWeight, double userContextWeight) {
    public Weights {
      ParameterRanges.requireFraction("intraDocumentWeight", intraDocumentWeight);
      ParameterRanges.requireFraction("userContextWeight", userContextWeight);
    }
  }

  /**
   * One sentence's score with its parts. Each sums to 1 over the context, or is 0 throughout.
   *
   * @param dominantProfile the index of the profile that contributes most to the sentence's
   *     teleport weight; -1 if none does
   */
  public record Score(
      double intra,
      double inter,
      double documentContext,
      double userContext,
      double overall,
      int dominantProfile) {}

  /**
   * Ranks a context.
   *
   * @param documents the sentences of each document
   * @param profiles each community's pseudo-query
   */
  public ContextRanking(
      List<List<SparseVector>> documents, List<SparseVector> profiles, Walks walks) {
    List<SparseVector> sentences = documents.stream().flatMap(List::stream).toList();
    starts = new int[documents.size() + 1];
    int[] documentOf = new int[sentences.size()];
    for (int d = 0; d < documents.size(); d++) {
      starts[d + 1] = starts[d] + documents.get(d).size();
      Arrays.fill(documentOf, starts[d], starts[d + 1], d);
    }
    intra = SentenceGraph.withinDocuments(sentences, documentOf).rank(walks.documents());
    inter = SentenceGraph.acrossDocuments(sentences, documentOf).rank(walks.documents());
    dominantProfiles = new int[sentences.size()];
    Arrays.fill(dominantProfiles, -1);
    double[] relevance = computeRelevance(sentences, profiles, dominantProfiles);
    recommended = Arrays.stream(relevance).anyMatch(value -> value > 0);
    user =
        recommended ? SentenceGraph.allPairs(sentences).rank(relevance, walks.users()) : relevance;
  }

  /**
   * Formula 6 is linear in its teleport vector, so the weighted sum over communities of formula 7
   * can be taken first: each sentence's relevance to the sum of the pseudo-queries, each weighted
   * by its recommendation strength, the cosine with the context's centroid.
   *
   * @param dominantProfiles by sentence: receives the index of the largest summand
   */
  private static double[] computeRelevance(
      List<SparseVector> sentences, List<SparseVector> profiles, int[] dominantProfiles) {
    double[] relevance = new double[sentences.size()];
    if (profiles.isEmpty()) {
      return relevance;
    }
    SparseVector centroid = new VectorSum().add(sentences).direction();
    double[] query = new double[centroid.size() == 0 ? 0 : centroid.term(centroid.size() - 1) + 1];
    double[] maxSummands = new double[relevance.length];
    for (int profile = 0; profile < profiles.size(); profile++) {
      double strength = centroid.cosine(profiles.get(profile));
      for (int i = 0; i < centroid.size(); i++) {
        query[centroid.term(i)] = strength * profiles.get(profile).weightOf(centroid.term(i));
      }
      for (int row = 0; row < relevance.length; row++) {
        SparseVector sentence = sentences.get(row);
        double summand = 0;
        for (int i = 0; i < sentence.size() && sentence.term(i) < query.length; i++) {
          summand += sentence.weight(i) * query[sentence.term(i)];
        }
        relevance[row] += summand;
        if (summand > maxSummands[row]) {
          maxSummands[row] = summand;
          dominantProfiles[row] = profile;
        }
      }
    }
    return relevance;
  }

  /** A document's scores. If no community has a word in common with the context, η counts as 0. */
  public List<Score> scores(int document, Weights weights) {
    return IntStream.range(starts[document], starts[document + 1])
        .mapToObj(row -> score(row, weights))
        .toList();
  }

  private Score score(int row, Weights weights) {
    double lambda = weights.intraDocumentWeight();
    double eta = recommended ? weights.userContextWeight() : 0;
    double documentContext = lambda * intra[row] + (1 - lambda) * inter[row];
    double overall = eta * user[row] + (1 - eta) * documentContext;
    return new Score(
        intra[row], inter[row], documentContext, user[row], overall, dominantProfiles[row]);
  }
}
