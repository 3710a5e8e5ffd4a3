package org.sensum.engines.senses;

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
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.SensumException;
import org.sensum.core.senses.Sense;
import org.sensum.core.senses.SenseBase;
import org.sensum.core.senses.SenseProjection;
import org.sensum.core.senses.SenseProjection.Reading;
import org.sensum.core.senses.Word;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.cas.Topic;
import org.sensum.engines.cas.Words;
import org.sensum.engines.resources.ModelResource;
import org.sensum.type.SenseMention;
import org.sensum.type.SenseRelevance;

/**
 * Scores each sentence by how much its words' senses recur in the text, under the name
 * senseRelevance, and marks each word's predominant sense. With a query, only the senses of the
 * query's words count.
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
      "org.sensum.type.DocumentRevision",
      "org.sensum.type.Notice",
      "org.sensum.type.SenseMention",
      "org.sensum.type.SenseRelevance",
      "org.sensum.type.SentenceNovelty"
    })
public class SenseRelevanceScorer extends JCasAnnotator_ImplBase {
  private static final int MAX_GLOSS_LEMMAS = 8;

  /**
   * The sense base: a path, a file: URL or a classpath: location. The default is built from English
   * Wikipedia.
   */
  public static final String PARAM_MODEL_LOCATION = "modelLocation";

  @ConfigurationParameter(name = PARAM_MODEL_LOCATION, defaultValue = SenseBase.DEFAULT_LOCATION)
  private String modelLocation;

  private SenseBase senseBase;

  private record Label(String name, String gloss) {}

  private record SenseKey(Word head, int number) {}

  /** Has at most one entry for each sense of {@link #senseBase}. */
  private final Map<SenseKey, Label> labels = new HashMap<>();

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    labels.clear();
    senseBase = ModelResource.of(context).getModel(SenseBase.LOADER, modelLocation);
  }

  @Override
  public void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    if (!senseBase.language().equals(view.language().getCode())) {
      throw new SensumException(
          "the sense base is for the language '%s' and the text is in '%s': make one with 'sensum senses build --language %2$s'"
              .formatted(senseBase.language(), view.language().getCode()));
    }
    Words.requireTagsAndLemmas(view);
    Scores.remove(jcas, Scores.SENSE_RELEVANCE);
    jcas.removeAllIncludingSubtypes(SenseMention.type);

    List<List<Word>> sentences = new ArrayList<>();
    List<Token> contentTokens = new ArrayList<>();
    for (Passage passage : view.candidates()) {
      List<Word> words = new ArrayList<>();
      for (Token token : passage.tokens()) {
        Word word = Words.toContentWord(token, view.language());
        if (word != null) {
          words.add(word);
          contentTokens.add(token);
        }
      }
      sentences.add(words);
    }
    List<Word> topic = Words.toContentWords(Topic.ofQuery(view).words(), view.language());
    SenseProjection projection =
        topic.isEmpty()
            ? SenseProjection.of(senseBase, sentences)
            : SenseProjection.onTopic(senseBase, sentences, topic);
    addAnnotations(view, sentences, contentTokens, projection);
  }

  private void addAnnotations(
      TaskView view, List<List<Word>> sentences, List<Token> tokens, SenseProjection projection) {

    int tokenIndex = 0;
    for (int i = 0; i < sentences.size(); i++) {
      int mentionCount = 0;
      for (Word word : sentences.get(i)) {
        Token token = tokens.get(tokenIndex++);
        Reading reading = projection.reading(word);
        if (reading != null && reading.sense() != null) {
          Sense sense = reading.sense();
          Label label =
              labels.computeIfAbsent(
                  new SenseKey(sense.head(), sense.number()),
                  _ -> new Label(sense.name(), sense.gloss(MAX_GLOSS_LEMMAS)));
          SenseMention mention = new SenseMention(view.jcas(), token.getBegin(), token.getEnd());
          mention.setSense(label.name());
          mention.setDefinition(label.gloss());
          mention.setRelevance(reading.relevance());
          mention.addToIndexes();
          mentionCount++;
        }
      }
      SenseRelevance score = new SenseRelevance(view.jcas());
      score.setPlainWords(sentences.get(i).size());
      score.setWordsWithSenses(mentionCount);
      double relevance = projection.relevance(sentences.get(i));
      Scores.add(score, view.candidates().get(i), Scores.SENSE_RELEVANCE, relevance);
    }
  }
}
