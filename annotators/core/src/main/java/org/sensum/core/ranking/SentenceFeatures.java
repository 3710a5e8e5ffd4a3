package org.sensum.core.ranking;

import static java.lang.Math.log;
import static java.lang.Math.log1p;
import static org.sensum.core.ranking.SentenceSpace.computeDecayedSum;
import static org.sensum.core.ranking.SentenceSpace.computeGroupMeans;
import static org.sensum.core.ranking.SentenceSpace.getSmoothedWordCount;
import static org.sensum.core.ranking.SentenceSpace.smoothValues;
import static org.sensum.core.trees.ArrayMath.computeMaxOrZero;
import static org.sensum.core.trees.ArrayMath.multiply;
import static org.sensum.core.trees.ArrayMath.sumAt;
import static org.sensum.core.trees.ArrayMath.tabulate;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.NgramFrequencies;
import org.sensum.core.ngram.SentencePositions;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.trees.FeatureTable;

/** The first stage's features of each sentence. None requires a tagger or parser. */
public final class SentenceFeatures {
  private static final List<String> GENRE_COLUMNS =
      List.of("cues", "rareStems", "capitalShare", "numberShare", "speakerOrHearer", "thirdPerson");

  private final StemmedText text;
  private final SentencePositions positions;
  private final Lexicon.Entries entries;
  private final double[] idf;
  private final double[] logFrequency;
  private final SentenceSpace space;
  private final FeatureTable table;

  private SentenceFeatures(StemmedText text, Lexicon.Entries entries) {
    this.text = text;
    this.entries = entries;
    idf = entries.idf();
    logFrequency = NgramFrequencies.computeLogs(text.sentenceFrequency);
    positions = text.positions;
    space = new SentenceSpace(text, idf);
    table = new FeatureTable(text.size());
  }

  public static FeatureTable of(StemmedText text, Lexicon.Entries entries) {
    SentenceFeatures features = new SentenceFeatures(text, entries);
    addTaskFeatures(features.table, text);
    features.addPosition();
    features.addCentrality();
    features.addRepetition();
    features.addTitle();
    features.addQuery();
    features.addNovelty();
    features.addLexicon();
    SurfaceFeatures.add(features.table, text, features.space);
    RecurrenceFeatures.addFeatures(features.table, text, features.idf);
    features.addGenre();
    return features.table;
  }

  /** Adds task-level features, which let one model distinguish genres and query types. */
  static void addTaskFeatures(FeatureTable table, StemmedText text) {
    table.addConstant("sentences", log(text.size()));
    table.addConstant("documents", log(text.positions.documentCount));
    table.addConstant("topicWords", Math.min(text.queryTerms.length, 4));
    table.addConstant("meanLength", Arrays.stream(text.wordCounts).average().orElse(0));
  }

  private void addPosition() {
    int[] paragraph = positions.paragraphIndex;
    double[] wordsBefore = new double[text.size()];
    for (int i = 1; i < wordsBefore.length; i++) {
      wordsBefore[i] =
          positions.indexInDocument[i] == 0 ? 0 : wordsBefore[i - 1] + text.wordCounts[i - 1];
    }
    table.add("position", i -> positions.indexInDocument[i]);
    table.add("wordsBefore", wordsBefore);
    table.add("positionFromEnd", i -> positions.remainingInDocument[i]);
    table.add("depth", positions::getRelativePosition);
    table.add("inParagraph", i -> positions.indexInParagraph[i]);
    table.add("leftInParagraph", i -> positions.remainingInParagraph[i]);
    table.add("paragraphsBefore", i -> paragraph[i] - paragraph[i - positions.indexInDocument[i]]);
    table.add(
        "paragraphsAfter", i -> paragraph[i + positions.remainingInDocument[i]] - paragraph[i]);
    table.add("inversePosition", i -> 1.0 / (1 + positions.indexInDocument[i]));
    table.add(
        "inverseParagraphPosition",
        i -> 1.0 / (1 + paragraph[i] - paragraph[i - positions.indexInDocument[i]]));
  }

  /** Adds the task's means of some columns, which indicate its genre. */
  private void addGenre() {
    GENRE_COLUMNS.forEach(name -> {
      double sum = 0;
      for (float value : table.getColumn(name)) {
        sum += value;
      }
      table.addConstant(name + "InText", sum / text.size());
    });
    int paragraphCount = text.size() == 0 ? 1 : positions.paragraphIndex[text.size() - 1] + 1;
    table.addConstant("meanParagraphLength", (double) text.size() / paragraphCount);
  }

  private void addCentrality() {
    double[] centrality = space.computeCentroidSimilarity(i -> 1);
    table.add("centrality", centrality);
    table.addStandardized("relativeCentrality", centrality);
    table.addStandardized("nearbyCentrality", smoothValues(text, centrality, 3));
    table.addStandardized(
        "documentCentrality", computeGroupMeans(centrality, positions.documentIndex));
    addCentroidSimilarity("likeOpening", i -> Math.pow(0.6, positions.indexInDocument[i]));
    addCentroidSimilarity("likeBeginning", i -> Math.pow(0.93, positions.indexInDocument[i]));
    addCentroidSimilarity("likeEnding", i -> Math.pow(0.88, positions.remainingInDocument[i]));
  }

  private void addRepetition() {
    double[] documentSpread = new double[idf.length];

    double[] isSingleUse = new double[idf.length];
    for (int id = 0; id < idf.length; id++) {
      documentSpread[id] = (text.documentFrequency[id] - 1.0) / positions.documentCount * idf[id];

      isSingleUse[id] = text.sentenceFrequency[id] == 1 ? 1 : 0;
    }
    double[] logFrequencyIdf = multiply(logFrequency, idf);
    table.addStandardized("repeatedStems", space.computeUnigramDensity(logFrequency));
    table.addStandardized("repeatedRareStems", space.computeUnigramDensity(logFrequencyIdf));
    table.addStandardized("repeatedPairs", space.computeBigramDensity(logFrequency));
    table.addStandardized("repeatedRarePairs", space.computeBigramDensity(logFrequencyIdf));
    table.add("echoedPairs", space.computeBigramDensity(computeRepeatedIdf(text, idf)));
    table.addStandardized("widespreadStems", space.computeUnigramDensity(documentSpread));
    table.addStandardized("widespreadPairs", space.computeBigramDensity(documentSpread));
    table.add("singleUseStems", space.computeUnigramDensity(isSingleUse));

    double[] firstMentionWeights = logFrequencyIdf.clone();
    double[] firstMentionDensity = new double[text.size()];
    double[] distantRepetition = new double[text.size()];
    NgramPositionRanges ranges = NgramPositionRanges.of(text);
    for (int i = 0; i < firstMentionDensity.length; i++) {
      double length = getSmoothedWordCount(text, i);
      for (int unigram : text.sentences.get(i).contentUnigrams()) {
        firstMentionDensity[i] += firstMentionWeights[unigram] / length;
        firstMentionWeights[unigram] = 0;
      }
      for (int bigram : text.sentences.get(i).bigrams()) {
        double distance =
            Math.max(
                positions.getRelativePosition(i) - ranges.minRelativePosition[bigram],
                ranges.maxRelativePosition[bigram] - positions.getRelativePosition(i));
        distantRepetition[i] += distance * distance * idf[bigram] / length;
      }
    }
    table.addStandardized("firstMentions", firstMentionDensity);
    table.addStandardized("pairsRepeatedFarAway", distantRepetition);
  }

  /** Returns {@code idf} for the n-grams that several sentences contain, and 0 for the others. */
  static double[] computeRepeatedIdf(StemmedText text, double[] idf) {
    double[] values = new double[idf.length];
    for (int id = 0; id < values.length; id++) {
      values[id] = text.sentenceFrequency[id] > 1 ? idf[id] : 0;
    }
    return values;
  }

  private void addTitle() {
    double[] titleWeights =
        mapPositiveCounts(text.titleFrequency, id -> log1p(text.titleFrequency[id]) * idf[id]);
    double[] match = space.computeUnigramDensity(titleWeights);
    table.addStandardized("titleStems", match);
    table.addStandardized("titlePairs", space.computeBigramDensity(titleWeights));
    addCentroidSimilarity("likeTitleMatches", i -> match[i] * match[i]);
  }

  private void addQuery() {
    double[] weights = computeQueryWeights();
    double totalWeight = sumAt(weights, text.queryTerms) + 1e-9;
    double[] match =
        tabulate(
            text.size(),
            i -> sumAt(weights, text.sentences.get(i).contentUnigrams()) / totalWeight);
    double[] sharpenedMatch = tabulate(text.size(), i -> match[i] * Math.sqrt(match[i]));
    table.add("queryMatch", match);
    table.addStandardized("queryStems", space.computeUnigramDensity(weights));
    table.add(
        "queryPairs",
        space.computeBigramDensity(mapPositiveCounts(text.queryFrequency, id -> idf[id])));
    table.addStandardized("queryInParagraph", computeGroupMeans(match, positions.paragraphIndex));
    table.addStandardized("queryInDocument", computeGroupMeans(match, positions.documentIndex));
    table.add("queryOpensParagraph", i -> scoreQueryPrefix(i - positions.indexInParagraph[i]));
    for (int radius : new int[] {2, 8, 30}) {
      double[] smoothedMatch = smoothValues(text, sharpenedMatch, radius);
      double maxMatch = computeMaxOrZero(smoothedMatch) + 1e-9;
      table.add("queryWithin" + radius, i -> smoothedMatch[i] / maxMatch);
      addCentroidSimilarity(
          "likeQueryRegion" + radius, i -> Math.pow(smoothedMatch[i] / maxMatch, 3));
    }
    table.addStandardized("queryJustBefore", computeDecayedSum(text, sharpenedMatch, 6, 1));
    table.addStandardized("queryWellBefore", computeDecayedSum(text, sharpenedMatch, 25, 1));
    addCentroidSimilarity("likeQueryMatches", i -> sharpenedMatch[i]);
    table.addConstant("queryPeak", computeMaxOrZero(match));
  }

  /** Weights each query term by its inverse sentence frequency and its corpus IDF. */
  private double[] computeQueryWeights() {
    double[] weights = new double[text.getNgramCount()];
    for (int unigram : text.queryTerms) {
      weights[unigram] = text.computeIsf(unigram) * (0.3 + idf[unigram]);
    }
    return weights;
  }

  /** Scores a query match in the first two words, where a transcript names the speaker. */
  private double scoreQueryPrefix(int sentence) {
    int[] bigrams = text.sentences.get(sentence).bigrams();
    return bigrams.length == 0
        ? 0
        : text.queryFrequency[bigrams[0]]
            + 0.5 * text.queryFrequency[text.vocabulary.getFirstUnigram(bigrams[0])];
  }

  private void addNovelty() {
    double[] burstiness =
        text.input.seen().getSentenceCount() == 0
            ? new double[idf.length]
            : multiply(
                tabulate(idf.length, id -> computeLogFrequencyRatio(text, id)), logFrequency);
    table.addStandardized("risingStems", space.computeUnigramDensity(burstiness));
    table.addStandardized("risingPairs", space.computeBigramDensity(burstiness));
    table.add(
        "seenPairs", space.computeBigramDensity(mapPositiveCounts(text.seenFrequency, _ -> 1)));
  }

  /**
   * Computes the log ratio of the frequency of {@code ngram} to its frequency in the seen
   * documents, or 0 if there are none.
   */
  static double computeLogFrequencyRatio(StemmedText text, int ngram) {
    int seenSentenceCount = text.input.seen().getSentenceCount();
    if (seenSentenceCount == 0) {
      return 0;
    }
    double expected = (double) text.seenFrequency[ngram] * text.size() / seenSentenceCount;
    return log((text.sentenceFrequency[ngram] + 1) / (expected + 1));
  }

  private void addLexicon() {
    double[] linearScores = computeLinearScores(entries.linearWeight());
    table.add("cues", linearScores);
    table.addStandardized("relativeCues", linearScores);
    table.addStandardized("cuesBefore", computeDecayedSum(text, linearScores, 2, 1));
    table.addStandardized("nearbyCues", smoothValues(text, linearScores, 8));
    table.add("keptStems", space.computeUnigramDensity(entries.logLift()));
    table.add("keptPairs", space.computeBigramDensity(entries.logLift()));
    table.add("rareStems", space.computeUnigramDensity(idf));
    table.add("rarePairs", space.computeBigramDensity(idf));
    double[] queryLinearScores = computeLinearScores(entries.queryLinearWeight());
    table.add("queryLinearScore", queryLinearScores);
    table.addStandardized("relativeQueryLinearScore", queryLinearScores);
    table.add("queryUnigramLift", space.computeUnigramDensity(entries.queryLogLift()));
    table.add("queryBigramLift", space.computeBigramDensity(entries.queryLogLift()));
  }

  private double[] computeLinearScores(double[] weights) {
    return tabulate(
        text.size(),
        i -> {
          EncodedSentence sentence = text.sentences.get(i);
          return (sumAt(weights, sentence.unigrams()) + sumAt(weights, sentence.bigrams()))
              * computeLengthNormalizer(sentence.unigrams().length);
        });
  }

  /**
   * Computes the factor that scales the sum of a sentence's linear weights, in training and
   * inference.
   */
  public static double computeLengthNormalizer(int wordCount) {
    return 1 / Math.sqrt(wordCount + 4.0);
  }

  private void addCentroidSimilarity(String name, IntToDoubleFunction sentenceWeight) {
    table.addStandardized(name, space.computeCentroidSimilarity(sentenceWeight));
  }

  /** Returns, by n-gram, {@code value} where {@code counts} is positive, and 0 elsewhere. */
  private static double[] mapPositiveCounts(int[] counts, IntToDoubleFunction value) {
    double[] values = new double[counts.length];
    for (int id = 0; id < counts.length; id++) {
      if (counts[id] > 0) {
        values[id] = value.applyAsDouble(id);
      }
    }
    return values;
  }
}
