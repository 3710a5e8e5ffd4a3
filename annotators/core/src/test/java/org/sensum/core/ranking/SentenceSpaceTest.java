package org.sensum.core.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ngram.Texts;
import org.sensum.core.trees.ArrayMath;

class SentenceSpaceTest {
  private final Random random = new Random(2);
  private final StemmedText text =
      new StemmedText(
          Texts.createInput(
              Texts.createRandomText(random, 12, 30), Texts.createRandomText(random, 8, 30)));
  private final double[] idf = random.doubles(text.getNgramCount(), 0.1, 1).toArray();
  private final double[] values = random.doubles(text.size()).toArray();
  private final SentenceSpace space = new SentenceSpace(text, idf);

  @Test
  void centroidSimilarityMatchesPairwiseSum() {
    double squaredLength = sum(i -> sum(k -> values[i] * values[k] * computeCosine(i, k)));
    double[] expected =
        ArrayMath.tabulate(
            text.size(),
            i -> sum(k -> k == i ? 0 : values[k] * computeCosine(i, k)) / Math.sqrt(squaredLength));
    assertThat(space.computeCentroidSimilarity(i -> values[i]))
        .containsExactly(expected, within(1e-7));
  }

  @Test
  void smoothingDecaysWithDistanceWithinDocument() {
    int[] document = text.positions.documentIndex;
    double[] expected =
        ArrayMath.tabulate(
            text.size(),
            i ->
                sum(k ->
                    document[k] == document[i] ? values[k] * Math.exp(-Math.abs(i - k) / 3.0) : 0)
                    / 6);
    assertThat(SentenceSpace.smoothValues(text, values, 3)).containsExactly(expected, within(1e-9));
  }

  private double sum(IntToDoubleFunction sentenceValue) {
    return IntStream.range(0, text.size()).mapToDouble(sentenceValue).sum();
  }

  private double computeCosine(int first, int second) {
    return computeDotProduct(first, second)
        / Math.sqrt(computeDotProduct(first, first) * computeDotProduct(second, second));
  }

  private double computeDotProduct(int first, int second) {
    return Arrays.stream(text.sentences.get(first).contentUnigrams())
        .filter(text.sentences.get(second)::containsUnigram)
        .mapToDouble(unigram -> idf[unigram] * idf[unigram])
        .sum();
  }
}
