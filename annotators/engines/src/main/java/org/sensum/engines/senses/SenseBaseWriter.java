package org.sensum.engines.senses;

import java.nio.file.Path;
import org.apache.uima.UimaContext;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.fit.component.JCasConsumer_ImplBase;
import org.apache.uima.fit.component.initialize.ConfigurationParameterInitializer;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.OperationalProperties;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.senses.CorpusCounts;
import org.sensum.core.senses.InductionSettings;
import org.sensum.core.senses.LexicalNetwork;
import org.sensum.core.senses.SenseInduction;
import org.sensum.core.senses.SnnSettings;

/**
 * Collects the content words of a tagged collection and, when it is complete, induces their senses
 * and writes a sense base for SenseRelevanceScorer.
 */
@OperationalProperties(multipleDeploymentAllowed = false, modifiesCas = false)
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS",
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty"
    })
public class SenseBaseWriter extends JCasConsumer_ImplBase {
  /** The file to write the sense base to. */
  public static final String PARAM_TARGET_LOCATION = "targetLocation";

  @ConfigurationParameter(name = PARAM_TARGET_LOCATION)
  private String targetLocation;

  /** A file to save the counts to, from which 'sensum senses build' can cluster again. */
  public static final String PARAM_COUNTS_LOCATION = "countsLocation";

  @ConfigurationParameter(name = PARAM_COUNTS_LOCATION, mandatory = false)
  private @Nullable String countsLocation;

  /** The length of the co-occurrence window, in content words. */
  public static final String PARAM_WINDOW = "window";

  @ConfigurationParameter(name = PARAM_WINDOW, defaultValue = "19")
  private int window;

  /** Words that occur less often are dropped. */
  public static final String PARAM_MIN_WORD_COUNT = "minWordCount";

  @ConfigurationParameter(name = PARAM_MIN_WORD_COUNT, defaultValue = "10")
  private int minWordCount;

  /** The minimum cohesion of two linked words: their mutual information over the largest one. */
  public static final String PARAM_MIN_COHESION = "minCohesion";

  @ConfigurationParameter(name = PARAM_MIN_COHESION, defaultValue = "0.1")
  private float minCohesion;

  /** How often two words must occur together to be linked. */
  public static final String PARAM_MIN_PAIR_COUNT = "minPairCount";

  @ConfigurationParameter(name = PARAM_MIN_PAIR_COUNT, defaultValue = "10")
  private int minPairCount;

  /** In how many documents two words must occur together to be linked. */
  public static final String PARAM_MIN_PAIR_DOCUMENTS = "minPairDocuments";

  @ConfigurationParameter(name = PARAM_MIN_PAIR_DOCUMENTS, defaultValue = "3")
  private int minPairDocuments;

  /** How many times minPairCount and minPairDocuments are halved for a word that gets no sense. */
  public static final String PARAM_RELAXATIONS = "relaxations";

  @ConfigurationParameter(name = PARAM_RELAXATIONS, defaultValue = "1")
  private int relaxations;

  /** The maximum number of co-occurrents clustered per word. The top-weighted are kept. */
  public static final String PARAM_MAX_COOCCURRENTS = "maxCooccurrents";

  @ConfigurationParameter(name = PARAM_MAX_COOCCURRENTS, defaultValue = "500")
  private int maxCooccurrents;

  /** How many of its most similar words each co-occurrent keeps as neighbours. */
  public static final String PARAM_NEIGHBOURS = "neighbours";

  @ConfigurationParameter(name = PARAM_NEIGHBOURS, defaultValue = "10")
  private int neighbours;

  /** The quantile of link strengths from which a link is strong. */
  public static final String PARAM_STRONG_LINK_QUANTILE = "strongLinkQuantile";

  @ConfigurationParameter(name = PARAM_STRONG_LINK_QUANTILE, defaultValue = "0.65")
  private float strongLinkQuantile;

  /** The quantile of strong links per word from which a word is the seed of a sense. */
  public static final String PARAM_SEED_QUANTILE = "seedQuantile";

  @ConfigurationParameter(name = PARAM_SEED_QUANTILE, defaultValue = "0.9")
  private float seedQuantile;

  /** The quantile of strong links per word under which a word is noise. */
  public static final String PARAM_NOISE_QUANTILE = "noiseQuantile";

  @ConfigurationParameter(name = PARAM_NOISE_QUANTILE, defaultValue = "0.2")
  private float noiseQuantile;

  /** The quantile of link strengths from which a word, or another seed, joins a seed. */
  public static final String PARAM_JOIN_QUANTILE = "joinQuantile";

  @ConfigurationParameter(name = PARAM_JOIN_QUANTILE, defaultValue = "0.5")
  private float joinQuantile;

  /** A sense with fewer words is discarded. */
  public static final String PARAM_MIN_SENSE_SIZE = "minSenseSize";

  @ConfigurationParameter(name = PARAM_MIN_SENSE_SIZE, defaultValue = "6")
  private int minSenseSize;

  /**
   * The quantile of link strengths that a still unassigned word's mean link to a sense must reach.
   */
  public static final String PARAM_EXTENSION_QUANTILE = "extensionQuantile";

  @ConfigurationParameter(name = PARAM_EXTENSION_QUANTILE, defaultValue = "0.7")
  private float extensionQuantile;

  private InductionSettings settings;
  private @Nullable CorpusCounts counts;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    settings = createSettings();
  }

  /**
   * Reads the induction settings from a description, without starting an engine.
   *
   * @param description a description of this class
   * @return the validated settings
   * @throws ResourceInitializationException if a mandatory parameter is missing
   */
  public static InductionSettings readSettings(AnalysisEngineDescription description)
      throws ResourceInitializationException {
    SenseBaseWriter parameters = new SenseBaseWriter();
    ConfigurationParameterInitializer.initialize(parameters, description);
    return parameters.createSettings();
  }

  private InductionSettings createSettings() {
    return new InductionSettings(
        window,
        minWordCount,
        toDecimalDouble(minCohesion),
        new InductionSettings.Support(minPairCount, minPairDocuments),
        relaxations,
        maxCooccurrents,
        new SnnSettings(
            neighbours,
            toDecimalDouble(strongLinkQuantile),
            toDecimalDouble(seedQuantile),
            toDecimalDouble(noiseQuantile),
            toDecimalDouble(joinQuantile),
            minSenseSize,
            toDecimalDouble(extensionQuantile)));
  }

  @Override
  public void process(JCas jcas) {
    CorpusCounts part = ContentWords.countWords(jcas);
    if (counts == null) {
      counts = part;
    } else {
      counts.merge(part);
    }
  }

  @Override
  public void collectionProcessComplete() throws AnalysisEngineProcessException {
    super.collectionProcessComplete();
    CorpusCounts corpusCounts = counts;
    counts = null;
    if (corpusCounts == null) {
      throw new SensumException(
          "cannot write "
              + targetLocation
              + ": the collection has no document to induce senses from");
    }
    if (countsLocation != null) {
      corpusCounts.save(Path.of(countsLocation));
    }
    SenseInduction.induce(LexicalNetwork.of(corpusCounts, settings)).save(Path.of(targetLocation));
  }

  /** Converts through the decimal string, since a quantile of 0.2f would widen to just over 0.2. */
  private static double toDecimalDouble(float value) {
    return Double.parseDouble(Float.toString(value));
  }
}
