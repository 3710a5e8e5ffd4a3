package org.sensum.core.senses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.sensum.core.senses.Nouns.noun;
import static org.sensum.core.senses.Nouns.nouns;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SenseProjectionTest {
  static final SenseBase BASE =
      SenseBase.of(
          "en",
          Map.of(
              noun("mouse"),
                  List.of(nouns("computer keyboard software"), nouns("rat laboratory gene")),
              noun("keyboard"), List.of(nouns("computer mouse software"), nouns("piano organ")),
              noun("rat"), List.of(nouns("mouse laboratory"))));
  private static final List<List<Word>> TEXT =
      List.of(
          nouns("mouse keyboard connect computer"),
          nouns("computer run software"),
          nouns("rat chase mouse"));

  @Test
  void aWordIsAsRelevantAsItsPredominantSense() {
    SenseProjection projection = SenseProjection.of(BASE, TEXT);
    assertThat(nouns("mouse keyboard rat"))
        .map(projection::reading)
        .extracting(reading -> reading.sense().name(), SenseProjection.Reading::relevance)
        .containsExactly(
            tuple("mouse/noun#1", 1.0 / 3),
            tuple("keyboard/noun#1", 5.0 / 12),
            tuple("rat/noun#1", 1.0 / 6));
  }

  @Test
  void aSentenceScoresTheMeanOfItsContentWords() {
    assertThat(TEXT)
        .map(SenseProjection.of(BASE, TEXT)::relevance)
        .containsExactly(3.0 / 16, 0.0, 1.0 / 6);
  }

  @Test
  void underATopicASenseCountsForTheWordsThatDefineIt() {
    assertThat(TEXT)
        .map(SenseProjection.onTopic(BASE, TEXT, nouns("mouse mouse"))::relevance)
        .containsExactly(3.0 / 5, 8.0 / 15, 1.0 / 3);
  }

  @Test
  void aTopicWithoutSensesMatchesItsOwnWords() {
    assertThat(TEXT)
        .map(SenseProjection.onTopic(BASE, TEXT, nouns("chase"))::relevance)
        .containsExactly(0.0, 0.0, 1.0 / 3);
  }

  @Test
  void aTextThatDefinesNoSenseScoresZero() {
    List<List<Word>> text = List.of(nouns("mouse cheese"), List.of());
    assertThat(text).map(SenseProjection.of(BASE, text)::relevance).containsExactly(0.0, 0.0);
  }
}
