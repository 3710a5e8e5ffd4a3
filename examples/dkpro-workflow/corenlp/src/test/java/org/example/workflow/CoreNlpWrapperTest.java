package org.example.workflow;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.pipeline.SimplePipeline.runPipeline;
import static org.assertj.core.api.Assertions.assertThat;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import java.util.List;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.corenlp.CoreNlpDependencyParser;
import org.dkpro.core.corenlp.CoreNlpLemmatizer;
import org.dkpro.core.corenlp.CoreNlpNamedEntityRecognizer;
import org.dkpro.core.corenlp.CoreNlpPosTagger;
import org.dkpro.core.corenlp.CoreNlpSegmenter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.sensum.core.nominal.NominalKind;
import org.sensum.engines.cas.Results;
import org.sensum.engines.compactness.CompactnessScorer;
import org.sensum.engines.fusion.FusionScorer;
import org.sensum.engines.fusion.ShortListScorer;
import org.sensum.engines.nominal.NominalDependencyScorer;
import org.sensum.engines.select.CoverageSelector;
import org.sensum.engines.select.RankSelector;
import org.sensum.engines.senses.SenseRelevanceScorer;

class CoreNlpWrapperTest {
  private static final String MODELS = "classpath:/edu/stanford/nlp/models/";
  private static final String MAPPINGS = "classpath:/org/dkpro/core/api/";
  private static final String BEST =
      "The capital of the country awaits the government's vote on a political issue.";

  private static JCas jcas;

  @BeforeAll
  static void parse() throws Exception {
    jcas =
        JCasFactory.createText(
            "Barack Obama bought a mountain bike. " + BEST + " The crisis is unprecedented.", "en");
    runPipeline(
        jcas,
        createEngineDescription(CoreNlpSegmenter.class),
        createEngineDescription(
            CoreNlpPosTagger.class,
            "ptb3Escaping",
            false,
            "modelLocation",
            MODELS + "pos-tagger/english-left3words-distsim.tagger",
            CoreNlpPosTagger.PARAM_POS_MAPPING_LOCATION,
            MAPPINGS + "lexmorph/tagset/en-ptb-pos.map"),
        createEngineDescription(CoreNlpLemmatizer.class, "ptb3Escaping", false),
        createEngineDescription(
            CoreNlpDependencyParser.class,
            "ptb3Escaping",
            false,
            "modelLocation",
            MODELS + "parser/nndep/english_UD.gz",
            CoreNlpDependencyParser.PARAM_DEPENDENCY_MAPPING_LOCATION,
            MAPPINGS + "syntax/tagset/en-universal-dependency.map"),
        createEngineDescription(
            CoreNlpNamedEntityRecognizer.class,
            "ptb3Escaping",
            false,
            "applyNumericClassifiers",
            false,
            "modelLocation",
            MODELS + "ner/english.all.3class.distsim.crf.ser.gz",
            CoreNlpNamedEntityRecognizer.PARAM_NAMED_ENTITY_MAPPING_LOCATION,
            "classpath:/org/dkpro/core/corenlp/lib/ner-en-all.3class.distsim.crf.map"));
  }

  @Test
  void readsPennTagsAndCollapsedLabels() {
    assertThat(jcas.select(Token.class).map(Token::getPosValue)).contains("NN", "NNP");
    assertThat(jcas.select(Dependency.class).map(Dependency::getDependencyType))
        .contains("nmod:of");
    List<List<NominalKind>> kinds =
        jcas.select(Sentence.class)
            .map(
                sentence ->
                    List.copyOf(NominalDependencyScorer.nominalDependencies(sentence).values()))
            .toList();
    assertThat(kinds.get(0)).containsExactly(NominalKind.JUXTAPOSED_NOUNS);
    assertThat(kinds.get(1))
        .startsWith(
            NominalKind.NOUN_COMPLEMENT, NominalKind.POSSESSIVE, NominalKind.ADJECTIVE_BEFORE_NOUN);
    assertThat(kinds.get(2)).containsExactly(NominalKind.ATTRIBUTE);
  }

  @Test
  void fusesAllTheScores() throws Exception {
    runPipeline(
        jcas,
        createEngineDescription(SenseRelevanceScorer.class),
        createEngineDescription(CompactnessScorer.class),
        createEngineDescription(NominalDependencyScorer.class),
        createEngineDescription(ShortListScorer.class),
        createEngineDescription(FusionScorer.class),
        createEngineDescription(CoverageSelector.class, "sentences", 2));
    assertThat(Results.read(jcas).sentences())
        .hasSize(2)
        .allSatisfy(
            chosen ->
                assertThat(chosen.parts())
                    .containsKeys("senseRelevance", "compactness", "nominalDependencies", "fused"));
  }

  @Test
  void ranksBySensesAndNominalDependencies() throws Exception {
    runPipeline(
        jcas,
        createEngineDescription(SenseRelevanceScorer.class),
        createEngineDescription(NominalDependencyScorer.class),
        createEngineDescription(
            RankSelector.class,
            "scores",
            new String[] {"senseRelevance", "nominalDependencies"},
            "sentences",
            1));
    assertThat(Results.read(jcas).text()).isEqualTo(BEST);
  }
}
