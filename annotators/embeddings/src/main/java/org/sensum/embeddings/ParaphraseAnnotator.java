package org.sensum.embeddings;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.sensum.core.novelty.ComparableSentence;
import org.sensum.core.novelty.NoveltyStatus;
import org.sensum.core.novelty.ParaphraseRetrieval;
import org.sensum.core.novelty.SentenceComparison;
import org.sensum.core.trees.ArrayMath;
import org.sensum.engines.cas.Novelties;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.SeenTexts;
import org.sensum.engines.cas.Source;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.SentenceNovelty;
import org.sensum.type.SentenceParaphrase;

/**
 * Finds, among the best-ranked English sentences, the paraphrases of seen sentences and of
 * sentences in the task's other documents. It goes after ShortListScorer. The sentence encoder is
 * loaded only for a task with seen text or several documents.
 */
@LanguageCapability("en")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.Finalist",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceScore"
    },
    outputs = {
      "org.sensum.type.DocumentRevision",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceParaphrase"
    })
public class ParaphraseAnnotator extends JCasAnnotator_ImplBase {
  /** The maximum number of sentences that each of the two searches examines. */
  private static final int MAX_SENTENCE_COUNT = 64;

  /**
   * The sentence encoder: an .onnx file, or a directory that holds model.onnx, with its WordPiece
   * tokenizer.json in the same directory. The default is all-MiniLM-L6-v2.
   */
  public static final String PARAM_MODEL_LOCATION = "modelLocation";

  @ConfigurationParameter(
      name = PARAM_MODEL_LOCATION,
      defaultValue = SentenceEncoder.DEFAULT_MODEL_LOCATION)
  private String modelLocation;

  private SentenceEncoderProvider encoderProvider;
  private @Nullable ParaphraseClassifier classifier;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    encoderProvider = new SentenceEncoderProvider(context, modelLocation);
    classifier = null;
  }

  @Override
  public void process(JCas jcas) {
    jcas.removeAllIncludingSubtypes(SentenceParaphrase.type);
    if (Source.readAll(jcas).size() < 2) {
      return;
    }
    TaskView view = TaskView.of(jcas);
    if (!view.language().isEnglish()) {
      return;
    }
    BitSet isFinalist = Scores.getFinalistIndexes(view);
    int[] ranking = ArrayMath.argsortDescending(Scores.getRequiredValues(view, Scores.FIRST_PASS));
    List<Passage> finalistsFirst =
        IntStream.concat(
                Arrays.stream(ranking).filter(isFinalist::get),
                Arrays.stream(ranking).filter(i -> !isFinalist.get(i)))
            .mapToObj(view.candidates()::get)
            .toList();
    markSeenParaphrases(view, finalistsFirst, isFinalist.cardinality());
    linkDocumentParaphrases(
        view, finalistsFirst.subList(0, Math.min(MAX_SENTENCE_COUNT, isFinalist.cardinality())));
  }

  /** Continues past the finalists to the sentences that replace those found to be paraphrases. */
  private void markSeenParaphrases(TaskView view, List<Passage> ranking, int finalistCount) {
    IdentityHashMap<Sentence, SentenceNovelty> novelties = Novelties.readOrAnnotate(view);
    List<SentenceNovelty> undecided =
        ranking.stream()
            .map(passage -> novelties.get(passage.sentence()))
            .filter(novelty -> novelty != null && isUndecided(novelty))
            .limit(MAX_SENTENCE_COUNT)
            .toList();
    List<ComparableSentence> sentences =
        undecided.stream().map(novelty -> tokenize(view, novelty.getSentence())).toList();
    SeenTexts seen = SeenTexts.of(view);
    List<IntList> retrieved = ParaphraseRetrieval.retrieveSeenSentences(seen.getIndex(), sentences);
    Map<Integer, ComparableSentence> seenSentences = new HashMap<>();
    int novelCount = 0;
    for (int i = 0; i < undecided.size() && novelCount < finalistCount; i++) {
      novelCount++;
      for (int number : retrieved.get(i)) {
        ComparableSentence other =
            seenSentences.computeIfAbsent(number, seen.getIndex()::tokenizeSentence);
        OptionalDouble cosine = matchParaphrase(view.jcas(), sentences.get(i), other);
        if (cosine.isPresent()) {
          SentenceNovelty novelty = undecided.get(i);
          novelty.setStatus(NoveltyStatus.PARAPHRASE.getLabel());
          novelty.setMatch(seen.createSpan(view.jcas(), number));
          novelty.setSimilarity(cosine.getAsDouble());
          novelty.setOldWords(null);
          novelty.setNewWords(null);
          novelCount--;
          break;
        }
      }
    }
  }

  private void linkDocumentParaphrases(TaskView view, List<Passage> finalists) {
    List<ComparableSentence> sentences =
        finalists.stream().map(passage -> tokenize(view, passage.sentence())).toList();
    for (int i = 0; i < finalists.size(); i++) {
      for (int j = 0; j < finalists.size(); j++) {
        if (finalists.get(i).source() == finalists.get(j).source()) {
          continue;
        }
        OptionalDouble cosine = matchParaphrase(view.jcas(), sentences.get(i), sentences.get(j));
        if (cosine.isPresent()) {
          Sentence sentence = finalists.get(i).sentence();
          SentenceParaphrase paraphrase =
              new SentenceParaphrase(view.jcas(), sentence.getBegin(), sentence.getEnd());
          paraphrase.setSentence(sentence);
          paraphrase.setOther(finalists.get(j).sentence());
          paraphrase.setSimilarity(cosine.getAsDouble());
          paraphrase.addToIndexes();
        }
      }
    }
  }

  private OptionalDouble matchParaphrase(
      JCas jcas, ComparableSentence sentence, ComparableSentence other) {
    // The words come first: they often rule a paraphrase out, with no need to load or run the
    // encoder.
    SentenceComparison comparison = new SentenceComparison(sentence, other);
    if (!comparison.allowsParaphrase()) {
      return OptionalDouble.empty();
    }
    if (classifier == null) {
      classifier = encoderProvider.getEncoder(jcas).map(ParaphraseClassifier::new).orElse(null);
    }
    return classifier == null
        ? OptionalDouble.empty()
        : classifier.matchParaphrase(
            sentence.getText(), other.getText(), comparison.findAddedWords());
  }

  private static boolean isUndecided(SentenceNovelty novelty) {
    NoveltyStatus status = Novelties.getStatus(novelty);
    return status == NoveltyStatus.NEW
        || (status == NoveltyStatus.CHANGED && !novelty.getFactChange());
  }

  private static ComparableSentence tokenize(TaskView view, Sentence sentence) {
    return new ComparableSentence(sentence.getCoveredText(), view.language());
  }
}
