package org.sensum.core.social;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sensum.core.bookmarks.Bookmark;
import org.sensum.core.social.TagGraph.Kind;
import org.sensum.core.social.TripartiteClustering.Outcome;
import org.sensum.core.social.TripartiteClustering.Stop;

/**
 * Table 1 of the paper as it reads: every object and every centroid is a full vector. It has the
 * product's start, order of updates and ties, so that both must give the same clusters.
 */
final class LiteralClustering {
  private final TagGraph names;
  private final TripartiteClustering settings;

  /** For each object of a kind, its triples: the numbers of a document, a user and a tag or -1. */
  private final Map<Kind, List<Set<List<Integer>>>> triples = new EnumMap<>(Kind.class);

  LiteralClustering(List<Bookmark> bookmarks, TripartiteClustering settings) {
    this.settings = settings;
    names = new TagGraph(bookmarks);
    for (Kind kind : Kind.values()) {
      triples.put(kind, new ArrayList<>());
      names.names(kind).forEach(name -> triples.get(kind).add(new HashSet<>()));
    }
    for (Bookmark bookmark : bookmarks) {
      int document = names.number(Kind.DOCUMENT, bookmark.computeKey());
      int user = names.number(Kind.USER, bookmark.user());
      if (bookmark.tags().isEmpty()) {
        add(List.of(document, user, -1));
      }
      bookmark.tags().forEach(tag -> add(List.of(document, user, names.number(Kind.TAG, tag))));
    }
  }

  private static int of(Kind kind, List<Integer> triple) {
    return triple.get(List.of(Kind.values()).indexOf(kind));
  }

  private void add(List<Integer> triple) {
    for (Kind kind : Kind.values()) {
      if (of(kind, triple) >= 0) {
        triples.get(kind).get(of(kind, triple)).add(triple);
      }
    }
  }

  Outcome run() {
    List<Clusters> states = new ArrayList<>(List.of(settings.start(names)));
    for (int iteration = 1; iteration <= settings.maxRounds(); iteration++) {
      Clusters state = states.get(iteration - 1);
      for (Kind kind : Kind.values()) {
        state = state.with(kind, reassign(state, kind));
      }
      if (states.contains(state)) {
        return new Outcome(
            state, iteration, states.indexOf(state) == iteration - 1 ? Stop.CONVERGED : Stop.CYCLE);
      }
      states.add(state);
    }
    return new Outcome(
        states.get(settings.maxRounds()), settings.maxRounds(), Stop.ITERATION_LIMIT);
  }

  private Partition reassign(Clusters state, Kind kind) {
    Partition own = state.of(kind);
    double[][] similarityByCluster = new double[own.objects()][own.clusters()];
    addCosines(state, kind, kind.others().get(0), settings.linkBalance(), similarityByCluster);
    addCosines(state, kind, kind.others().get(1), 1 - settings.linkBalance(), similarityByCluster);
    int[] next = new int[own.objects()];
    for (int object = 0; object < next.length; object++) {
      next[object] = own.clusterOf(object);
      for (int cluster = 0; cluster < own.clusters(); cluster++) {
        if (similarityByCluster[object][cluster]
            > similarityByCluster[object][next[object]] + TripartiteClustering.TIE) {
          next[object] = cluster;
        }
      }
    }
    return new Partition(next);
  }

  /** Lengths are worked out once, so that the comparison is not with a wasteful program. */
  private void addCosines(
      Clusters state, Kind kind, Kind over, double fraction, double[][] similarityByCluster) {
    double[][] centroids = centroids(state, kind, over);
    double[] lengths = Arrays.stream(centroids).mapToDouble(LiteralClustering::length).toArray();
    for (int object = 0; object < similarityByCluster.length; object++) {
      double[] vector = vector(kind, object, over);
      double length = length(vector);
      for (int cluster = 0; cluster < centroids.length; cluster++) {
        if (length > 0 && lengths[cluster] > 0) {
          similarityByCluster[object][cluster] +=
              fraction * Dense.dot(vector, centroids[cluster]) / length / lengths[cluster];
        }
      }
    }
  }

  private static double length(double[] vector) {
    return Math.sqrt(Dense.dot(vector, vector));
  }

  double[] vector(Kind kind, int object, Kind over) {
    double[] vector = new double[names.size(over)];
    for (List<Integer> triple : triples.get(kind).get(object)) {
      if (of(over, triple) >= 0) {
        vector[of(over, triple)]++;
      }
    }
    return vector;
  }

  /** Formula 1. */
  double[][] centroids(Clusters state, Kind kind, Kind over) {
    Partition own = state.of(kind);
    Partition others = state.of(over);
    double[][] sums = new double[own.clusters()][others.clusters()];
    for (int object = 0; object < own.objects(); object++) {
      double[] vector = vector(kind, object, over);
      for (int other = 0; other < vector.length; other++) {
        sums[own.clusterOf(object)][others.clusterOf(other)] += vector[other];
      }
    }
    double[][] centroids = new double[own.clusters()][others.objects()];
    for (int cluster = 0; cluster < centroids.length; cluster++) {
      for (int other = 0; other < others.objects(); other++) {
        int block = others.clusterOf(other);
        centroids[cluster][other] = sums[cluster][block] / own.size(cluster) / others.size(block);
      }
    }
    return centroids;
  }
}
