package org.sensum.core.readers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.sensum.core.Deadline;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.query.AnswerIndex;
import org.sensum.core.query.AnswerModel;
import org.sensum.core.query.Bm25;
import org.sensum.core.query.Query;
import org.sensum.core.query.QueryMatch;
import org.sensum.core.query.WordSimilarity;
import org.sensum.core.readers.CommentSampler.SampledComment;
import org.sensum.core.task.Comment;
import org.sensum.core.trees.ArrayMath;

/** Finds the sentences that comments refer to, by ranking them as answers to each comment. */
final class CommentMatcher {
  /** How many of the most probable sentences a comment can refer to. */
  private static final int MAX_SENTENCE_COUNT = 3;

  /** Those must have at least this fraction of the best sentence's probability. */
  private static final double MIN_RELATIVE_PROBABILITY = 0.25;

  // A comment is off topic if a sentence matches at most the first fraction of its words, weighted
  // by IDF, and fully counts from the second.
  private static final double OFF_TOPIC_FRACTION = 0.25;
  private static final double ON_TOPIC_FRACTION = 0.5;

  /** A longer comment is not expected to match more than this total IDF: about six words. */
  private static final double MAX_EXPECTED_IDF = 3.5;

  /** The weight of a sentence that very many users refer to. A frequent tag has about 1. */
  private static final double MAX_SENTENCE_WEIGHT = 2;

  private final AnswerIndex index;
  private final AnswerModel model;

  CommentMatcher(AnswerIndex index, AnswerModel model) {
    this.index = index;
    this.model = model;
  }

  /** Returns a signal for each sampled comment that is on topic. Each user has one vote. */
  List<ReaderSignal> matchComments(StemmedText text, List<Comment> comments) {
    List<SampledComment> sample = CommentSampler.sampleComments(text, comments);
    List<ReaderSignal> signals = new ArrayList<>();
    Map<String, Double> weightByVoter = new HashMap<>();
    for (SampledComment comment : sample) {
      Deadline.checkCurrent();
      signals.add(matchComment(comment));
      weightByVoter.merge(comment.voter(), signals.getLast().computeTotalWeight(), Double::sum);
    }
    double[] votes = new double[text.size()];
    for (int i = 0; i < signals.size(); i++) {
      double voterWeight = weightByVoter.getOrDefault(sample.get(i).voter(), 1.0);
      signals.set(i, signals.get(i).scaleWeights(1 / Math.max(1, voterWeight)));
      signals.get(i).sentenceWeights().forEach((sentence, vote) -> votes[sentence] += vote);
    }
    // Additive smoothing: one user alone gives a sentence half of the maximum weight.
    double factor = MAX_SENTENCE_WEIGHT / (1 + ArrayMath.computeMaxOrZero(votes));
    return signals.stream()
        .filter(signal -> !signal.sentenceWeights().isEmpty())
        .map(signal -> signal.scaleWeights(factor))
        .toList();
  }

  /** The weights of the signal sum to at most 1. */
  private ReaderSignal matchComment(SampledComment comment) {
    QueryMatch match = new QueryMatch(index, comment.query());
    float[] logProbabilities = model.scoreCandidates(match).getColumn(AnswerModel.LOG_PROBABILITY);
    double[] probabilities =
        ArrayMath.tabulate(logProbabilities.length, row -> Math.exp(logProbabilities[row]));
    int[] ranking = ArrayMath.argsortDescending(probabilities);
    double minProbability = MIN_RELATIVE_PROBABILITY * ArrayMath.computeMaxOrZero(probabilities);
    Map<Integer, Double> ngramWeights = new TreeMap<>();
    Map<Integer, Double> sentenceWeights = new TreeMap<>();
    double totalProbability = 0;
    for (int rank = 0; rank < Math.min(MAX_SENTENCE_COUNT, ranking.length); rank++) {
      double probability = probabilities[ranking[rank]];
      if (probability >= minProbability) {
        totalProbability += probability;
        int sentence = match.candidates[ranking[rank]];
        matchWords(comment.query(), sentence)
            .forEach((unigram, weight) -> {
              ngramWeights.merge(unigram, probability * weight, Double::sum);
              sentenceWeights.merge(sentence, probability * weight, Double::sum);
            });
      }
    }
    return new ReaderSignal(comment.index(), ngramWeights, sentenceWeights)
        .scaleWeights(1 / totalProbability);
  }

  /**
   * Returns the words of {@code sentence} that {@code comment} matches. Their weights sum to 1, to
   * less for a weak match, and the map is empty if the comment is off topic.
   */
  private Map<Integer, Double> matchWords(Query comment, int sentence) {
    int[] unigrams = index.passages.get(sentence).terms().contentUnigrams();
    Map<Integer, Double> weights = new TreeMap<>();
    double totalIdf = 0;
    double matchedIdf = 0;
    double matchedLocalIdf = 0;
    for (String stem : comment.getContentStems()) {
      double idf = index.getCorpusIdf(stem);
      totalIdf += idf;
      WordSimilarity.Match word = new WordSimilarity(stem, index).findBestMatch(unigrams);
      if (word != null && word.similarity() >= TagMatcher.MIN_SIMILARITY) {
        matchedIdf += idf * word.similarity();
        matchedLocalIdf += index.getLocalIdf(word.unigram());
        weights.merge(
            word.unigram(),
            idf * word.similarity() * index.getLocalIdf(word.unigram()),
            Double::sum);
      }
    }
    double fraction = matchedIdf / Math.min(totalIdf, MAX_EXPECTED_IDF);
    if (!(fraction > OFF_TOPIC_FRACTION)) {
      return new TreeMap<>();
    }
    double relevance =
        Math.min(1, (fraction - OFF_TOPIC_FRACTION) / (ON_TOPIC_FRACTION - OFF_TOPIC_FRACTION));
    // A word that many sentences contain, such as the subject of the text, identifies none of them.
    double specificity = Math.min(1, matchedLocalIdf / Bm25.computeIdf(1, index.size()));
    double totalWeight = weights.values().stream().mapToDouble(Double::doubleValue).sum();
    weights.replaceAll((_, weight) -> relevance * specificity * specificity * weight / totalWeight);
    return weights;
  }
}
