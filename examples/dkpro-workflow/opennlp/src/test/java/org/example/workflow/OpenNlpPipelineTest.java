package org.example.workflow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.pipeline.SimplePipeline.runPipeline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.TOP;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.Results;
import org.sensum.engines.cas.TaskCas;
import org.sensum.engines.compactness.CompactnessScorer;
import org.sensum.engines.fusion.ShortListScorer;
import org.sensum.engines.layout.LayoutAnnotator;
import org.sensum.engines.nominal.NominalDependencyScorer;
import org.sensum.engines.select.CoverageSelector;
import org.sensum.engines.select.RankSelector;
import org.sensum.engines.senses.SenseRelevanceScorer;
import org.sensum.type.SenseMention;

class OpenNlpPipelineTest {
  private String text;
  private JCas jcas;

  @BeforeEach
  void segment() throws Exception {
    text = Files.readString(Path.of("../texts/reactor.txt"));
    jcas = JCasFactory.createText(text, "en");
    runPipeline(jcas, createEngineDescription(LayoutAnnotator.class), OpenNlp.createSegmenter());
  }

  private void runEngine(Class<? extends AnalysisComponent> engine, Object... parameters)
      throws Exception {
    runPipeline(jcas, createEngineDescription(engine, parameters));
  }

  @Test
  void coreNlpIsNotOnTheClassPath() {
    assertThatThrownBy(() -> Class.forName("edu.stanford.nlp.pipeline.StanfordCoreNLP"))
        .isInstanceOf(ClassNotFoundException.class);
  }

  @Test
  void exampleSummaryStatesTheMainEvent() throws Exception {
    PrintStream originalOut = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      SummarizeDirectory.main(new String[] {"../../articles"});
    } finally {
      System.setOut(originalOut);
    }
    assertThat(printed.toString(UTF_8))
        .contains("2031-04-07-bridge-closed.txt\nSkerrow Bridge was closed to all traffic")
        .doesNotContain("Cracks close Skerrow Bridge");
  }

  @Test
  void exampleAnswersAQuery() throws Exception {
    String article = Files.readString(Path.of("../../articles/2031-04-07-bridge-closed.txt"));
    assertThat(AnswerQuery.findAnswer(article, "How long is the detour?"))
        .contains("a detour of 22 kilometres")
        .doesNotContain("was closed");
  }

  @Test
  void findsSensesUnderUdTags() throws Exception {
    runPipeline(jcas, OpenNlp.createTagger(), OpenNlp.createLemmatizer());
    runEngine(SenseRelevanceScorer.class);
    assertThat(jcas.select(Token.class).map(Token::getPosValue)).contains("NOUN", "VERB");
    assertThat(jcas.select(SenseMention.class).filter(m -> m.getCoveredText().equals("plant")))
        .hasSize(2)
        .allSatisfy(
            mention ->
                assertThat(mention.getDefinition())
                    .containsAnyOf("power", "electricity", "nuclear"));
  }

  @Test
  void answersAQueryThatOpenNlpTagged() throws Exception {
    jcas.reset();
    TaskCas.fill(jcas, Task.of(Document.of("reactor", text)).withQuery("Storage of spent fuel"));
    runEngine(LayoutAnnotator.class);
    runPipeline(jcas, OpenNlp.createSegmenter(), OpenNlp.createTagger(), OpenNlp.createLemmatizer());
    runEngine(CompactnessScorer.class);
    runEngine(RankSelector.class, "scores", "compactness", "sentences", 1);
    assertThat(Results.read(jcas).text()).startsWith("Spent fuel stays in storage");
  }

  @Test
  void quickNeedsOnlySentencesAndTokens() throws Exception {
    runEngine(ShortListScorer.class, "words", 40);
    runEngine(CoverageSelector.class);
    assertThat(Results.read(jcas).text()).contains("electricity").doesNotContain("Reactor restart");
    assertThat(Results.read(jcas).words()).isLessThanOrEqualTo(40);
  }

  @Test
  void preservesUpstreamAnnotations() throws Exception {
    runPipeline(jcas, OpenNlp.createTagger(), OpenNlp.createLemmatizer());
    List<String> before = listUpstreamAnnotations();
    runEngine(SenseRelevanceScorer.class);
    runEngine(CompactnessScorer.class);
    runEngine(RankSelector.class, "scores", new String[] {"senseRelevance", "compactness"});
    assertThat(before).hasSizeGreaterThan(150);
    assertThat(listUpstreamAnnotations()).containsExactlyInAnyOrderElementsOf(before);
  }

  private List<String> listUpstreamAnnotations() {
    return jcas.select(TOP.class)
        .filter(structure -> !structure.getType().getName().startsWith("org.sensum."))
        .map(structure -> structure._id() + " " + structure)
        .toList();
  }

  @Test
  void errorNamesEachMissingLayer() throws Exception {
    assertThatThrownBy(() -> runEngine(SenseRelevanceScorer.class))
        .rootCause()
        .hasMessageContaining("no part-of-speech tags: add CoreNlpTagger, or another engine");
    runPipeline(jcas, OpenNlp.createTagger());
    assertThatThrownBy(() -> runEngine(CompactnessScorer.class))
        .rootCause()
        .hasMessageContaining("no lemmas");
    assertThatThrownBy(() -> runEngine(NominalDependencyScorer.class))
        .rootCause()
        .hasMessageContaining("no dependencies: add CoreNlpParser");
    jcas = JCasFactory.createText(text, "en");
    assertThatThrownBy(() -> runEngine(SenseRelevanceScorer.class))
        .rootCause()
        .hasMessageContaining("no sentences and tokens");
  }

  @Test
  void descriptorRanksByCustomScore() throws Exception {
    runPipeline(jcas, createEngineDescription("org.example.workflow.figures"));
    // Three numbers in the second sentence: 4 x 1/2 beats the first sentence's 1 x 1.
    assertThat(Results.read(jcas).sentences())
        .singleElement()
        .satisfies(
            chosen -> {
              assertThat(chosen.text()).startsWith("Its 2 reactors");
              assertThat(chosen.parts())
                  .containsEntry("figures", 4.0)
                  .containsEntry("position", 0.5);
            });
  }
}
