package org.example.workflow;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.resource.ResourceInitializationException;
import org.dkpro.core.opennlp.OpenNlpLemmatizer;
import org.dkpro.core.opennlp.OpenNlpPosTagger;
import org.dkpro.core.opennlp.OpenNlpSegmenter;

/**
 * Stock DKPro components, with no dependency on Sensum.
 */
final class OpenNlp {
  private OpenNlp() {}

  static AnalysisEngineDescription createSegmenter() throws ResourceInitializationException {
    return createEngineDescription(
        OpenNlpSegmenter.class,
        OpenNlpSegmenter.PARAM_SEGMENTATION_MODEL_LOCATION,
        getModelLocation("sentence"),
        OpenNlpSegmenter.PARAM_TOKENIZATION_MODEL_LOCATION,
        getModelLocation("tokens"));
  }

  static AnalysisEngineDescription createTagger() throws ResourceInitializationException {
    return createEngineDescription(
        OpenNlpPosTagger.class,
        OpenNlpPosTagger.PARAM_MODEL_LOCATION,
        getModelLocation("pos"),
        OpenNlpPosTagger.PARAM_POS_MAPPING_LOCATION,
        "classpath:/org/dkpro/core/api/lexmorph/tagset/en-ud-pos.map");
  }

  static AnalysisEngineDescription createLemmatizer() throws ResourceInitializationException {
    return createEngineDescription(
        OpenNlpLemmatizer.class, OpenNlpLemmatizer.PARAM_MODEL_LOCATION, getModelLocation("lemmas"));
  }

  private static String getModelLocation(String kind) {
    return "classpath:/opennlp-en-ud-ewt-" + kind + "-1.3-2.5.4.bin";
  }
}
