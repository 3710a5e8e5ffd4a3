package org.sensum.core.readers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.query.AnswerIndex;
import org.sensum.core.query.AnswerModel;
import org.sensum.core.query.AnswerPassage;
import org.sensum.core.query.WordVectors;
import org.sensum.core.selection.Budget;
import org.sensum.core.social.DocumentSocialContext.Tag;
import org.sensum.core.task.Comment;
import org.sensum.core.trees.ArrayMath;

/** Readers' tags and comments as one weighted query over the n-grams and sentences of a text. */
public final class ReaderQuery {
  /** Bounds the total weight of the tags, and that of the comments. */
  private static final double MAX_TOTAL_WEIGHT = 12;

  // The coverage gain of a weight of 1, before it is scaled by tagWeight.
  private static final double TAG_GAIN = 400;
  private static final double COMMENT_GAIN = 200;

  private static final double FULL_GAIN_WORD_COUNT = 100;

  // The score of a weight of 1, before it is scaled by tagWeight. A comment refers to sentences,
  // whereas any sentence with its words covers a tag.
  private static final double TAG_INTEREST = 0.5;
  private static final double COMMENT_INTEREST = 2;

  /** The factor by which an n-gram's weight decreases from one sentence to the next best. */
  private static final double RANK_DECAY = 0.7;

  /** The tags that match the text, in descending order of weight. */
  public final List<ReaderSignal> tags;

  /** The sampled comments that are on topic. */
  public final List<ReaderSignal> comments;

  private final StemmedText text;

  // By n-gram.
  private final double[] tagWeights;
  private final double[] commentWeights;

  /**
   * Matches tags and comments with a text.
   *
   * @param wordVectors vectors for the text's language, or {@link WordVectors#EMPTY}
   * @param model ranks the sentences for each comment
   */
  public ReaderQuery(
      StemmedText text,
      List<Tag> tags,
      List<Comment> comments,
      WordVectors wordVectors,
      AnswerModel model) {
    this.text = text;
    AnswerIndex index = createIndex(text, wordVectors);
    this.tags = limitTotalWeight(TagMatcher.matchTags(text, index, tags));
    this.comments =
        limitTotalWeight(new CommentMatcher(index, model).matchComments(text, comments));
    tagWeights = sumNgramWeights(this.tags, text.getNgramCount());
    commentWeights = sumNgramWeights(this.comments, text.getNgramCount());
  }

  private static double[] sumNgramWeights(List<ReaderSignal> signals, int ngramCount) {
    double[] weights = new double[ngramCount];
    signals.forEach(
        signal -> signal.ngramWeights().forEach((ngram, weight) -> weights[ngram] += weight));
    return weights;
  }

  private double[] combineWeights(double tagFactor, double commentFactor) {
    return ArrayMath.tabulate(
        tagWeights.length,
        ngram -> tagFactor * tagWeights[ngram] + commentFactor * commentWeights[ngram]);
  }

  private static AnswerIndex createIndex(StemmedText text, WordVectors wordVectors) {
    EncodedSentence noContext = text.encodeText("");
    List<AnswerPassage> passages =
        IntStream.range(0, text.size())
            .mapToObj(i ->
                new AnswerPassage(
                    text.sentences.get(i),
                    noContext,
                    text.input.sentences().get(i).document(),
                    text.input.sentences().get(i).paragraph()))
            .toList();
    return new AnswerIndex(text.input.language(), text.vocabulary, wordVectors, passages);
  }

  private static List<ReaderSignal> limitTotalWeight(List<ReaderSignal> signals) {
    double total = signals.stream().mapToDouble(ReaderSignal::computeTotalWeight).sum();
    double factor = Math.min(1, MAX_TOTAL_WEIGHT / total);
    return signals.stream().map(signal -> signal.scaleWeights(factor)).toList();
  }

  /**
   * Computes the selector's gain for covering each n-gram, in units of the finalists' mean gain per
   * word. It is proportional to the length of a short summary, so that a minority of readers does
   * not displace the main point.
   */
  public double[] computeCoverageGains(Budget budget) {
    double wordsPerCost =
        Arrays.stream(text.wordCounts).asDoubleStream().sum()
            / Math.max(1, IntStream.range(0, text.size()).mapToLong(budget::getCost).sum());
    double factor = Math.min(1, budget.getCapacity() * wordsPerCost / FULL_GAIN_WORD_COUNT);
    return combineWeights(factor * TAG_GAIN, factor * COMMENT_GAIN);
  }

  /**
   * Computes each sentence's match with the query. An n-gram's weight goes to the best sentences
   * that contain it and decays with their rank, so that every n-gram is represented among the
   * finalists and a frequent one does not displace the others.
   *
   * @param scores by sentence: the first-stage score
   * @return by sentence: a non-negative score, in standard deviations of the first-stage score
   */
  public double[] computeInterest(double[] scores) {
    double[] interest = new double[text.size()];
    double[] remainingWeights = combineWeights(TAG_INTEREST, COMMENT_INTEREST);
    for (int sentence : ArrayMath.argsortDescending(scores)) {
      for (int ngram : text.sentences.get(sentence).getNgrams()) {
        interest[sentence] += remainingWeights[ngram];
        remainingWeights[ngram] *= RANK_DECAY;
      }
    }
    for (ReaderSignal comment : comments) {
      comment
          .sentenceWeights()
          .forEach((sentence, weight) -> interest[sentence] += COMMENT_INTEREST * weight);
    }
    return interest;
  }

  /**
   * Finds the sentences that are to be finalists whatever their rank: a few for each main tag.
   *
   * @param scores by sentence: the first-stage score
   */
  public BitSet findFinalists(double[] scores, Budget budget) {
    return tags.isEmpty()
        ? new BitSet()
        : ReaderFinalists.findFinalists(text, tagWeights, scores, budget);
  }

  /** Returns the indexes of the tags of which {@code sentence} has most of the matched weight. */
  public List<Integer> findTags(int sentence) {
    int[] ngrams = text.sentences.get(sentence).getNgrams();
    List<Integer> indexes = new ArrayList<>();
    for (ReaderSignal tag : tags) {
      double weight =
          Arrays.stream(ngrams)
              .filter(tag.ngramWeights()::containsKey)
              .distinct()
              .mapToDouble(ngram -> tag.ngramWeights().getOrDefault(ngram, 0.0))
              .sum();
      if (weight > 0 && weight >= 0.5 * tag.computeTotalWeight() - 1e-12) {
        indexes.add(tag.index());
      }
    }
    return indexes;
  }

  /** Returns the indexes of the comments that refer to {@code sentence}, highest weight first. */
  public List<Integer> findComments(int sentence) {
    return comments.stream()
        .filter(comment -> comment.sentenceWeights().containsKey(sentence))
        .sorted(
            Comparator.comparingDouble(
                comment -> -comment.sentenceWeights().getOrDefault(sentence, 0.0)))
        .map(ReaderSignal::index)
        .toList();
  }
}
