package org.sensum.corenlp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.sensum.corenlp.TestPipeline.run;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS;
import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_NOUN;
import de.tudarmstadt.ukp.dkpro.core.api.ner.type.Location;
import de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity;
import de.tudarmstadt.ukp.dkpro.core.api.ner.type.Person;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Heading;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.ROOT;
import java.util.List;
import java.util.Random;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.junit.jupiter.api.Test;
import org.sensum.core.SensumException;
import org.sensum.core.text.Whitespace;
import org.sensum.type.Finalist;

class EnginesTest {
  private static final String TWO_SENTENCES = "Mary Jones bought mice. She lives in New York.";

  @Test
  void writesEveryLayerAsDkproSubtypes() throws Exception {
    JCas jcas = TestPipeline.annotateText("Mary Jones bought mice in New York.", "en");
    assertThat(jcas.select(Lemma.class).map(Lemma::getValue))
        .containsExactly("Mary", "Jones", "buy", "mouse", "in", "New", "York", ".");
    assertThat(jcas.select(POS_NOUN.class).single())
        .extracting(POS::getCoveredText, POS::getPosValue, POS::getCoarseValue)
        .containsExactly("mice", "NNS", "NOUN");
    assertThat(jcas.select(ROOT.class).single().getGovernor().getCoveredText()).isEqualTo("bought");
    assertThat(getCoveredTexts(jcas, Person.class)).containsExactly("Mary Jones");
    assertThat(getCoveredTexts(jcas, Location.class)).containsExactly("New York");
  }

  @Test
  void endsASentenceAtADivBoundary() throws Exception {
    JCas jcas = JCasFactory.createText("Planned work The pool will close.", "en");
    new Heading(jcas, 0, 12).addToIndexes();
    run(jcas, CoreNlpSegmenter.class);
    assertThat(getCoveredTexts(jcas, Sentence.class))
        .containsExactly("Planned work", "The pool will close.");
  }

  @Test
  void preservesExistingSentencesAndTags() throws Exception {
    JCas jcas = JCasFactory.createText("I saw. It fell.", "en");
    new Sentence(jcas, 0, 15).addToIndexes();
    run(jcas, CoreNlpSegmenter.class);
    Token saw = jcas.select(Token.class).get(1);
    saw.setPos(new POS(jcas, 2, 5));
    saw.getPos().setPosValue("NN");
    run(jcas, CoreNlpTagger.class);
    assertThat(getCoveredTexts(jcas, Sentence.class)).containsExactly("I saw. It fell.");
    assertThat(jcas.select(Lemma.class).map(Lemma::getValue)).contains("saw", "fall");
  }

  @Test
  void isIdempotent() throws Exception {
    JCas jcas = TestPipeline.annotateText(TWO_SENTENCES, "en");
    int annotations = jcas.getAnnotationIndex().size();
    assertThat(TestPipeline.addAllLayers(jcas).getAnnotationIndex().size()).isEqualTo(annotations);
  }

  @Test
  void annotatesFinalistsFirstAndOtherSentencesLater() throws Exception {
    JCas jcas = TestPipeline.segmentText(TWO_SENTENCES, "en");
    run(jcas, CoreNlpTagger.class);
    new Finalist(jcas, 24, TWO_SENTENCES.length()).addToIndexes();
    run(jcas, CoreNlpParser.class, CoreNlpParser.PARAM_FINALISTS_ONLY, true);
    run(jcas, CoreNlpEntityRecognizer.class, CoreNlpEntityRecognizer.PARAM_FINALISTS_ONLY, true);
    assertThat(getCoveredTexts(jcas, ROOT.class)).containsExactly("lives");
    assertThat(getCoveredTexts(jcas, NamedEntity.class)).containsExactly("New York");
    TestPipeline.addAllLayers(jcas);
    assertThat(getCoveredTexts(jcas, ROOT.class)).containsExactly("bought", "lives");
    assertThat(getCoveredTexts(jcas, NamedEntity.class)).containsExactly("Mary Jones", "New York");
  }

  @Test
  void annotatesEveryTokenOfArbitraryCharacters() throws Exception {
    StringBuilder text = new StringBuilder("a-".repeat(2000));
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      text.appendCodePoint(i % 7 == 0 ? ' ' : random.nextInt(i % 5 == 0 ? 0x20000 : 0x100));
    }
    JCas jcas =
        TestPipeline.annotateText(Whitespace.replaceInvalidXmlCharacters(text.toString()), "en");
    assertThat(getCoveredTexts(jcas, Dependency.class))
        .isEqualTo(getCoveredTexts(jcas, Token.class));
    assertThat(jcas.select(Token.class).map(Token::getLemmaValue)).doesNotContainNull();
  }

  @Test
  void reportsTheMissingEngine() throws Exception {
    assertThat(getErrorMessage("en", CoreNlpParser.class)).contains("add CoreNlpTagger");
  }

  @Test
  void rejectsLanguagesWithoutModels() throws Exception {
    assertThat(getErrorMessage("de", CoreNlpTagger.class))
        .contains("only for English and French", "German");
    assertThat(getErrorMessage("de", CoreNlpParser.class))
        .contains("only for English and French", "German");
    assertThat(getErrorMessage("fr", CoreNlpEntityRecognizer.class))
        .contains("only for English,", "French");
    assertThat(getErrorMessage("fr", CoreNlpTagger.class)).contains("models-french");
  }

  private static String getErrorMessage(String language, Class<? extends AnalysisComponent> engine)
      throws Exception {
    JCas jcas = TestPipeline.segmentText(TWO_SENTENCES, language);
    return SensumException.findMessage(catchThrowable(() -> run(jcas, engine)));
  }

  private static List<String> getCoveredTexts(JCas jcas, Class<? extends Annotation> type) {
    return jcas.select(type).map(Annotation::getCoveredText).toList();
  }

  @Test
  void udV2LabelsGetDkproSubtypes() throws UIMAException {
    JCas jcas = TestPipeline.annotateText("The bridge was closed. Divers found cracks.", "en");
    assertThat(
            jcas.select(Dependency.class)
                .map(edge -> edge.getDependencyType() + " " + edge.getType().getShortName()))
        .contains("nsubj:pass NSUBJPASS", "aux:pass AUXPASS", "nsubj NSUBJ", "obj DOBJ");
  }
}
