package org.sensum.core.compactness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopicWindowTest {
  private static TopicWindow best(String topic, String sentence) {
    List<String> words = List.of(topic.split(" "));
    return TopicWindow.best(
        Arrays.stream(sentence.split(" ")).mapToInt(words::indexOf).toArray(), words.size());
  }

  @ParameterizedTest
  @CsvSource({
    "the storage of nuclear waste is safe, 19, 60",
    "nuclear waste nuclear, 1, 6",
    "waste is safe, 0, 1"
  })
  void scoresTheBestCentre(String sentence, double numerator, double denominator) {
    assertThat(best("nuclear waste storage cost", sentence).compactness())
        .isCloseTo(numerator / denominator, within(1e-12));
  }

  @Test
  void theWindowSpansTheWordsThatCount() {
    assertThat(best("nuclear waste storage cost", "the storage of nuclear waste is safe as waste"))
        .extracting(TopicWindow::first, TopicWindow::last, TopicWindow::topicWords)
        .containsExactly(1, 4, 3);
  }

  @Test
  void theLiteralFormulaGivesTheWorkedValueOfEachCentre() {
    int[] storageOfNuclearWaste = {-1, 2, -1, 0, 1, -1, -1};
    assertThat(literal(storageOfNuclearWaste, 1, 4)).isCloseTo(29.0 / 140, within(1e-12));
    assertThat(literal(storageOfNuclearWaste, 4, 4)).isCloseTo(23.0 / 84, within(1e-12));
    int[] farOccurrenceIsBest = {0, -1, -1, 1, 2, 3, 4, 1};
    assertThat(literal(farOccurrenceIsBest, 0, 5)).isCloseTo(607.0 / 2145, within(1e-12));
  }

  @Test
  void agreesWithTheLiteralFormulaOnRandomSentences() {
    Random random = new Random(5);
    for (int trial = 0; trial < 3000; trial++) {
      int topic = 1 + random.nextInt(7);
      int[] sentence =
          random.ints(random.nextInt(25), -8, topic).map(word -> Math.max(word, -1)).toArray();
      double expected =
          IntStream.range(0, sentence.length)
              .filter(centre -> sentence[centre] >= 0)
              .mapToDouble(centre -> literal(sentence, centre, topic))
              .max()
              .orElse(0);
      assertThat(TopicWindow.best(sentence, topic).compactness())
          .isCloseTo(expected, within(1e-12));
    }
  }

  private static double literal(int[] sentence, int centre, int topic) {
    double[] shares = new double[topic];
    for (int y = 0; y < sentence.length; y++) {
      if (sentence[y] >= 0 && sentence[y] != sentence[centre]) {
        int radius = Math.abs(y - centre);
        long inside =
            IntStream.range(0, sentence.length)
                .filter(z -> sentence[z] >= 0 && Math.abs(z - centre) <= radius)
                .map(z -> sentence[z])
                .distinct()
                .count();
        shares[sentence[y]] = Math.max(shares[sentence[y]], inside / (2.0 * radius + 1));
      }
    }
    return Arrays.stream(shares).sum() / topic;
  }
}
