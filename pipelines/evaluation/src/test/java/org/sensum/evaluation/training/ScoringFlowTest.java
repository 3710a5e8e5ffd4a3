package org.sensum.evaluation.training;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.metadata.FixedFlow;
import org.junit.jupiter.api.Test;
import org.sensum.runner.Summarizer;

class ScoringFlowTest {
  @Test
  void flowEndsAtTheRerankerAndOmitsTheEncoder() {
    AnalysisEngineDescription fusion = Summarizer.builder().description();

    assertThat(ScoringFlow.truncateFlow(fusion)).isTrue();

    assertThat(((FixedFlow) fusion.getAnalysisEngineMetaData().getFlowConstraints()).getFixedFlow())
        .contains("Segmenter", "ShortList", "Parser")
        .doesNotContain("Answers", "AnswerReranker", "Paraphrases", "Selector")
        .endsWith("Fusion");
  }
}
