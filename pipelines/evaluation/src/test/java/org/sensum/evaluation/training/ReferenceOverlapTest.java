package org.sensum.evaluation.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sensum.core.selection.ScoredSentence;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.RankingInputReader;
import org.sensum.engines.cas.TaskView;
import org.sensum.evaluation.rouge.Metric;
import org.sensum.evaluation.rouge.Rouge;
import org.sensum.runner.Method;
import org.sensum.runner.Summarizer;

class ReferenceOverlapTest {
  @Test
  void scoreOfOneSentenceEqualsRouge() {
    String sentence = "The river flooded the old town and the old mill.";
    List<String> references = List.of("The old town was flooded.", "Rain closed the old roads.");
    Task task = Task.of(Document.of("flood", sentence + " Shops closed for a week."));
    Rouge rouge = new Rouge(references);
    double expected =
        rouge.score(sentence, Metric.ROUGE_2).f1() + rouge.score(sentence, Metric.ROUGE_1).f1() / 3;

    try (Summarizer summarizer = Summarizer.builder().method(Method.LEAD).build()) {
      ReferenceOverlap overlap =
          summarizer.process(
              task,
              jcas ->
                  new ReferenceOverlap(
                      RankingInputReader.readStemmedText(TaskView.of(jcas)), references));

      assertThat(overlap.computeScore(List.of(new ScoredSentence(0, 1))))
          .isCloseTo(expected, within(1e-9));
    }
  }
}
