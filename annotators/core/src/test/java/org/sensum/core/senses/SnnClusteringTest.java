package org.sensum.core.senses;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SnnClusteringTest {
  static final SnnSettings PUBLISHED = new SnnSettings(10, 0.65, 0.9, 0.2, 0.5, 6, 0.7);

  private static Set<Set<Integer>> cluster(double[][] similarity, SnnSettings settings) {
    int[][] ranked = Arrays.stream(similarity).map(LiteralSnn::ranked).toArray(int[][]::new);
    return SnnClustering.cluster(ranked, settings).stream()
        .map(sense -> Arrays.stream(sense).boxed().collect(toSet()))
        .collect(toSet());
  }

  private static double[][] planted(
      int groups, int size, double inside, double across, Random random) {
    double[][] similarity = new double[groups * size][groups * size];
    for (int i = 0; i < similarity.length; i++) {
      for (int j = 0; j < i; j++) {
        if (random.nextDouble() < (i / size == j / size ? inside : across)) {
          similarity[i][j] = 0.1 + random.nextDouble();
          similarity[j][i] = similarity[i][j];
        }
      }
    }
    return similarity;
  }

  @Test
  void twoCliquesOfEightAreTwoSenses() {
    assertThat(cluster(planted(2, 8, 1, 0, new Random(1)), PUBLISHED))
        .containsExactlyInAnyOrder(
            Set.of(0, 1, 2, 3, 4, 5, 6, 7), Set.of(8, 9, 10, 11, 12, 13, 14, 15));
  }

  @Test
  void cliquesOfFiveAreTooSmall() {
    assertThat(cluster(planted(2, 5, 1, 0, new Random(1)), PUBLISHED)).isEmpty();
  }

  @Test
  void unlinkedWordsHaveNoSense() {
    assertThat(cluster(new double[9][9], PUBLISHED)).isEmpty();
  }

  @Test
  void agreesWithTheLiteralStepsOnRandomGraphs() {
    Random random = new Random(7);
    int withSeveralSenses = 0;
    int changedByExtension = 0;
    for (int trial = 0; trial < 150; trial++) {
      double[][] similarity =
          planted(
              1 + random.nextInt(4),
              5 + random.nextInt(8),
              0.5 + random.nextDouble() / 2,
              0.04,
              random);
      int neighbours = 4 + random.nextInt(7);
      double join = 0.5 + random.nextInt(5) / 10.0;
      SnnSettings settings =
          trial % 2 == 0 ? PUBLISHED : new SnnSettings(neighbours, 0.5, 0.8, 0.1, join, 3, 0.1);
      Set<Set<Integer>> senses = cluster(similarity, settings);
      assertThat(senses).as("trial %d", trial).isEqualTo(LiteralSnn.cluster(similarity, settings));
      withSeveralSenses += senses.size() > 1 ? 1 : 0;
      SnnSettings unextended = new SnnSettings(neighbours, 0.5, 0.8, 0.1, join, 3, 1);
      changedByExtension +=
          trial % 2 == 1 && !senses.equals(cluster(similarity, unextended)) ? 1 : 0;
    }
    assertThat(withSeveralSenses).isGreaterThan(30);
    assertThat(changedByExtension).isGreaterThan(5);
  }
}
