package org.sensum.core.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sensum.core.social.TagGraph.Kind.DOCUMENT;
import static org.sensum.core.social.TagGraph.Kind.TAG;
import static org.sensum.core.social.TagGraph.Kind.USER;
import static org.sensum.core.social.TripartiteClustering.DEFAULT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sensum.core.bookmarks.Bookmark;
import org.sensum.core.social.TripartiteClustering.Outcome;
import org.sensum.core.social.TripartiteClustering.Stop;

class TripartiteClusteringTest {
  private static final List<Bookmark> EXAMPLE =
      List.of(
          new Bookmark("u1", "d1", List.of("t1", "t2")),
          new Bookmark("u2", "d1", List.of("t1")),
          new Bookmark("u1", "d2", List.of("t1")),
          new Bookmark("u3", "d2", List.of("t1")),
          new Bookmark("u3", "d3", List.of("t2", "t3")));
  private static final Clusters EXAMPLE_CLUSTERS =
      new Clusters(new Partition(0, 0, 1), new Partition(0, 0, 1), new Partition(0, 1, 1));

  /** Readers who keep to one of three subjects, but for a fraction of stray bookmarks. */
  static List<Bookmark> planted(Random random, int count, double strays) {
    List<Bookmark> bookmarks = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      char subject = (char) ('a' + random.nextInt(3));
      char readers = random.nextDouble() < strays ? (char) ('a' + random.nextInt(3)) : subject;
      bookmarks.add(
          new Bookmark(
              readers + "-reader" + random.nextInt(10),
              subject + "-page" + random.nextInt(8),
              random.ints(random.nextInt(3), 0, 9).mapToObj(n -> subject + "-tag" + n).toList()));
    }
    return bookmarks;
  }

  @Test
  void givesTheSimilaritiesOfTheWorkedExample() {
    IntFunction<double[]> of =
        DEFAULT.similarities(new TagGraph(EXAMPLE), EXAMPLE_CLUSTERS, DOCUMENT);
    assertThat(of.apply(0)).containsExactly(new double[] {0.915123, 0.158114}, within(1e-6));
    assertThat(of.apply(1)).containsExactly(new double[] {0.845919, 0.353553}, within(1e-6));
    assertThat(of.apply(2)).containsExactly(new double[] {0.253705, 1}, within(1e-6));
  }

  @Test
  void theLiteralVersionHasTheVectorsAndCentroidsOfTheWorkedExample() {
    LiteralClustering literal = new LiteralClustering(EXAMPLE, DEFAULT);
    assertThat(literal.vector(DOCUMENT, 0, USER)).containsExactly(2, 1, 0);
    assertThat(literal.vector(DOCUMENT, 1, TAG)).containsExactly(2, 0, 0);
    assertThat(literal.centroids(EXAMPLE_CLUSTERS, DOCUMENT, USER))
        .isDeepEqualTo(new double[][] {{1, 1, 0.5}, {0, 0, 2}});
    assertThat(literal.centroids(EXAMPLE_CLUSTERS, DOCUMENT, TAG))
        .isDeepEqualTo(new double[][] {{2, 0.25, 0.25}, {0, 1, 1}});
  }

  @Test
  void equalsTheLiteralTable() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      List<Bookmark> bookmarks = planted(random, 1 + random.nextInt(150), 0.4);
      TripartiteClustering clustering =
          new TripartiteClustering(seed % 7, 0, 0, random.nextDouble(), 100, seed);
      assertThat(clustering.run(new TagGraph(bookmarks)))
          .isEqualTo(new LiteralClustering(bookmarks, clustering).run());
    }
  }

  @Test
  void keepsPlantedSubjectsApart() {
    TagGraph graph = new TagGraph(planted(new Random(1), 600, 0.05));
    Outcome outcome = DEFAULT.run(graph);
    assertThat(outcome.stop()).isEqualTo(Stop.CONVERGED);
    assertThat(outcome.clusters().documents().members())
        .allSatisfy(context ->
            assertThat(
                    context.intStream().map(d -> graph.names(DOCUMENT).get(d).charAt(0)).distinct())
                .hasSize(1));
  }

  @Test
  void ignoresTheOrderAndRepeatsOfBookmarks() {
    List<Bookmark> bookmarks = planted(new Random(2), 200, 0.3);
    Outcome once = DEFAULT.run(new TagGraph(bookmarks));
    bookmarks.addAll(List.copyOf(bookmarks.subList(0, 80)));
    Collections.shuffle(bookmarks, new Random(3));
    assertThat(DEFAULT.run(new TagGraph(bookmarks))).isEqualTo(once);
  }

  @Test
  void startsFromTheNearestSquareRoots() {
    List<Bookmark> sizedAsInThePaper =
        IntStream.range(0, 2186)
            .mapToObj(i -> new Bookmark("u" + i % 1194, "d" + i % 200, List.of("t" + i)))
            .toList();
    Clusters start = DEFAULT.start(new TagGraph(sizedAsInThePaper));
    assertThat(List.of(start.documents(), start.users(), start.tags()))
        .extracting(Partition::clusters)
        .containsExactly(14, 35, 47);
  }

  @Test
  void clustersBookmarksThatHaveNoTags() {
    Outcome outcome = DEFAULT.run(new TagGraph(List.of(new Bookmark("ann", "page", List.of()))));
    assertThat(outcome.clusters())
        .isEqualTo(new Clusters(new Partition(0), new Partition(0), new Partition()));
  }

  @Test
  void saysWhenItRanOutOfRounds() {
    TagGraph graph = new TagGraph(planted(new Random(1), 300, 0.3));
    assertThat(new TripartiteClustering(0, 0, 0, 0.5, 1, 0).run(graph).describe())
        .isEqualTo("had not converged by iteration 1");
  }

  @Test
  void dropsAClusterThatEmpties() {
    assertThat(new Partition(3, 0, 3)).isEqualTo(new Partition(1, 0, 1));
  }
}
