package org.sensum.core.senses;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Shared-nearest-neighbour clustering of one word's co-occurrents: algorithm 1 of the bag-of-senses
 * paper (CEA LIST at TAC 2008), after Ferret (2004). Ties go to the lowest vertex.
 */
final class SnnClustering {
  private static final int NONE = -1;

  private final SnnSettings settings;
  private final int size;
  private final int[][] links;
  private final int[][] strengths;
  private final int[] sortedStrengths;
  private final BitSet seeds = new BitSet();
  private final BitSet noise = new BitSet();

  /** Each vertex's sense, named by its lowest seed. */
  private int[] senseOf;

  private SnnClustering(int[][] mostSimilar, SnnSettings settings) {
    this.settings = settings;
    size = mostSimilar.length;
    links = sparsify(mostSimilar, settings.neighbours());
    strengths = sharedNeighbours(links);
    sortedStrengths = Arrays.stream(strengths).flatMapToInt(Arrays::stream).sorted().toArray();
    senseOf = new int[size];
    Arrays.fill(senseOf, NONE);
  }

  /**
   * The clusters, each with its vertices in ascending order.
   *
   * @param mostSimilar for each vertex, those that are similar to it, the most similar first
   */
  static List<int[]> cluster(int[][] mostSimilar, SnnSettings settings) {
    SnnClustering clustering = new SnnClustering(mostSimilar, settings);
    if (clustering.sortedStrengths.length == 0) {
      return List.of();
    }
    clustering.findSeedsAndNoise(clustering.countStrongLinks());
    clustering.buildSenses();
    clustering.dropSmallSenses();
    clustering.extendSenses();
    return clustering.senses();
  }

  /** Step 1. A link stays if either end chose it. */
  private static int[][] sparsify(int[][] mostSimilar, int neighbours) {
    BitSet[] linked = new BitSet[mostSimilar.length];
    Arrays.setAll(linked, vertex -> new BitSet());
    for (int vertex = 0; vertex < linked.length; vertex++) {
      for (int rank = 0; rank < Math.min(neighbours, mostSimilar[vertex].length); rank++) {
        linked[vertex].set(mostSimilar[vertex][rank]);
        linked[mostSimilar[vertex][rank]].set(vertex);
      }
    }
    return Arrays.stream(linked).map(others -> others.stream().toArray()).toArray(int[][]::new);
  }

  /** Step 2. */
  private static int[][] sharedNeighbours(int[][] links) {
    int[][] strengths = new int[links.length][];
    int[] neighbourOf = new int[links.length];
    Arrays.fill(neighbourOf, NONE);
    for (int vertex = 0; vertex < links.length; vertex++) {
      for (int other : links[vertex]) {
        neighbourOf[other] = vertex;
      }
      strengths[vertex] = new int[links[vertex].length];
      for (int link = 0; link < links[vertex].length; link++) {
        for (int third : links[links[vertex][link]]) {
          strengths[vertex][link] += neighbourOf[third] == vertex ? 1 : 0;
        }
      }
    }
    return strengths;
  }

  /** Step 3. */
  private int[] countStrongLinks() {
    int strong = threshold(sortedStrengths, settings.strongLink());
    int[] counts = new int[size];
    for (int vertex = 0; vertex < size; vertex++) {
      for (int strength : strengths[vertex]) {
        counts[vertex] += strength >= strong ? 1 : 0;
      }
    }
    return counts;
  }

  /** Step 4. */
  private void findSeedsAndNoise(int[] strongLinks) {
    int[] sorted = Arrays.stream(strongLinks).sorted().toArray();
    int seed = threshold(sorted, settings.seed());
    int signal = threshold(sorted, settings.noise());
    for (int vertex = 0; vertex < size; vertex++) {
      seeds.set(vertex, strongLinks[vertex] >= seed);
      noise.set(vertex, strongLinks[vertex] < signal);
    }
  }

  /** Step 5. */
  private void buildSenses() {
    int join = threshold(sortedStrengths, settings.join());
    seeds.stream().forEach(seed -> mergeSeedsFrom(seed, join));
    for (int vertex = 0; vertex < size; vertex++) {
      if (seeds.get(vertex) || noise.get(vertex)) {
        continue;
      }
      int toBeat = join - 1;
      for (int link = 0; link < links[vertex].length; link++) {
        if (seeds.get(links[vertex][link]) && strengths[vertex][link] > toBeat) {
          toBeat = strengths[vertex][link];
          senseOf[vertex] = senseOf[links[vertex][link]];
        }
      }
    }
  }

  private void mergeSeedsFrom(int first, int join) {
    IntArrayList pending = IntArrayList.of(first);
    while (!pending.isEmpty()) {
      int seed = pending.popInt();
      if (senseOf[seed] == NONE) {
        senseOf[seed] = first;
        for (int link = 0; link < links[seed].length; link++) {
          if (seeds.get(links[seed][link]) && strengths[seed][link] >= join) {
            pending.push(links[seed][link]);
          }
        }
      }
    }
  }

  /** Step 6. */
  private void dropSmallSenses() {
    int[] sizes = senseSizes();
    for (int vertex = 0; vertex < size; vertex++) {
      if (senseOf[vertex] != NONE && sizes[senseOf[vertex]] < settings.minSenseSize()) {
        senseOf[vertex] = NONE;
      }
    }
  }

  /** Step 7, against the senses as step 6 left them, so that the order of words does not matter. */
  private void extendSenses() {
    int extension = threshold(sortedStrengths, settings.extension());
    int[] sizes = senseSizes();
    int[] extended = senseOf.clone();
    for (int vertex = 0; vertex < size; vertex++) {
      if (senseOf[vertex] != NONE || noise.get(vertex)) {
        continue;
      }
      int[] sums = new int[size];
      for (int link = 0; link < links[vertex].length; link++) {
        if (senseOf[links[vertex][link]] != NONE) {
          sums[senseOf[links[vertex][link]]] += strengths[vertex][link];
        }
      }
      double best = 0;
      for (int sense = seeds.nextSetBit(0); sense >= 0; sense = seeds.nextSetBit(sense + 1)) {
        double mean = sums[sense] == 0 ? 0 : (double) sums[sense] / sizes[sense];
        if (mean >= extension && mean > best) {
          best = mean;
          extended[vertex] = sense;
        }
      }
    }
    senseOf = extended;
  }

  private int[] senseSizes() {
    int[] sizes = new int[size];
    Arrays.stream(senseOf).filter(sense -> sense != NONE).forEach(sense -> sizes[sense]++);
    return sizes;
  }

  private List<int[]> senses() {
    List<int[]> senses = new ArrayList<>();
    for (int sense : Arrays.stream(senseOf).filter(s -> s != NONE).distinct().toArray()) {
      senses.add(IntStream.range(0, size).filter(vertex -> senseOf[vertex] == sense).toArray());
    }
    return senses;
  }

  /** The nearest-rank quantile, and at least 1: words that share nothing are never close. */
  private static int threshold(int[] sorted, double quantile) {
    // The allowance keeps a product such as 0.55 * 100 = 55.00000000000001 at rank 55.
    int rank = (int) Math.ceil(quantile * sorted.length - 1e-9);
    return Math.max(1, sorted[Math.max(1, rank) - 1]);
  }
}
