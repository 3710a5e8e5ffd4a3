package org.sensum.core.ranking;

import static java.lang.Math.log;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static org.sensum.core.trees.ArrayMath.divide;
import static org.sensum.core.trees.ArrayMath.gather;

import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.NgramFrequencies;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ngram.Vocabulary;
import org.sensum.core.trees.FeatureTable;

/** The features that predict whether a reference summary contains a unigram or bigram. */
public final class NgramFeatures {

  private final StemmedText text;
  private final Vocabulary vocabulary;
  private final Lexicon.Entries entries;
  private final FeatureTable table;

  // By row: the n-gram, and its first and last unigram.
  private final int[] ngrams;
  private final int[] firstUnigrams;
  private final int[] lastUnigrams;

  private NgramFeatures(StemmedText text, Lexicon lexicon, int[] ngrams) {
    this.text = text;
    this.ngrams = ngrams;
    vocabulary = text.vocabulary;
    entries = lexicon.lookUpEntries(text);
    table = new FeatureTable(ngrams.length);
    firstUnigrams = new int[ngrams.length];
    lastUnigrams = new int[ngrams.length];
    for (int row = 0; row < ngrams.length; row++) {
      firstUnigrams[row] = vocabulary.getFirstUnigram(ngrams[row]);
      lastUnigrams[row] = vocabulary.getLastUnigram(ngrams[row]);
    }
  }

  /**
   * Computes one row for each element of {@code ngrams}.
   *
   * @param scores by sentence
   */
  public static FeatureTable of(StemmedText text, Lexicon lexicon, double[] scores, int[] ngrams) {
    NgramFeatures features = new NgramFeatures(text, lexicon, ngrams);
    SentenceFeatures.addTaskFeatures(features.table, text);
    features.addFrequencies();
    features.addLexicalFeatures();
    features.addScores(scores);
    return features.table;
  }

  private void addFrequencies() {
    NgramPositionRanges ranges = NgramPositionRanges.of(text);
    double[] counts = gather(text.sentenceFrequency, ngrams);
    double[] latest = gather(ranges.maxRelativePosition, ngrams);
    table.add("count", counts);
    table.add("countShare", divide(counts, text.size()));
    table.add(
        "documentShare",
        divide(gather(text.documentFrequency, ngrams), text.positions.documentCount));
    table.add("firstPosition", gather(ranges.minIndexInDocument, ngrams));
    table.add("latest", latest);
    table.add("extent", row -> latest[row] - ranges.minRelativePosition[ngrams[row]]);
    table.add("rise", row -> SentenceFeatures.computeLogFrequencyRatio(text, ngrams[row]));
    table.add("inQuery", gather(text.queryFrequency, ngrams));
    table.add("inTitle", divide(gather(text.titleFrequency, ngrams), max(1, text.titles.size())));
    double[] minCounts =
        addMinAndMax(
            "WordCount",
            gather(text.sentenceFrequency, firstUnigrams),
            gather(text.sentenceFrequency, lastUnigrams));
    table.add("cohesion", row -> counts[row] / minCounts[row]);
    table.add("contentInQuery", countContentUnigrams(text.queryFrequency));
    table.add("contentInTitle", countContentUnigrams(text.titleFrequency));
  }

  /** Counts, in each row, the content unigrams whose element of {@code frequency} is positive. */
  private double[] countContentUnigrams(int[] frequency) {
    double[] counts = new double[ngrams.length];
    for (int row = 0; row < counts.length; row++) {
      int first = firstUnigrams[row];
      int last = lastUnigrams[row];
      counts[row] =
          (frequency[first] > 0 && vocabulary.isContent(first) ? 1 : 0)
              + (frequency[last] > 0 && vocabulary.isContent(last) ? 1 : 0);
    }
    return counts;
  }

  private void addLexicalFeatures() {
    double[] capitalizedFractions = new double[text.getNgramCount()];
    for (EncodedSentence sentence : text.sentences) {
      for (int unigram : sentence.capitalizedUnigrams()) {
        capitalizedFractions[unigram] =
            min(1, capitalizedFractions[unigram] + 1.0 / text.sentenceFrequency[unigram]);
      }
    }
    table.add("isPair", row -> vocabulary.isBigram(ngrams[row]) ? 1 : 0);
    add("rarity", entries.idf());
    add("lift", entries.logLift());
    add("cue", entries.linearWeight());
    add("queryLift", entries.queryLogLift());
    add("queryLinearWeight", entries.queryLinearWeight());
    addFirstAndLast("QueryLift", entries.queryLogLift());
    addFirstAndLast("Rarity", entries.idf());
    addFirstAndLast("Lift", entries.logLift());
    addFirstAndLast("Capitals", capitalizedFractions);
    table.add("contentWords", countContentUnigrams(text.sentenceFrequency));
    table.add(
        "numbers",
        row ->
            (vocabulary.isNumber(firstUnigrams[row]) ? 1 : 0)
                + (vocabulary.isNumber(lastUnigrams[row]) ? 1 : 0));
  }

  private void addScores(double[] scores) {
    NgramScores sums = new NgramScores(text, scores);
    add("bestScore", sums.bestScore);
    table.add("belowTop", row -> sums.maxScore - sums.bestScore[ngrams[row]]);
    add("secondScore", sums.secondScore);
    add("scoreSum", sums.positiveScoreSum);
    table.add("attention", row -> log(sums.attention[ngrams[row]] + 1e-9));
    table.add("attentionNearby", row -> log(sums.nearbyAttention[ngrams[row]] + 1e-9));
    addContextFeatures(sums);
    addMinAndMax(
        "WordAttention",
        gatherContent(sums.attention, firstUnigrams),
        gatherContent(sums.attention, lastUnigrams));
    addMinAndMax(
        "WordNearby",
        gatherContent(sums.nearbyAttention, firstUnigrams),
        gatherContent(sums.nearbyAttention, lastUnigrams));
  }

  /** Returns {@code values} at {@code unigrams}, with the constant 1 for a stop word. */
  private double[] gatherContent(double[] values, int[] unigrams) {
    double[] result = new double[unigrams.length];
    for (int row = 0; row < result.length; row++) {
      result[row] = vocabulary.isContent(unigrams[row]) ? values[unigrams[row]] : 1;
    }
    return result;
  }

  /** Adds the context of each n-gram in the highest-scoring sentence that contains it. */
  private void addContextFeatures(NgramScores sums) {
    int[] sentences = new int[ngrams.length];
    NgramContext[] contexts = new NgramContext[ngrams.length];
    for (int row = 0; row < ngrams.length; row++) {
      sentences[row] = sums.bestSentence[ngrams[row]];
      contexts[row] = NgramContext.of(ngrams[row], text.sentences.get(sentences[row]), vocabulary);
    }
    table.add("sentenceLength", gather(text.wordCounts, sentences));
    table.add("sentencePosition", gather(text.positions.indexInDocument, sentences));
    table.add("sentenceQuoted", gather(SurfaceFeatures.getQuotedFractions(text), sentences));
    table.add("wordsBefore", row -> contexts[row].first());
    table.add("wordsAfter", row -> contexts[row].countFollowingWords());
    table.add(
        "clausesBefore", row -> contexts[row].sentence().clauseIndexes()[contexts[row].first()]);
    table.add("clauseLength", row -> contexts[row].computeClauseLength());
    table.add("crossesClauses", row -> contexts[row].crossesClauses() ? 1 : 0);
    addNeighborFeatures(contexts, sums.attention);
  }

  private void addNeighborFeatures(NgramContext[] contexts, double[] attention) {
    int ngramCount = text.getNgramCount();

    double[] linearWeights = new double[ngramCount];

    double[] attentionIdf = new double[ngramCount];
    for (int id = 0; id < ngramCount; id++) {
      int last = vocabulary.getLastUnigram(id);
      linearWeights[id] = entries.linearWeight()[id] + entries.linearWeight()[last];
      attentionIdf[id] = attention[last] * entries.idf()[last];
    }
    addNeighborMean(
        "nextPairsCount", contexts, 1, NgramFrequencies.computeLogs(text.sentenceFrequency));
    addNeighborMean("nextPairsLift", contexts, 1, entries.logLift());
    addNeighborMean("nearPairsCue", contexts, 4, linearWeights);
    addNeighborMean(
        "nearPairsCount", contexts, 4, SentenceFeatures.computeRepeatedIdf(text, entries.idf()));
    addNeighborMean("nearWordsAttention", contexts, 4, attentionIdf);
  }

  private void addNeighborMean(
      String name, NgramContext[] contexts, int radius, double[] bigramValues) {
    double[] means = new double[contexts.length];
    for (int row = 0; row < means.length; row++) {
      means[row] = contexts[row].averageNeighbors(radius, bigramValues);
    }
    table.add(name, means);
  }

  private void addFirstAndLast(String name, double[] unigramValues) {
    table.add("first" + name, gather(unigramValues, firstUnigrams));
    table.add("last" + name, gather(unigramValues, lastUnigrams));
  }

  /** Adds the minimum and the maximum of two columns, and returns the minimum. */
  private double[] addMinAndMax(String name, double[] left, double[] right) {
    double[] minima = new double[left.length];
    double[] maxima = new double[left.length];
    for (int row = 0; row < left.length; row++) {
      minima[row] = min(left[row], right[row]);
      maxima[row] = max(left[row], right[row]);
    }
    table.add("lesser" + name, minima);
    table.add("greater" + name, maxima);
    return minima;
  }

  private void add(String name, double[] ngramValues) {
    table.add(name, gather(ngramValues, ngrams));
  }
}
