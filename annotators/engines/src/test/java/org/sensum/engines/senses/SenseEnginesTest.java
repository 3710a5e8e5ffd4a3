package org.sensum.engines.senses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.senses.CorpusCounts;
import org.sensum.core.senses.SenseBase;
import org.sensum.core.senses.Word;
import org.sensum.core.senses.WordClass;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.TaggedCas;
import org.sensum.engines.TestCas;
import org.sensum.engines.cas.Notices;
import org.sensum.type.SenseMention;
import org.sensum.type.SenseRelevance;

class SenseEnginesTest {
  private static final Task TEXT =
      Task.of(
          Document.of(
              "doc",
              "The Mouse and keyboard connect a computer.\nA computer can quickly run software.\nThe rat will chase the mouse."));

  @TempDir Path directory;

  private static List<Word> nouns(String lemmas) {
    return Arrays.stream(lemmas.split(" ")).map(lemma -> new Word(lemma, WordClass.NOUN)).toList();
  }

  @BeforeEach
  void saveSenseBase() {
    List<Word> heads = nouns("mouse keyboard rat");
    SenseBase.of(
            "en",
            Map.of(
                heads.get(0),
                    List.of(nouns("computer keyboard software"), nouns("rat laboratory gene")),
                heads.get(1), List.of(nouns("computer mouse software"), nouns("piano organ")),
                heads.get(2), List.of(nouns("mouse laboratory"))))
        .save(directory.resolve("base"));
  }

  private JCas runScorer(Task task) throws UIMAException {
    return runScorer(
        TaggedCas.of(
            task, Map.of("connect", "VBP", "run", "VERB", "quickly", "RB", "Rats", "NNPS")));
  }

  private JCas runScorer(JCas jcas) throws UIMAException {
    TestCas.run(
        jcas, SenseRelevanceScorer.class, "modelLocation", directory.resolve("base").toString());
    return jcas;
  }

  private static List<Double> getScores(JCas jcas) {
    return jcas.select(SenseRelevance.class).map(SenseRelevance::getValue).toList();
  }

  @Test
  void scoringIsIdempotent() throws UIMAException {
    JCas jcas = runScorer(runScorer(TEXT));
    assertThat(getScores(jcas)).containsExactly(3.0 / 16, 0.0, 1.0 / 6);
    assertThat(jcas.select(SenseMention.class).asList())
        .hasSize(4)
        .first()
        .extracting(
            SenseMention::getCoveredText, SenseMention::getSense, SenseMention::getDefinition)
        .containsExactly("Mouse", "mouse/noun#1", "computer, keyboard, software");
  }

  @Test
  void aQueryActivatesOnlyItsOwnSenses() throws UIMAException {
    JCas jcas = runScorer(TEXT.withQuery("Describe the mouse."));
    assertThat(getScores(jcas)).containsExactly(3.0 / 5, 8.0 / 15, 1.0 / 3);
    assertThat(Notices.read(jcas)).isEmpty();
  }

  @Test
  void queryWordTaggedAsProperNounMatchesTheDocumentLemma() throws UIMAException {
    assertThat(getScores(runScorer(TEXT.withQuery("Rats")))).containsExactly(1.0 / 4, 0.0, 2.0 / 3);
  }

  @Test
  void aQueryThatMatchesNothingGivesTheGeneralScores() throws UIMAException {
    JCas jcas = runScorer(TEXT.withQuery("What is the plot?"));
    assertThat(getScores(jcas)).isEqualTo(getScores(runScorer(TEXT)));
    assertThat(Notices.read(jcas)).containsExactly(Notices.QUERY_MATCHES_NOTHING);
  }

  @Test
  void backgroundDocumentsAddNoFrequency() throws UIMAException {
    Task update = TEXT.withBackground(List.of(Document.of("old", "gene gene gene laboratory")));
    assertThat(getScores(runScorer(update))).isEqualTo(getScores(runScorer(TEXT)));
  }

  @Test
  void rejectsASenseBaseOfAnotherLanguage() {
    assertThatThrownBy(() -> runScorer(TEXT.withLanguage("fr")))
        .rootCause()
        .hasMessageContaining("senses build --language fr");
  }

  @Test
  void errorNamesMissingTags() {
    assertThatThrownBy(() -> runScorer(TestCas.of(TEXT)))
        .rootCause()
        .hasMessageContaining("no part-of-speech tags");
  }

  @Test
  void theWriterInducesABaseFromAWholeCollection() throws UIMAException {
    AnalysisEngine writer =
        AnalysisEngineFactory.createEngine(
            SenseBaseWriter.class,
            "targetLocation",
            directory.resolve("induced").toString(),
            "countsLocation",
            directory.resolve("counts").toString());
    for (String text :
        List.of(
            "mouse cat cheese fur hole rat tail trap",
            "red green blue pink grey brown black white teal")) {
      writer.process(
          TaggedCas.of(
              Task.of("task", Collections.nCopies(10, Document.of("doc", text))), Map.of()));
    }
    writer.collectionProcessComplete();
    assertThat(SenseBase.LOADER.load(directory.resolve("induced").toString()).lookUp("mouse"))
        .map(sense -> sense.gloss(9))
        .containsExactly("cat, cheese, fur, hole, rat, tail, trap");
    assertThat(CorpusCounts.load(directory.resolve("counts")).documentCount()).isEqualTo(20);
  }
}
