package org.sensum.core.ngram;

import java.util.Arrays;
import java.util.List;
import org.sensum.core.text.Whitespace;

/** A {@link RankingInput} encoded as n-gram IDs, with the frequencies of each n-gram. */
public final class StemmedText {
  public final RankingInput input;
  public final Vocabulary vocabulary;
  public final List<EncodedSentence> sentences;
  public final List<EncodedSentence> titles;
  public final SentencePositions positions;

  /** By sentence: the number of whitespace-separated words, as length limits count them. */
  public final int[] wordCounts;

  /** The query's content unigrams that occur in {@link #sentences}, without instruction verbs. */
  public final int[] queryTerms;

  // By n-gram: the number of sentences, documents, seen sentences and titles that contain it.
  public final int[] sentenceFrequency;
  public final int[] documentFrequency;
  public final int[] seenFrequency;
  public final int[] titleFrequency;

  /** By n-gram: 1 if the query contains it. All 0 if {@link #queryTerms} is empty. */
  public final int[] queryFrequency;

  public StemmedText(RankingInput input) {
    this(input, input.analyzeTerms());
  }

  /** Encodes {@code input}, given the result of its {@link RankingInput#analyzeTerms}. */
  public StemmedText(RankingInput input, TermSequences terms) {
    this.input = input;
    wordCounts =
        input.sentences().stream()
            .mapToInt(sentence -> Whitespace.countWords(sentence.text()))
            .toArray();
    positions = new SentencePositions(input.sentences());
    vocabulary = new Vocabulary(terms.termIds().length);
    sentences = vocabulary.encodeSentences(terms);
    titles = encodeTexts(input.titles());
    List<EncodedSentence> query = encodeTexts(List.of(input.query()));
    int ngramCount = vocabulary.size();
    sentenceFrequency = NgramFrequencies.countSentences(sentences, ngramCount);
    documentFrequency =
        NgramFrequencies.countGroups(sentences, ngramCount, i -> positions.documentIndex[i]);
    seenFrequency = new int[ngramCount];
    if (input.seen().getSentenceCount() > 0) {
      Arrays.setAll(
          seenFrequency, ngram -> input.seen().getSentenceFrequency(vocabulary.getKey(ngram)));
    }
    titleFrequency = NgramFrequencies.countSentences(titles, ngramCount);
    queryTerms =
        Arrays.stream(query.getFirst().contentUnigrams())
            .filter(term ->
                sentenceFrequency[term] > 0
                    && !QueryInstructions.containsStem(vocabulary.getStem(term)))
            .toArray();
    queryFrequency =
        NgramFrequencies.countSentences(queryTerms.length == 0 ? List.of() : query, ngramCount);
  }

  /** Returns the {@linkplain RankingInput#readerWeights readers' weight} of {@code ngram}, or 0. */
  public double getReaderWeight(int ngram) {
    return input.readerWeights().isEmpty()
        ? 0
        : input.readerWeights().getOrDefault(vocabulary.getKey(ngram), 0.0);
  }

  /** Returns the number of candidate sentences. */
  public int size() {
    return wordCounts.length;
  }

  /** Returns the number of distinct n-grams in {@link #input}. */
  public int getNgramCount() {
    return sentenceFrequency.length;
  }

  /** Computes the inverse sentence frequency of {@code unigram}, which must occur in a sentence. */
  public double computeIsf(int unigram) {
    return Math.log1p((double) size() / sentenceFrequency[unigram]);
  }

  /** Computes, for each n-gram, the fraction of {@code references} that contain it. */
  public double[] computeReferenceFractions(List<String> references) {
    List<EncodedSentence> encoded = encodeTexts(references);
    return Arrays.stream(
            NgramFrequencies.countSentences(encoded, vocabulary.size()), 0, getNgramCount())
        .mapToDouble(count -> (double) count / references.size())
        .toArray();
  }

  /** Encodes further text, such as a heading, with the n-gram IDs of {@link #vocabulary}. */
  public EncodedSentence encodeText(String text) {
    return encodeTexts(List.of(text)).getFirst();
  }

  private List<EncodedSentence> encodeTexts(List<String> texts) {
    return vocabulary.encodeSentences(TermSequences.of(input.language(), texts));
  }
}
