package org.sensum.evaluation.training;

import java.util.ArrayList;
import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.metadata.FixedFlow;
import org.sensum.embeddings.AnswerReranker;
import org.sensum.engines.fusion.FusionScorer;
import org.sensum.engines.query.AnswerScorer;

/** Reduces an aggregate's flow to the engines that the reranker's features can depend on. */
final class ScoringFlow {
  private ScoringFlow() {}

  /**
   * Removes from the fixed flows of {@code aggregate} {@link AnswerScorer}, {@link AnswerReranker}
   * and every engine after {@link FusionScorer}.
   *
   * @return whether {@code aggregate} is or contains the {@link FusionScorer}
   */
  static boolean truncateFlow(AnalysisEngineDescription aggregate) {
    if (!(aggregate.getAnalysisEngineMetaData().getFlowConstraints() instanceof FixedFlow flow)) {
      return isImplementedBy(aggregate, FusionScorer.class);
    }
    List<String> keys = new ArrayList<>();
    boolean containsReranker = false;
    for (String key : flow.getFixedFlow()) {
      if (aggregate.getDelegateAnalysisEngineSpecifiersWithImports().get(key)
          instanceof AnalysisEngineDescription delegate) {
        if (isImplementedBy(delegate, AnswerScorer.class)
            || isImplementedBy(delegate, AnswerReranker.class)) {
          continue;
        }
        containsReranker = truncateFlow(delegate);
      }
      keys.add(key);
      if (containsReranker) {
        break;
      }
    }
    flow.setFixedFlow(keys.toArray(String[]::new));
    return containsReranker;
  }

  private static boolean isImplementedBy(AnalysisEngineDescription engine, Class<?> annotator) {
    return annotator.getName().equals(engine.getAnnotatorImplementationName());
  }
}
