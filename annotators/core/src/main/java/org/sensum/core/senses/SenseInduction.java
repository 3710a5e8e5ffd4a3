package org.sensum.core.senses;

import static java.util.stream.Collectors.toConcurrentMap;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sensum.core.SensumException;
import org.sensum.core.senses.InductionSettings.Support;
import org.sensum.core.senses.LexicalNetwork.Links;

/**
 * Finds a word's senses by clustering its co-occurrents: section 3.2 of the bag-of-senses paper
 * (CEA LIST at TAC 2008). Each word is independent of the others.
 */
public final class SenseInduction {
  private SenseInduction() {}

  /** Clusters every word, as a parallel stream: in the caller's fork-join pool, if it is in one. */
  public static SenseBase induce(LexicalNetwork network) {
    return induce(network, () -> {});
  }

  /** The same, with a call from the working thread for each word. */
  public static SenseBase induce(LexicalNetwork network, Runnable onWord) {
    return collect(
        network,
        IntStream.range(0, network.size())
            .parallel()
            .peek(word -> onWord.run())
            .boxed()
            .collect(toConcurrentMap(network::word, word -> induceSenses(network, word))));
  }

  /**
   * The base for what {@link #induceSenses} gave for each word.
   *
   * @throws SensumException if no word has a sense, since such a base would score every text 0
   */
  public static SenseBase collect(LexicalNetwork network, Map<Word, List<List<Word>>> senses) {
    if (senses.values().stream().allMatch(List::isEmpty)) {
      throw new SensumException(
          "the corpus is too small to give any word a sense: %d words occur at least %d times (minWordCount)"
              .formatted(network.size(), network.settings().minWordCount()));
    }
    return SenseBase.of(network.language(), senses);
  }

  /** The definitions of one word's senses, under the strictest support that gives it any. */
  public static List<List<Word>> induceSenses(LexicalNetwork network, int word) {
    for (Support support : network.settings().supports()) {
      int[] cooccurrents =
          selectTopCooccurrents(network.links(word), support, network.settings().maxCooccurrents());
      List<int[]> clusters =
          SnnClustering.cluster(
              similarityGraph(network, cooccurrents, support), network.settings().clustering());
      if (!clusters.isEmpty()) {
        return clusters.stream()
            .map(cluster ->
                Arrays.stream(cluster).mapToObj(v -> network.word(cooccurrents[v])).toList())
            .toList();
      }
    }
    return List.of();
  }

  /**
   * Cohesion alone would put the rarest words first, so it is weighted by the pair's document
   * frequency.
   */
  private static int[] selectTopCooccurrents(Links links, Support support, int maxCount) {
    int[] kept =
        IntStream.range(0, links.others().length)
            .filter(link -> links.has(link, support))
            .toArray();
    double[] weights = new double[links.others().length];
    for (int link : kept) {
      weights[link] = links.cohesions()[link] * StrictMath.log1p(links.documents()[link]);
    }
    IntArrays.mergeSort(kept, (a, b) -> Double.compare(weights[b], weights[a]));
    return Arrays.stream(kept).limit(maxCount).map(link -> links.others()[link]).toArray();
  }

  /** For each co-occurrent, as many of the most similar others as clustering will look at. */
  private static int[][] similarityGraph(LexicalNetwork network, int[] words, Support support) {
    int[] vertexAfter = new int[network.size()];
    for (int vertex = 0; vertex < words.length; vertex++) {
      vertexAfter[words[vertex]] = vertex + 1;
    }
    int neighbours = network.settings().clustering().neighbours();
    int[][] graph = new int[words.length][];
    for (int vertex = 0; vertex < words.length; vertex++) {
      Links links = network.links(words[vertex]);
      int[] others = links.others();
      IntArrayList similar = new IntArrayList();
      for (int link = 0; link < others.length && similar.size() < neighbours; link++) {
        if (vertexAfter[others[link]] > 0 && links.has(link, support)) {
          similar.add(vertexAfter[others[link]] - 1);
        }
      }
      graph[vertex] = similar.toIntArray();
    }
    return graph;
  }
}
