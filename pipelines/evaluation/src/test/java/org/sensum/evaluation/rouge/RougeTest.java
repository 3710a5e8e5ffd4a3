package org.sensum.evaluation.rouge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.sensum.core.selection.Budget;
import org.sensum.core.task.Limit;
import org.sensum.core.text.Language;

class RougeTest {
  @Test
  void tokensAreThoseOfRougeScore() {
    assertThat(
            RougeTokens.of(
                "Dying skies, tied flies; days was 3.5 café's generally hopefully geology"
                    + " hopping filing owed adoption controlled NEWS"))
        .containsExactly(
            "die sky tie fli day was 3 5 caf s gener hope geolog hop file owe adopt control news"
                .split(" "));
  }

  @Test
  void scoresAreThoseOfRougeScore() {
    Map<Metric, Score> scores =
        new Rouge(List.of("The cats were chasing mice.\nDogs slept all day."))
            .score("A dog sleeps for days, and the cat chases the mice.\nCats were chased.");
    assertThat(scores.get(Metric.ROUGE_1)).isEqualTo(new Score(7.0 / 9, 0.5, 14.0 / 23));
    assertThat(scores.get(Metric.ROUGE_2)).isEqualTo(new Score(0.375, 3.0 / 13, 6.0 / 21));
    assertThat(scores.get(Metric.ROUGE_L)).isEqualTo(new Score(7.0 / 9, 0.5, 14.0 / 23));
  }

  @Test
  void unionLcsMatchesLinsExample() {
    Rouge rouge = new Rouge(List.of("w1 w2 w3 w4 w5"));
    assertThat(rouge.score("w1 w2 w6 w7 w8\nw1 w3 w8 w9 w5", Metric.ROUGE_L).recall())
        .isEqualTo(0.8);
    assertThat(rouge.score("w5 w4 w3", Metric.ROUGE_L).recall()).isEqualTo(0.2);
  }

  @Test
  void skipBigramsMatchALiteralCount() {
    Random random = new Random(3);
    for (int trial = 0; trial < 200; trial++) {
      String reference = createRandomText(random);
      String summary = createRandomText(random);
      List<String> unmatched = extractSkipNgrams(reference);
      int referenceCount = unmatched.size();
      long matchCount = extractSkipNgrams(summary).stream().filter(unmatched::remove).count();
      assertThat(new Rouge(List.of(reference)).score(summary, Metric.ROUGE_SU4).recall())
          .isCloseTo((double) matchCount / referenceCount, within(1e-12));
    }
  }

  @Test
  void severalReferencesAreAveraged() {
    assertThat(new Rouge(List.of("a b", "c d e f")).score("a b", Metric.ROUGE_1))
        .isEqualTo(new Score(0.5, 0.5, 0.5));
  }

  @Test
  void emptySummaryScoresZero() {
    assertThat(new Rouge(List.of("a b")).score("").values()).containsOnly(new Score(0, 0, 0));
  }

  @Test
  void otherAlphabetsAreScoredInTheirOwnLanguage() {
    Rouge rouge = new Rouge(List.of("Кошки ловят мышей"), Language.of("ru"));
    assertThat(rouge.score("Кошка спит", Metric.ROUGE_1).precision()).isEqualTo(0.5);
  }

  @Test
  void oracleSelectsTheLargestGainWithinTheLimit() {
    List<String> sentences = List.of("x y z", "a b c", "a b c", "d e f", "a b c d e f g h");
    Budget budget = Budget.of(Limit.words(7), new int[] {3, 3, 3, 3, 8});
    assertThat(Oracle.selectSentences(sentences, budget, new Rouge(List.of("a b c d e f g h"))))
        .containsExactly(1, 3);
  }

  private static String createRandomText(Random random) {
    return random.ints(1 + random.nextInt(15), 0, 8).mapToObj(i -> "w" + i).collect(joining(" "));
  }

  private static List<String> extractSkipNgrams(String text) {
    List<String> words = List.of(text.split(" "));
    List<String> ngrams = new ArrayList<>(words);
    for (int i = 0; i < words.size(); i++) {
      for (int j = i + 1; j < words.size() && j - i - 1 <= 4; j++) {
        ngrams.add(words.get(i) + " " + words.get(j));
      }
    }
    return ngrams;
  }
}
