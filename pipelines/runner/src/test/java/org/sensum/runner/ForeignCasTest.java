package org.sensum.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.cas.CAS;
import org.apache.uima.fit.factory.AggregateBuilder;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.SensumException;
import org.sensum.core.senses.CorpusCounts;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.DocumentLanguages;
import org.sensum.engines.cas.Results;
import org.sensum.engines.cas.TaskCas;
import org.sensum.engines.senses.ContentWords;
import org.sensum.runner.senses.SenseBuild;

/** Views and language tags as other UIMA components set them. */
class ForeignCasTest {
  private static final String ENGLISH = "The ferry sails again from the old quay, and it is free.";
  private static final String GERMAN =
      "Der Stadtrat hat am Montag den Bau eines neuen Schwimmbads beschlossen.";

  private static JCas createCasWithTextView() throws UIMAException {
    JCas jcas = JCasFactory.createJCas();
    jcas.createView("plain").setDocumentText(ENGLISH);
    return jcas;
  }

  @Test
  void eachEngineNamesTheViewThatHasTheText() throws Exception {
    JCas jcas = createCasWithTextView();
    ResourceManager resourceManager = UIMAFramework.newDefaultResourceManager();
    AnalysisEngineDescription fusion = Descriptors.readByName("org.sensum.methods.fusion");
    for (var delegate : Descriptors.getDelegates(fusion).values()) {
      if (delegate instanceof AnalysisEngineDescription description) {
        try {
          // An engine that has nothing to do, as without a query, need not read the text.
          UIMAFramework.produceAnalysisEngine(description, resourceManager, null).process(jcas);
        } catch (UIMAException e) {
          assertThat(e)
              .rootCause()
              .isInstanceOf(SensumException.class)
              .hasMessageContaining("[plain]");
        }
      }
    }
    AnalysisEngine engine = UIMAFramework.produceAnalysisEngine(fusion, resourceManager, null);
    assertThatThrownBy(() -> engine.process(jcas))
        .rootCause()
        .hasMessageContainingAll("'_InitialView' has no document text", "sofa mapping", "[plain]");
  }

  @Test
  void sofaMappingSelectsTheView() throws Exception {
    JCas jcas = createCasWithTextView();
    AggregateBuilder builder = new AggregateBuilder();
    builder.add(
        Descriptors.readByName("org.sensum.methods.fusion"), CAS.NAME_DEFAULT_SOFA, "plain");
    builder.createAggregate().process(jcas);
    assertThat(Results.read(jcas.getView("plain")).text()).isEqualTo(ENGLISH);
  }

  @ParameterizedTest
  @ValueSource(strings = {"eng", "und", "x-unspecified"})
  void englishOnlyEnginesRun(String language) throws Exception {
    JCas jcas = JCasFactory.createText(ENGLISH, language);
    UIMAFramework.produceAnalysisEngine(Descriptors.readByName("org.sensum.methods.fusion"))
        .process(jcas);
    assertThat(Results.read(jcas).method()).isEqualTo("fusion");
  }

  @Test
  void undeterminedTaskLanguageIsDetected() throws Exception {
    JCas jcas = JCasFactory.createJCas();
    TaskCas.fill(jcas, Task.of(Document.of("de", GERMAN)).withLanguage("und"));
    assertThat(jcas.getDocumentLanguage()).isEqualTo("de");
  }

  @Test
  void multilingualTaskHasTheLanguageOfMostOfItsText() {
    Document german = Document.of("de", GERMAN);
    Task mostlyGerman = Task.of("task", List.of(Document.of("en", ENGLISH), german));
    assertThat(DocumentLanguages.detectMainLanguage(mostlyGerman).getCode()).isEqualTo("de");

    Task mostlyEnglish =
        Task.of("task", List.of(german, Document.of("en", ENGLISH + " " + ENGLISH)));
    try (Pipeline tagger = SenseBuild.createTagger()) {
      CorpusCounts counts = tagger.process(mostlyEnglish, ContentWords::countWords);
      assertThat(counts.language()).isEqualTo("en");
      assertThat(counts.documentCount()).isEqualTo(1);
    }
  }
}
