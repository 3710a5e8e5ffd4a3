package org.sensum.engines.compactness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.apache.uima.UIMAException;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.TaggedCas;
import org.sensum.engines.TestCas;
import org.sensum.engines.cas.Notices;
import org.sensum.type.Compactness;

class CompactnessScorerTest {
  private static final String TEXT =
      "The storage, of nuclear waste is safe.\nWaste is safe.\nFerry fares rise.";

  private static JCas runScorer(String title, String query) throws UIMAException {
    JCas jcas =
        TaggedCas.of(
            Task.of(new Document("doc", title, null, null, TEXT)).withQuery(query), Map.of());
    TestCas.run(jcas, CompactnessScorer.class, "characteristicLemmas", 2);
    return jcas;
  }

  private static List<Double> getScores(JCas jcas) {
    return jcas.select(Compactness.class).map(Compactness::getValue).toList();
  }

  @Test
  void countsStopWordsButNotPunctuationInTheDistance() throws UIMAException {
    JCas jcas = runScorer("Ferry fares", "Describe the cost of nuclear waste storage.");
    Compactness first = jcas.select(Compactness.class).get(0);
    assertThat(first.getValue()).isCloseTo(19.0 / 60, within(1e-12));
    assertThat(TEXT.substring(first.getWindowBegin(), first.getWindowEnd()))
        .isEqualTo("storage, of nuclear waste");
    assertThat(jcas.select(Compactness.class).map(Compactness::getTieBreak))
        .containsExactly(3.0, 1.0, 0.0);
  }

  @Test
  void withoutAQueryTheTitleIsTheTopic() throws UIMAException {
    assertThat(getScores(runScorer("Ferries' Fares", null))).containsExactly(0.0, 0.0, 2.0 / 3 / 2);
  }

  @Test
  void withoutAUsefulTitleTheMostFrequentLemmasAreTheTopic() throws UIMAException {
    assertThat(getScores(runScorer(null, null)))
        .containsExactly(2.0 / 5 / 2, 2.0 / 5 / 2, 0.0)
        .isEqualTo(getScores(runScorer("Untitled page", null)));
  }

  @Test
  void aQueryOfStopWordsGivesTheGeneralScores() throws UIMAException {
    JCas jcas = runScorer(null, "What is it?");
    assertThat(getScores(jcas)).isEqualTo(getScores(runScorer(null, null)));
    assertThat(Notices.read(jcas)).containsExactly(Notices.QUERY_MATCHES_NOTHING);
  }
}
