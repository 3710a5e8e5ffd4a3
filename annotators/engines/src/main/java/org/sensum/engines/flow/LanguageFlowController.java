package org.sensum.engines.flow;

import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.apache.uima.analysis_engine.metadata.FixedFlow;
import org.apache.uima.fit.component.JCasFlowController_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.flow.FinalStep;
import org.apache.uima.flow.Flow;
import org.apache.uima.flow.FlowControllerContext;
import org.apache.uima.flow.JCasFlow_ImplBase;
import org.apache.uima.flow.SimpleStep;
import org.apache.uima.flow.Step;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.SensumException;
import org.sensum.core.text.Language;
import org.sensum.engines.query.Answers;
import org.sensum.type.QueryAnalysis;

/**
 * Follows the aggregate's fixed flow, but skips some delegates when the text is not English, or
 * when the result will be the answers to a specific query.
 */
public class LanguageFlowController extends JCasFlowController_ImplBase {
  /** The keys of the delegates that only English texts go through. */
  public static final String PARAM_ENGLISH_ONLY = "englishOnly";

  @ConfigurationParameter(name = PARAM_ENGLISH_ONLY)
  private Set<String> englishOnly;

  /** The keys of the delegates that are skipped once answers to a specific query are found. */
  public static final String PARAM_SUMMARY_ONLY = "summaryOnly";

  @ConfigurationParameter(name = PARAM_SUMMARY_ONLY, mandatory = false)
  private Set<String> summaryOnly = Set.of();

  private List<String> delegateKeys = List.of();

  @Override
  public void initialize(FlowControllerContext context) throws ResourceInitializationException {
    super.initialize(context);
    if (!(context.getAggregateMetadata().getFlowConstraints() instanceof FixedFlow flow)) {
      throw new SensumException("LanguageFlowController needs an aggregate with a fixedFlow");
    }
    delegateKeys = List.of(flow.getFixedFlow());
  }

  @Override
  public Flow computeFlow(JCas jcas) {
    boolean isEnglish = Language.of(jcas.getDocumentLanguage()).isEnglish();
    Iterator<String> keys =
        delegateKeys.stream().filter(key -> isEnglish || !englishOnly.contains(key)).iterator();
    return new JCasFlow_ImplBase() {
      @Override
      public Step next() {
        while (keys.hasNext()) {
          String key = keys.next();
          if (!summaryOnly.contains(key) || !isAnswered(jcas)) {
            return new SimpleStep(key);
          }
        }
        return new FinalStep();
      }
    };
  }

  private static boolean isAnswered(JCas jcas) {
    return Answers.findAnalysis(jcas)
        .filter(QueryAnalysis::getSpecific)
        .filter(Answers::hasMatch)
        .isPresent();
  }
}
