package org.sensum.corenlp;

import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceManager;
import org.sensum.engines.resources.ModelResource;

/** Runs the engines for tests. */
final class TestPipeline {
  static final List<Class<? extends AnalysisComponent>> ENGINES =
      List.of(
          CoreNlpSegmenter.class,
          CoreNlpTagger.class,
          CoreNlpParser.class,
          CoreNlpEntityRecognizer.class);

  private static final ModelResource MODELS = new ModelResource();

  private TestPipeline() {}

  static JCas annotateText(String text, String language) throws UIMAException {
    return addAllLayers(JCasFactory.createText(text, language));
  }

  static JCas addAllLayers(JCas jcas) throws UIMAException {
    for (Class<? extends AnalysisComponent> engine : ENGINES) {
      run(jcas, engine);
    }
    return jcas;
  }

  static JCas segmentText(String text, String language) throws UIMAException {
    JCas jcas = JCasFactory.createText(text, language);
    run(jcas, CoreNlpSegmenter.class);
    return jcas;
  }

  static void run(JCas jcas, Class<? extends AnalysisComponent> engine, Object... parameters)
      throws UIMAException {
    run(jcas, MODELS.createResourceManager(), engine, parameters);
  }

  static void run(
      JCas jcas,
      ResourceManager manager,
      Class<? extends AnalysisComponent> engine,
      Object... parameters)
      throws UIMAException {
    UIMAFramework.produceAnalysisEngine(
            AnalysisEngineFactory.createEngineDescription(engine, parameters), manager, null)
        .process(jcas);
  }
}
