package org.sensum.core.senses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.sensum.core.senses.Nouns.noun;
import static org.sensum.core.senses.Nouns.nouns;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.senses.InductionSettings.Support;

class SenseInductionTest {
  private static final List<Word> DEVICE =
      nouns("button cable click cursor keyboard pad screen software");
  private static final List<Word> ANIMAL = nouns("cat cheese fur hole rat tail trap whisker");

  @TempDir Path directory;

  private static InductionSettings settings(
      int window, int minWordCount, Support support, int relaxations) {
    return new InductionSettings(
        window, minWordCount, 0.1, support, relaxations, 300, SnnClusteringTest.PUBLISHED);
  }

  private static CorpusCounts counts(List<List<Word>> documents) {
    CorpusCounts counts = new CorpusCounts("en");
    documents.forEach(counts::add);
    return counts;
  }

  /** Mouse in two contexts, among others that keep its pairs from being expected. */
  private static List<List<Word>> corpus(int repeats) {
    List<List<Word>> documents = new ArrayList<>();
    for (List<Word> setting : List.of(DEVICE, ANIMAL)) {
      List<Word> document = new ArrayList<>(setting);
      document.add(noun("mouse"));
      documents.addAll(Collections.nCopies(repeats, document));
    }
    documents.addAll(Collections.nCopies(repeats, nouns("a b c d e f g h i j k l m n o p")));
    return documents;
  }

  private static SenseBase induce(CorpusCounts counts, int relaxations) {
    return SenseInduction.induce(
        LexicalNetwork.of(counts, settings(19, 3, new Support(10, 3), relaxations)));
  }

  @Test
  void separatesTheContextsOfAWord() {
    SenseBase base = induce(counts(corpus(10)), 0);
    assertThat(base.senses(noun("mouse"))).map(Sense::definition).containsExactly(DEVICE, ANIMAL);
    assertThat(base.senses(noun("cheese")))
        .singleElement()
        .satisfies(sense ->
            assertThat(sense.definition()).contains(noun("mouse")).doesNotContain(noun("cheese")));
  }

  @Test
  void relaxesTheSupportForAWordWithoutSenses() {
    assertThatThrownBy(() -> induce(counts(corpus(5)), 0))
        .hasMessageStartingWith("the corpus is too small");
    assertThat(induce(counts(corpus(5)), 1).senses(noun("mouse"))).hasSize(2);
  }

  @Test
  void savedPartsMergedInAnyOrderGiveTheSameFile() throws IOException {
    List<List<Word>> documents = corpus(10);
    induce(counts(documents), 2).save(directory.resolve("whole"));
    Collections.shuffle(documents, new Random(3));
    counts(documents.subList(0, 11)).save(directory.resolve("part"));
    CorpusCounts merged = counts(documents.subList(11, documents.size()));
    merged.merge(CorpusCounts.load(directory.resolve("part")));
    induce(merged, 2).save(directory.resolve("merged"));
    assertThat(directory.resolve("merged")).hasSameBinaryContentAs(directory.resolve("whole"));
  }

  @Test
  void rejectsMergingDifferentLanguages() {
    assertThatThrownBy(() -> new CorpusCounts("en").merge(new CorpusCounts("fr")))
        .hasMessageContainingAll("'fr'", "'en'");
  }

  @Test
  void linksAreThoseOfTheLiteralTableOfPairs() {
    Random random = new Random(11);
    for (int trial = 0; trial < 20; trial++) {
      List<List<Word>> documents = new ArrayList<>();
      for (int d = 0; d < 12; d++) {
        int subject = 6 * random.nextInt(4);
        documents.add(
            random
                .ints(random.nextInt(50), 0, 10)
                .mapToObj(w -> noun("w" + (subject + w)))
                .toList());
      }
      InductionSettings settings =
          settings(2 + random.nextInt(18), 6, new Support(3, 1 + trial % 2), 0);
      LexicalNetwork network = LexicalNetwork.of(counts(documents), settings);
      Map<List<Word>, Double> expected = literalCohesions(documents, settings);
      Map<List<Word>, Double> found = new HashMap<>();
      for (int w = 0; w < network.size(); w++) {
        LexicalNetwork.Links links = network.links(w);
        for (int link = 0; link < links.others().length; link++) {
          found.put(
              List.of(network.word(w), network.word(links.others()[link])),
              (double) links.cohesions()[link]);
        }
      }
      assertThat(found).isNotEmpty().containsOnlyKeys(expected.keySet());
      expected.forEach(
          (pair, cohesion) -> assertThat(found.get(pair)).isCloseTo(cohesion, within(1e-6)));
    }
  }

  private static Map<List<Word>, Double> literalCohesions(
      List<List<Word>> documents, InductionSettings settings) {
    List<Word> corpus = documents.stream().flatMap(List::stream).toList();
    Map<List<Word>, List<Integer>> pairs = new HashMap<>();
    Map<Word, Double> margins = new HashMap<>();
    for (int d = 0; d < documents.size(); d++) {
      List<Word> text =
          documents.get(d).stream()
              .filter(w -> Collections.frequency(corpus, w) >= settings.minWordCount())
              .toList();
      for (int i = 0; i < text.size(); i++) {
        for (int j = 0; j < text.size(); j++) {
          if (Math.abs(i - j) < settings.window() && !text.get(i).equals(text.get(j))) {
            pairs
                .computeIfAbsent(List.of(text.get(i), text.get(j)), pair -> new ArrayList<>())
                .add(d);
            margins.merge(text.get(i), 1.0, Double::sum);
          }
        }
      }
    }
    double total = margins.values().stream().mapToDouble(m -> m).sum();
    Map<List<Word>, Double> cohesions = new HashMap<>();
    pairs.forEach((pair, documentIndexes) -> {
      if (documentIndexes.size() >= settings.support().count()
          && Set.copyOf(documentIndexes).size() >= settings.support().documents()) {
        cohesions.put(
            pair,
            Math.log(
                documentIndexes.size()
                    * total
                    / margins.get(pair.get(0))
                    / margins.get(pair.get(1))));
      }
    });
    double largest = Collections.max(cohesions.values());
    cohesions.replaceAll((pair, information) -> information / largest);
    cohesions.values().removeIf(cohesion -> cohesion < settings.minCohesion());
    return cohesions;
  }
}
