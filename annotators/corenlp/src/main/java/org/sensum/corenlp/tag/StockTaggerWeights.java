// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.tag;

import edu.stanford.nlp.maxent.iis.LambdaSolve;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import edu.stanford.nlp.tagger.maxent.TTags;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.sensum.corenlp.model.Fields;
import org.sensum.corenlp.model.HashedIndex;

/** Takes the numbers out of CoreNLP's English tagger, which has no public way to give them. */
public final class StockTaggerWeights {
  private static final List<List<String>> ALIKE =
      List.of(List.of("VBD", "VBN"), List.of("VB", "VBP"));

  private final MaxentTagger stock;
  private final List<Integer> entries = new ArrayList<>();

  private StockTaggerWeights(MaxentTagger stock) {
    this.stock = stock;
  }

  public static TaggerWeights of(MaxentTagger stock) {
    return new StockTaggerWeights(stock).convert();
  }

  private TaggerWeights convert() {
    HashedIndex dictionary = dictionary();
    LambdaSolve solution = Fields.read(stock, "prob");
    List<Map<String, int[]>> templates = Fields.read(stock, "fAssociations");
    Map<String, Integer> features = new HashMap<>();
    List<Integer> starts = new ArrayList<>(List.of(0));
    List<Integer> tags = new ArrayList<>();
    List<Double> factors = new ArrayList<>();
    for (int template = 0; template < templates.size(); template++) {
      for (Map.Entry<String, int[]> feature : new TreeMap<>(templates.get(template)).entrySet()) {
        features.put(template + ":" + feature.getKey(), features.size());
        int[] weights = feature.getValue();
        for (int tag = 0; tag < weights.length; tag++) {
          if (weights[tag] >= 0) {
            tags.add(tag);
            factors.add(StrictMath.exp(solution.lambda[weights[tag]]));
          }
        }
        starts.add(tags.size());
      }
    }
    return new TaggerWeights(
        IntStream.range(0, stock.numTags()).mapToObj(stock::getTag).toList(),
        dictionary,
        ints(entries),
        clusters(),
        HashedIndex.of(features),
        new TaggerWeights.Rows(
            ints(starts), ints(tags), factors.stream().mapToDouble(Double::doubleValue).toArray()));
  }

  private HashedIndex dictionary() {
    TTags tags = Fields.read(stock, "tags");
    addEntry(0, 0, List.of(tags.getOpenTagsArray()));
    Map<String, Object> words = Fields.read(Fields.read(stock, "dict"), "dict");
    Map<String, Integer> dictionary = new HashMap<>();
    words.forEach((word, tagCount) -> {
      Map<String, Integer> counts = Fields.read(tagCount, "map");
      Map.Entry<String, Integer> commonest =
          counts.entrySet().stream().max(Map.Entry.comparingByValue()).orElseThrow();
      dictionary.put(word, entries.size());
      addEntry(
          counts.values().stream().mapToInt(Integer::intValue).sum(),
          stock.getTagIndex(commonest.getKey()),
          List.copyOf(counts.keySet()));
    });
    return HashedIndex.of(dictionary);
  }

  /** A word seen with one tag of a pair that English verbs spell alike may have the other too. */
  private void addEntry(int count, int commonestTag, List<String> seen) {
    List<String> candidates = new ArrayList<>(seen);
    for (List<String> pair : ALIKE) {
      if (pair.stream().anyMatch(seen::contains)) {
        pair.stream().filter(tag -> !seen.contains(tag)).forEach(candidates::add);
      }
    }
    entries.addAll(List.of(count, commonestTag, candidates.size()));
    candidates.forEach(tag -> entries.add(stock.getTagIndex(tag)));
  }

  private HashedIndex clusters() {
    Object[] extractors = Fields.read(Fields.read(stock, "extractorsRare"), "v");
    Object distsim =
        Fields.read(
            extractors[Template.CLUSTER.number - Template.PREVIOUS_SHAPE.number], "lexicon");
    Map<String, String> lexicon = Fields.read(distsim, "lexicon");
    Map<String, Integer> clusters = new HashMap<>();
    lexicon.forEach((word, cluster) -> clusters.put(word, Integer.valueOf(cluster)));
    return HashedIndex.of(clusters);
  }

  private static int[] ints(List<Integer> values) {
    return values.stream().mapToInt(Integer::intValue).toArray();
  }
}
