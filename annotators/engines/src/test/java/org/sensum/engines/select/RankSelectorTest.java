package org.sensum.engines.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Document;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Result;
import org.sensum.core.task.Task;
import org.sensum.engines.TestCas;
import org.sensum.engines.cas.Results;

class RankSelectorTest {
  private static final Task FERRY =
      Task.of(
          Document.of(
              "ferry",
              "The ferry sails again.\nIts new ramp took all winter to build.\nFares stay."));
  private static final List<Document> TWO_DAYS =
      List.of(
          new Document("late", null, "2031-03-05", null, "The road is open.\nBuses run."),
          new Document("early", "Road shut", "2031-03-01", null, "The road is shut.\nNo buses."));

  private static Result summarizeByLead(Task task, Limit limit) throws UIMAException {
    JCas jcas = TestCas.of(task.withLimit(limit));
    TestCas.run(jcas, PositionScorer.class);
    TestCas.run(jcas, RankSelector.class, "scores", new String[] {"position"});
    return Results.read(jcas);
  }

  @Test
  void skipsSentenceThatExceedsLimit() throws UIMAException {
    assertThat(summarizeByLead(FERRY, Limit.words(7)).text())
        .isEqualTo("The ferry sails again.\nFares stay.");
  }

  @Test
  void addsNoticeIfNoSentenceFits() throws UIMAException {
    Result result = summarizeByLead(FERRY, Limit.words(1));
    assertThat(result.sentences()).isEmpty();
    assertThat(result.notices()).containsExactly("no sentence fits in 1 words");
  }

  @Test
  void smallRatioSelectsBestSentence() throws UIMAException {
    assertThat(summarizeByLead(FERRY, Limit.ratio(0.05)).text())
        .isEqualTo("The ferry sails again.");
  }

  @Test
  void ordersByDateWithDocumentRelativeOffsets() throws UIMAException {
    assertThat(
            summarizeByLead(Task.of("road", TWO_DAYS).withQuery("Roads"), Limit.sentences(3))
                .sentences())
        .extracting(ChosenSentence::document, ChosenSentence::begin, ChosenSentence::rank)
        .containsExactly(tuple("early", 0, 1), tuple("early", 18, 3), tuple("late", 0, 2));
  }

  @Test
  void updateBreaksTiesByNewestDocument() throws UIMAException {
    Task update = Task.of("road", TWO_DAYS).withBackground(FERRY.documents());
    assertThat(summarizeByLead(update, Limit.sentences(1)).text()).isEqualTo("The road is open.");
  }

  @Test
  void errorNamesMissingScore() throws UIMAException {
    JCas jcas = TestCas.of(FERRY);
    assertThatThrownBy(() -> TestCas.run(jcas, RankSelector.class, "scores", new String[] {"wit"}))
        .rootCause()
        .hasMessageContaining("no scores named wit");
  }
}
