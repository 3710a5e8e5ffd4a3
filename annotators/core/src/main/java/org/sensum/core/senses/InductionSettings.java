package org.sensum.core.senses;

import static org.sensum.core.ParameterRanges.requireAtLeast;
import static org.sensum.core.ParameterRanges.requireFraction;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * The thresholds of sense induction.
 *
 * @param window the length of the window, in content words
 * @param minWordCount rarer words are dropped before the window is moved
 * @param minCohesion the minimum cohesion of a link, from 0 to 1
 * @param support how often a pair must occur to be a link
 * @param relaxations how many times that support is halved for a word that gets no sense
 * @param maxCooccurrents the maximum number of co-occurrents clustered per word; the top-weighted
 *     are kept
 */
public record InductionSettings(
    int window,
    int minWordCount,
    double minCohesion,
    Support support,
    int relaxations,
    int maxCooccurrents,
    SnnSettings clustering)
    implements Serializable {

  /** The minimum count and document frequency of a word pair. */
  public record Support(int count, int documents) implements Serializable {
    public Support {
      requireAtLeast("minPairCount", count, 1);
      requireAtLeast("minPairDocuments", documents, 1);
    }

    boolean isMetBy(int pairCount, int pairDocuments) {
      return pairCount >= count && pairDocuments >= documents;
    }
  }

  public InductionSettings {
    requireAtLeast("window", window, 2);
    requireAtLeast("minWordCount", minWordCount, 1);
    requireAtLeast("relaxations", relaxations, 0);
    requireAtLeast("maxCooccurrents", maxCooccurrents, 1);
    requireFraction("minCohesion", minCohesion);
  }

  /** The supports to try for a word, the strictest first. */
  List<Support> supports() {
    List<Support> supports = new ArrayList<>();
    for (Support next = support;
        supports.size() <= relaxations && !supports.contains(next);
        next = new Support(halveRoundingUp(next.count), halveRoundingUp(next.documents))) {
      supports.add(next);
    }
    return supports;
  }

  Support loosestSupport() {
    return supports().getLast();
  }

  private static int halveRoundingUp(int value) {
    return value - value / 2;
  }
}
