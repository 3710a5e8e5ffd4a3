package org.sensum.core.readers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.query.AnswerIndex;
import org.sensum.core.query.WordSimilarity;
import org.sensum.core.social.DocumentSocialContext.Tag;

/** Matches tags with the n-grams of a text: by stem or, failing that, by spelling or meaning. */
final class TagMatcher {
  private static final int MAX_TAG_COUNT = 24;

  /** The tag with this rank among those that readers gave has the weight 1, unless it is tied. */
  private static final int REFERENCE_RANK = 3;

  /** The factor on the weight for each rank after {@link #REFERENCE_RANK}. */
  private static final double RANK_DECAY = 0.5;

  /** A word of the text stands for a tag's word only if it is at least this similar. */
  static final double MIN_SIMILARITY = 0.6;

  /** The fraction of a phrase's weight that goes to its bigrams, if the text has them. */
  private static final double BIGRAM_FRACTION = 0.8;

  private TagMatcher() {}

  /** Returns a signal for each of the highest-weighted tags that matches. */
  static List<ReaderSignal> matchTags(StemmedText text, AnswerIndex index, List<Tag> tags) {
    double referenceWeight =
        tags.stream()
            .filter(tag -> tag.taggers() > 0)
            .map(Tag::weight)
            .sorted(Comparator.reverseOrder())
            .limit(REFERENCE_RANK)
            .min(Comparator.naturalOrder())
            .orElse(1.0);
    return IntStream.range(0, tags.size())
        .filter(i -> tags.get(i).weight() > 0)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -tags.get(i).weight()))
        .limit(MAX_TAG_COUNT)
        .map(i ->
            new ReaderSignal(i, matchLabel(text, index, tags.get(i).label()), Map.of())
                .scaleWeights(
                    computeWeight(tags.get(i).weight() / referenceWeight)
                        * computeRankFactor(tags, tags.get(i))))
        .filter(signal -> !signal.ngramWeights().isEmpty())
        .toList();
  }

  /**
   * Sublinear above the reference, so that one very popular tag does not displace the next ones.
   */
  private static double computeWeight(double ratio) {
    return ratio < 1 ? ratio * ratio * ratio : Math.pow(ratio, 0.25);
  }

  /**
   * Returns the mean decay over the ranks that {@code tag} shares with tags of equal weight, so
   * that many tied tags weigh no more than as many tags in a strict order.
   */
  private static double computeRankFactor(List<Tag> tags, Tag tag) {
    int firstRank = 1 + (int) tags.stream().filter(other -> other.weight() > tag.weight()).count();
    int lastRank = (int) tags.stream().filter(other -> other.weight() >= tag.weight()).count();
    return IntStream.rangeClosed(firstRank, lastRank)
        .mapToDouble(rank -> Math.pow(RANK_DECAY, Math.max(0, rank - REFERENCE_RANK)))
        .average()
        .orElseThrow();
  }

  private static Map<Integer, Double> matchLabel(
      StemmedText text, AnswerIndex index, String label) {
    EncodedSentence encoded = text.encodeText(label);
    List<WordSimilarity.Match> matches = new ArrayList<>();
    for (int unigram : encoded.contentUnigrams()) {
      WordSimilarity.Match match =
          new WordSimilarity(text.vocabulary.getStem(unigram), index).findBestMatch();
      if (match != null && match.similarity() >= MIN_SIMILARITY) {
        matches.add(match);
      }
    }
    Map<Integer, Double> weights = new TreeMap<>();
    int wordCount = encoded.contentUnigrams().length;
    int[] bigrams =
        Arrays.stream(encoded.bigrams())
            .filter(bigram ->
                wordCount > 1
                    && bigram < text.getNgramCount()
                    && text.sentenceFrequency[bigram] > 0)
            .toArray();
    double bigramFraction = bigrams.length == 0 ? 0 : BIGRAM_FRACTION;
    for (int bigram : bigrams) {
      weights.merge(bigram, bigramFraction / encoded.bigrams().length, Double::sum);
    }
    // One word of a phrase is weak evidence, so a partial match is discounted quadratically.
    double wordWeight = (1 - bigramFraction) * matches.size() / wordCount / wordCount;
    for (WordSimilarity.Match match : matches) {
      weights.merge(
          match.unigram(), wordWeight * match.similarity() * match.similarity(), Double::sum);
    }
    return weights;
  }
}
