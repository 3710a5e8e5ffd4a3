package org.sensum.engines.social;

import java.util.SplittableRandom;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.SentenceScore;

/** Gives each sentence a score named random: the baseline RANDSum of Hu et al. 2011. */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty"
    },
    outputs = "org.sensum.type.SentenceScore")
public class RandomScorer extends JCasAnnotator_ImplBase {
  public static final String SCORE = "random";

  /** The same seed gives the same text the same scores, whatever else is in the batch. */
  public static final String PARAM_SEED = "seed";

  @ConfigurationParameter(name = PARAM_SEED, defaultValue = "0")
  private long seed;

  @Override
  public void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    Scores.remove(jcas, SCORE);
    SplittableRandom random =
        new SplittableRandom(
            Long.rotateLeft(seed, Integer.SIZE) + jcas.getDocumentText().hashCode());
    for (Passage passage : view.candidates()) {
      Scores.add(new SentenceScore(jcas), passage, SCORE, random.nextDouble());
    }
  }
}
