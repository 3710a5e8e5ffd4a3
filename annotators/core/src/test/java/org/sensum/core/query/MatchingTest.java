package org.sensum.core.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.text.Language;

class MatchingTest {
  @Test
  void bm25FollowsWorkedExample() {
    // One of 3 sentences: ln(1 + 2.5 / 1.5). Twice in 4 words, at a mean of 8: 4.4 / (2 + 1.2 *
    // 0.8).
    assertThat(Bm25.computeIdf(1, 3)).isCloseTo(0.980829, within(1e-6));
    assertThat(Bm25.saturateFrequency(new int[] {7, 1, 7, 2}, 7, 8))
        .isCloseTo(1.486486, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({
    "de, preis, eintrittspreis, 0.8",
    "de, hallenbad, bad, 0.6",
    "en, pet, carpeting, 0",
    "es, region, región, 1",
    "en, 2019, 2018, 0",
    // They share the prefix "wa" and 4 trigrams, of 6 and 7 in all: 2 * 5 / 13.
    "en, warrany, warranti, 0.7692308"
  })
  void scoresSpelling(String language, String stem, String other, double expected) {
    assertThat(new SpellingSimilarity(stem, Language.of(language)).computeSimilarity(other))
        .isCloseTo(expected, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({
    "How many boats are there?, QUANTITY",
    "When does it close?, DATE",
    "¿Cuándo cierra?, DATE",
    "Кто платит?, NAME",
    "Can I stay when it rains?, UNKNOWN"
  })
  void recognizesAnswerType(String question, AnswerType expected) {
    assertThat(Query.of(question, Language.ENGLISH).getAnswerType()).isEqualTo(expected);
  }
}
