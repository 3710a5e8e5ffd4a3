package org.sensum.core.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.sensum.core.social.Dense.sparse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sensum.core.social.ContextRanking.Score;
import org.sensum.core.social.ContextRanking.Walks;
import org.sensum.core.social.ContextRanking.Weights;

class ContextRankingTest {
  private static final Walks WALKS =
      new Walks(PageRankParameters.DEFAULT, PageRankParameters.DEFAULT);
  private static final Weights PAPER = new Weights(0.4, 0.4);
  private static final List<List<SparseVector>> EXAMPLE =
      List.of(
          List.of(sparse(1, 1, 0, 0), sparse(1, 0, 1, 0)),
          List.of(sparse(1, 1, 0, 0), sparse(0, 0, 0, 1)));

  private static double[] all(ContextRanking ranking, int documents, ToDoubleFunction<Score> part) {
    return IntStream.range(0, documents)
        .boxed()
        .flatMap(document -> ranking.scores(document, PAPER).stream())
        .mapToDouble(part)
        .toArray();
  }

  @Test
  void givesTheScoresOfTheWorkedExample() {
    ContextRanking ranking = new ContextRanking(EXAMPLE, List.of(sparse(0, 0, 1, 0)), WALKS);
    assertClose(all(ranking, 2, Score::intra), 0.434783, 0.434783, 0.065217, 0.065217);
    assertClose(all(ranking, 2, Score::inter), 0.310167, 0.178893, 0.463320, 0.047619);
    assertClose(all(ranking, 2, Score::documentContext), 0.360013, 0.281249, 0.304079, 0.054658);
    assertClose(all(ranking, 2, Score::userContext), 0.331169, 0.337662, 0.331169, 0);
    assertClose(all(ranking, 2, Score::overall), 0.348476, 0.303814, 0.314915, 0.032795);
  }

  @Test
  void findsTheProfileThatContributesMost() {
    List<List<SparseVector>> documents =
        List.of(List.of(sparse(1, 0, 0), sparse(0, 1, 0), sparse(0, 0, 1), sparse(1, 3, 0)));
    ContextRanking ranking =
        new ContextRanking(documents, List.of(sparse(0, 1, 0), sparse(1, 0, 0)), WALKS);
    assertThat(ranking.scores(0, PAPER)).map(Score::dominantProfile).containsExactly(1, 0, -1, 0);
  }

  private static void assertClose(double[] actual, double... expected) {
    assertThat(actual).containsExactly(expected, within(1e-6));
  }

  @Test
  void usesTheDocumentViewAloneWhenNoCommunityRecommends() {
    ContextRanking ranking = new ContextRanking(EXAMPLE, List.of(sparse(0, 0, 0, 0, 1)), WALKS);
    assertClose(all(ranking, 2, Score::overall), 0.360013, 0.281249, 0.304079, 0.054658);
  }

  @Test
  void equalsDenseMatricesWithOneWalkForEachCommunity() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      int documents = 1 + random.nextInt(4);
      List<double[]> sentences = new ArrayList<>();
      List<Integer> owners = new ArrayList<>();
      List<List<SparseVector>> context = new ArrayList<>();
      for (int document = 0; document < documents; document++) {
        List<double[]> own = Dense.randomVectors(random, 1 + random.nextInt(7), 20);
        sentences.addAll(own);
        for (int i = 0; i < own.size(); i++) {
          owners.add(document);
        }
        context.add(sparse(own));
      }
      List<double[]> queries = Dense.randomVectors(random, 4, 20);
      Walks walks = new Walks(PageRankParameters.DEFAULT, new PageRankParameters(0.7, 1e-10, 200));
      ContextRanking ranking = new ContextRanking(context, sparse(queries), walks);
      double[] even = Dense.even(sentences.size());
      double[][] intra = Dense.normalised(sentences, (i, j) -> owners.get(i).equals(owners.get(j)));
      double[][] inter =
          Dense.normalised(sentences, (i, j) -> !owners.get(i).equals(owners.get(j)));
      assertThat(all(ranking, documents, Score::intra))
          .containsExactly(Dense.fixedPoint(intra, even, 0.85), within(1e-9));
      assertThat(all(ranking, documents, Score::inter))
          .containsExactly(Dense.fixedPoint(inter, even, 0.85), within(1e-9));
      assertThat(all(ranking, documents, Score::userContext))
          .containsExactly(Dense.userView(sentences, queries, 0.7, false), within(1e-9));
    }
  }

  @Test
  void staysCloseToTheReadingWithTheQueryAsAVertex() {
    Random random = new Random(3);
    List<double[]> sentences = Dense.randomVectors(random, 120, 25);
    List<double[]> queries =
        IntStream.range(0, 3)
            .mapToObj(k -> Dense.centroid(Dense.randomVectors(random, 12, 25), 25))
            .toList();
    ContextRanking ranking = new ContextRanking(List.of(sparse(sentences)), sparse(queries), WALKS);
    assertThat(
            Dense.cosine(
                all(ranking, 1, Score::userContext),
                Dense.userView(sentences, queries, 0.85, true)))
        .isGreaterThan(0.999);
  }

  @Test
  void aSentenceWithoutNeighboursHasADegreeOfExactlyZero() {
    List<SparseVector> sentences =
        List.of(sparse(0.3, 0.7, 0.1), sparse(0.1, 0.2, 0), sparse(0, 0, 0, 1));
    assertThat(SentenceGraph.allPairs(sentences).degree(2)).isZero();
    assertThat(SentenceGraph.acrossDocuments(sentences, new int[] {0, 0, 1}).degree(0)).isZero();
    assertThat(SentenceGraph.withinDocuments(sentences, new int[] {0, 1, 1}).degree(0)).isZero();
  }

  @Test
  void ranksMoreSentencesThanAMatrixCouldHold() {
    List<SparseVector> sentences = sparse(Dense.randomVectors(new Random(1), 100_000, 12));
    double[] scores =
        SentenceGraph.allPairs(sentences).rank(new PageRankParameters(0.85, 1e-4, 200));
    assertThat(Arrays.stream(scores).sum()).isCloseTo(1, within(1e-9));
  }

  @Test
  void refusesAWeightOutsideItsRangeByName() {
    assertThatThrownBy(() -> new Weights(0.4, 1.5))
        .hasMessage("userContextWeight must be in [0, 1], got 1.5");
  }
}
