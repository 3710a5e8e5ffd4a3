package org.sensum.engines.cas;

import static java.util.stream.Collectors.joining;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.BooleanArray;
import org.apache.uima.jcas.cas.IntegerArray;
import org.apache.uima.jcas.cas.StringArray;
import org.sensum.core.TaskCache;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.ngram.RankingInput;
import org.sensum.core.ngram.RankingInput.InputSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ngram.TermSequences;
import org.sensum.engines.cas.Passage.Role;
import org.sensum.type.AnalyzedTerms;
import org.sensum.type.DocumentTitle;
import org.sensum.type.QueryAnalysis;
import org.sensum.type.ReaderTerm;
import org.sensum.type.SentenceNovelty;
import org.sensum.type.SentenceParaphrase;

/** Reads a task from its CAS as the input of n-gram ranking and selection. */
public final class RankingInputReader {
  private static final long FINGERPRINT_MULTIPLIER = 0x9E3779B97F4A7C15L;

  private RankingInputReader() {}

  /**
   * Encodes the task as n-grams, and matches its query. Query terms match by stem or, if none does
   * and the tokens are lemmatized, by lemma. If there is still no match, a notice is added, unless
   * AnswerScorer has run, which also matches synonyms.
   */
  public static StemmedText readStemmedText(TaskView view) {
    RankingInput input = readInput(view);
    StemmedText text = encodeInput(view, input);
    if (input.query().isEmpty() || text.queryTerms.length > 0) {
      return text;
    }
    StemmedText inflected = encodeInput(view, input.withQuery(Topic.inflectQuery(view)));
    if (inflected.queryTerms.length > 0) {
      return inflected;
    }
    if (view.jcas().select(QueryAnalysis.class).isEmpty()) {
      Notices.add(view.jcas(), Notices.QUERY_MATCHES_NOTHING);
    }
    return text;
  }

  private static StemmedText encodeInput(TaskView view, RankingInput input) {
    // The CAS stands for the seen text, which no engine changes.
    return TaskCache.getOrCompute(
        StemmedText.class,
        () -> new StemmedText(input, getOrCreateTerms(view, input)),
        view.jcas(),
        input.language(),
        input.sentences(),
        input.query(),
        input.titles(),
        input.readerWeights());
  }

  /** Reads the task as plain-text sentences, one for each candidate. */
  public static RankingInput readInput(TaskView view) {
    return new RankingInput(
        view.language(),
        readSentences(view),
        SeenTexts.of(view).getIndex(),
        readQuery(view),
        readTitles(view),
        readReaderWeights(view));
  }

  /** Returns the query, or the empty string. */
  public static String readQuery(TaskView view) {
    return view.passages(Role.QUERY).stream().map(Passage::text).collect(joining(" "));
  }

  /** The first engine that needs the terms stores them in the CAS for the following ones. */
  private static TermSequences getOrCreateTerms(TaskView view, RankingInput input) {
    JCas jcas = view.jcas();
    long fingerprint = view.language().getCode().hashCode();
    for (Passage passage : view.candidates()) {
      for (long value : List.of(passage.sentence().getBegin(), passage.sentence().getEnd())) {
        fingerprint = fingerprint * FINGERPRINT_MULTIPLIER + value;
      }
    }
    for (AnalyzedTerms stored : jcas.select(AnalyzedTerms.class)) {
      if (stored.getFingerprint() == fingerprint) {
        return new TermSequences(
            stored.getStems().toArray(),
            stored.getStopWords().toArray(),
            stored.getSentenceEnds().toArray(),
            stored.getTermIds().toArray(),
            stored.getClauseIndexes().toArray(),
            stored.getCapitalized().toArray());
      }
    }
    TermSequences terms =
        TermSequences.of(
            i -> view.sources().get(input.sentences().get(i).document()).language(),
            input.sentences().stream().map(InputSentence::text).toList());
    jcas.removeAllIncludingSubtypes(AnalyzedTerms.type);
    AnalyzedTerms stored = new AnalyzedTerms(jcas);
    stored.setFingerprint(fingerprint);
    stored.setStems(StringArray.create(jcas, terms.stems()));
    stored.setStopWords(BooleanArray.create(jcas, terms.stopWords()));
    stored.setSentenceEnds(IntegerArray.create(jcas, terms.sentenceEnds()));
    stored.setTermIds(IntegerArray.create(jcas, terms.termIds()));
    stored.setClauseIndexes(IntegerArray.create(jcas, terms.clauseIndexes()));
    stored.setCapitalized(BooleanArray.create(jcas, terms.capitalized()));
    stored.addToIndexes();
    return terms;
  }

  private static List<InputSentence> readSentences(TaskView view) {
    IdentityHashMap<Sentence, SentenceNovelty> novelties = Novelties.readOrAnnotate(view);
    IdentityHashMap<Sentence, List<Integer>> paraphrases = readParaphrases(view);
    List<InputSentence> sentences = new ArrayList<>();
    for (Passage passage : view.candidates()) {
      SentenceNovelty novelty = novelties.get(passage.sentence());
      sentences.add(
          new InputSentence(
              passage.text(),
              passage.source(),
              passage.block(),
              view.sources().get(passage.source()).date(),
              novelty == null ? Novelty.NEW : Novelties.toSelectionClass(novelty),
              novelty == null ? 0 : novelty.getOverlap(),
              paraphrases.getOrDefault(passage.sentence(), List.of())));
    }
    return sentences;
  }

  /** Returns, for each sentence, the indexes of the candidates that it rewords. */
  private static IdentityHashMap<Sentence, List<Integer>> readParaphrases(TaskView view) {
    IdentityHashMap<Sentence, List<Integer>> paraphrases = new IdentityHashMap<>();
    List<SentenceParaphrase> links = view.jcas().select(SentenceParaphrase.class).asList();
    if (!links.isEmpty()) {
      IdentityHashMap<Sentence, Integer> indexes = new IdentityHashMap<>();
      view.candidates().forEach(passage -> indexes.put(passage.sentence(), indexes.size()));
      for (SentenceParaphrase link : links) {
        Integer index = indexes.get(link.getOther());
        if (index != null) {
          paraphrases.computeIfAbsent(link.getSentence(), _ -> new ArrayList<>()).add(index);
        }
      }
    }
    return paraphrases;
  }

  /**
   * Reads only {@link DocumentTitle}, because DKPro's readers set the metadata title to the file
   * name.
   */
  private static List<String> readTitles(TaskView view) {
    return view.jcas().select(DocumentTitle.class).asList().stream()
        .map(DocumentTitle::getCoveredText)
        .toList();
  }

  private static Map<Long, Double> readReaderWeights(TaskView view) {
    Map<Long, Double> weights = new HashMap<>();
    for (ReaderTerm term : view.jcas().select(ReaderTerm.class)) {
      weights.merge(term.getKey(), term.getWeight(), Double::sum);
    }
    return weights;
  }
}
