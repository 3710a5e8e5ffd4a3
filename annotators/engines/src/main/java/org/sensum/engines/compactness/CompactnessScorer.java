package org.sensum.engines.compactness;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.StringArray;
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.ParameterRanges;
import org.sensum.core.compactness.CharacteristicLemmas;
import org.sensum.core.compactness.TopicWindow;
import org.sensum.core.senses.Word;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.cas.Topic;
import org.sensum.engines.cas.Words;
import org.sensum.type.Compactness;
import org.sensum.type.TopicLemmas;

/**
 * Scores each sentence by the density of topic words in it, under the name compactness. The topic
 * is the query, else the titles, else the text's most characteristic lemmas.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS",
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.QueryAnalysis",
      "org.sensum.type.ReaderTerm",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceParaphrase"
    },
    outputs = {
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.Compactness",
      "org.sensum.type.DocumentRevision",
      "org.sensum.type.Notice",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.TopicLemmas"
    })
public class CompactnessScorer extends JCasAnnotator_ImplBase {
  /** Under a smaller topic the formula gives every sentence 0. */
  private static final int MIN_TOPIC_SIZE = 2;

  /** The number of frequent lemmas that form the topic when there is neither query nor title. */
  public static final String PARAM_CHARACTERISTIC_LEMMAS = "characteristicLemmas";

  @ConfigurationParameter(name = PARAM_CHARACTERISTIC_LEMMAS, defaultValue = "10")
  private int characteristicLemmas;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    ParameterRanges.requireAtLeast(
        PARAM_CHARACTERISTIC_LEMMAS, characteristicLemmas, MIN_TOPIC_SIZE);
  }

  @Override
  public void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    Words.requireTagsAndLemmas(view);
    Scores.remove(jcas, Scores.COMPACTNESS);
    jcas.removeAllIncludingSubtypes(TopicLemmas.type);
    Map<String, Integer> topic = new HashMap<>();
    annotateTopic(view).getLemmas().forEach(lemma -> topic.put(lemma, topic.size()));
    for (Passage passage : view.candidates()) {
      scorePassage(view, passage, topic);
    }
  }

  private TopicLemmas annotateTopic(TaskView view) {
    String origin = "query";
    Topic explicitTopic = Topic.ofQuery(view);
    if (explicitTopic.matchCount() == 0) {
      origin = "title";
      explicitTopic = Topic.ofTitles(view);
      if (explicitTopic.matchCount() < MIN_TOPIC_SIZE) {
        List<Word> text = new ArrayList<>();
        for (Passage passage : view.candidates()) {
          text.addAll(Words.toContentWords(passage.tokens(), view.language()));
        }
        return addTopic(view.jcas(), "text", CharacteristicLemmas.of(text, characteristicLemmas));
      }
    }
    List<String> lemmas =
        explicitTopic.words().stream()
            .map(token -> Words.getLemma(token, view.language()))
            .toList();
    return addTopic(view.jcas(), origin, lemmas);
  }

  private static TopicLemmas addTopic(JCas jcas, String origin, List<String> lemmas) {
    TopicLemmas topic = new TopicLemmas(jcas);
    topic.setOrigin(origin);
    topic.setLemmas(StringArray.create(jcas, lemmas.stream().distinct().toArray(String[]::new)));
    topic.addToIndexes();
    return topic;
  }

  private static void scorePassage(TaskView view, Passage passage, Map<String, Integer> topic) {
    List<Token> words = new ArrayList<>(passage.tokens().size());
    for (Token token : passage.tokens()) {
      if (isWord(view.jcas().getDocumentText(), token)) {
        words.add(token);
      }
    }
    int[] sentence = new int[words.size()];
    for (int i = 0; i < sentence.length; i++) {
      String lemma = Words.getLemma(words.get(i), view.language());
      sentence[i] = topic.getOrDefault(lemma, TopicWindow.OTHER_WORD);
    }
    TopicWindow window = TopicWindow.best(sentence, topic.size());
    Compactness score = new Compactness(view.jcas());
    boolean found = window.compactness() > 0;
    int begin = passage.sentence().getBegin();
    score.setWindowBegin(found ? words.get(window.first()).getBegin() : begin);
    score.setWindowEnd(found ? words.get(window.last()).getEnd() : begin);
    score.setTopicWords(window.topicWords());
    score.setTieBreak(window.topicWords());
    Scores.add(score, passage, Scores.COMPACTNESS, window.compactness());
  }

  private static boolean isWord(String text, Token token) {
    for (int i = token.getBegin(); i < token.getEnd(); i++) {
      if (Character.isLetterOrDigit(text.codePointAt(i))) {
        return true;
      }
    }
    return false;
  }
}
