package org.sensum.core.social;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import org.sensum.core.ParameterRanges;
import org.sensum.core.social.TagGraph.Kind;

/**
 * Clusters documents, users and tags together: formulas 1 and 2 and Table 1 of Hu et al. 2011.
 * Unlike the table, each kind is updated against the newest clusters of the other two, since with
 * those of the last iteration the assignments fall into cycles.
 *
 * @param contexts the number of document clusters to start from; 0 for the square root of the
 *     number of documents, and likewise for the next two
 * @param linkBalance α, the fraction of a document's users, and of a user's or tag's documents, in
 *     its similarity to a cluster
 */
public record TripartiteClustering(
    int contexts, int communities, int tagClusters, double linkBalance, int maxRounds, long seed) {

  public static final TripartiteClustering DEFAULT = new TripartiteClustering(0, 0, 0, 0.5, 100, 0);

  /** Similarities this close differ by rounding only, and count as a tie. */
  static final double TIE = 1e-12;

  /** Why the clustering stopped. */
  public enum Stop {
    CONVERGED,
    CYCLE,
    ITERATION_LIMIT
  }

  /** The last state, and how it was reached. */
  public record Outcome(Clusters clusters, int iterations, Stop stop) {
    public String describe() {
      return switch (stop) {
        case CONVERGED -> "converged in iteration " + iterations;
        case CYCLE -> "returned to an earlier state in iteration " + iterations;
        case ITERATION_LIMIT -> "had not converged by iteration " + iterations;
      };
    }
  }

  public TripartiteClustering {
    ParameterRanges.requireAtLeast("contexts", contexts, 0);
    ParameterRanges.requireAtLeast("communities", communities, 0);
    ParameterRanges.requireAtLeast("tagClusters", tagClusters, 0);
    ParameterRanges.requireFraction("linkBalance", linkBalance);
    ParameterRanges.requireAtLeast("maxRounds", maxRounds, 1);
  }

  public Outcome run(TagGraph graph) {
    Clusters state = start(graph);
    Set<Clusters> visited = new HashSet<>(List.of(state));
    for (int iteration = 1; iteration <= maxRounds; iteration++) {
      Clusters before = state;
      for (Kind kind : Kind.values()) {
        state = state.with(kind, reassign(graph, state, kind));
      }
      if (!visited.add(state)) {
        return new Outcome(state, iteration, state.equals(before) ? Stop.CONVERGED : Stop.CYCLE);
      }
    }
    return new Outcome(state, maxRounds, Stop.ITERATION_LIMIT);
  }

  Clusters start(TagGraph graph) {
    Random random = new Random(seed);
    return new Clusters(
        start(graph.size(Kind.DOCUMENT), contexts, random),
        start(graph.size(Kind.USER), communities, random),
        start(graph.size(Kind.TAG), tagClusters, random));
  }

  private static Partition start(int objects, int requestedCount, Random random) {
    int clusters = requestedCount > 0 ? requestedCount : (int) Math.round(Math.sqrt(objects));
    return Partition.balanced(objects, clusters, random);
  }

  /** Formula 2: for an object of a kind, its similarity to each centroid of that kind. */
  IntFunction<double[]> similarities(TagGraph graph, Clusters state, Kind kind) {
    List<BlockCentroids> halves =
        kind.others().stream()
            .map(to -> new BlockCentroids(graph.links(kind, to), state.of(kind), state.of(to)))
            .toList();
    return object -> {
      double[] similarities = new double[state.of(kind).clusters()];
      halves.get(0).addCosines(object, linkBalance, similarities);
      halves.get(1).addCosines(object, 1 - linkBalance, similarities);
      return similarities;
    };
  }

  /** On a tie an object stays where it is, or else takes the lowest number. */
  private Partition reassign(TagGraph graph, Clusters state, Kind kind) {
    IntFunction<double[]> similarities = similarities(graph, state, kind);
    Partition current = state.of(kind);
    int[] next = new int[current.objects()];
    for (int object = 0; object < next.length; object++) {
      double[] similarityByCluster = similarities.apply(object);
      int best = current.clusterOf(object);
      for (int cluster = 0; cluster < similarityByCluster.length; cluster++) {
        if (similarityByCluster[cluster] > similarityByCluster[best] + TIE) {
          best = cluster;
        }
      }
      next[object] = best;
    }
    return new Partition(next);
  }
}
