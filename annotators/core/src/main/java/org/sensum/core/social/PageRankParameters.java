package org.sensum.core.social;

import org.sensum.core.ParameterRanges;

/**
 * How a random walk over a {@link SentenceGraph} goes, and when it stops.
 *
 * @param damping the probability of following an edge rather than teleporting
 * @param tolerance the L1 change of an iteration below which the scores count as converged
 */
public record PageRankParameters(double damping, double tolerance, int maxRounds) {
  public static final PageRankParameters DEFAULT = new PageRankParameters(0.85, 1e-10, 200);

  public PageRankParameters {
    ParameterRanges.requireFraction("damping", damping);
    ParameterRanges.requireAtLeast("tolerance", tolerance, 0);
    ParameterRanges.requireAtLeast("maxRounds", maxRounds, 1);
  }
}
