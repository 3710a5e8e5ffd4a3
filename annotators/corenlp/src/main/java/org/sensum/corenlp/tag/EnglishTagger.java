// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.tag;

import edu.stanford.nlp.math.ArrayMath;
import edu.stanford.nlp.process.Americanize;
import java.util.Arrays;
import org.sensum.core.text.WordCache;
import org.sensum.corenlp.model.FlatInput;
import org.sensum.corenlp.model.PolynomialHash;
import org.sensum.engines.resources.ModelResource;

/**
 * CoreNLP's English tagger (Toutanova et al. 2003, left3words): the same weights and the same exact
 * Viterbi search over pairs of tags, with each word's features looked up once. Safe for all
 * threads.
 */
public final class EnglishTagger {
  private static final String OUTSIDE = "NA";
  private static final String END_OF_SENTENCE = ".$.";
  private static final int COMPANY_WINDOW = 3;
  private static final PolynomialHash BAR = PolynomialHash.of("|");

  private final TaggerWeights weights;
  private final int tagCount;
  private final WordCache<WordFeatures> known = new WordCache<>(100_000);
  private final WordFeatures outside;
  private final WordFeatures end;
  private final int companyRow;

  /** The odds of each tag after two others; the index {@code tagCount} is before the sentence. */
  private final double[][][] historyOdds;

  private EnglishTagger(TaggerWeights weights) {
    this.weights = weights;
    tagCount = weights.tags.size();
    outside = new WordFeatures(OUTSIDE, weights);
    end = new WordFeatures(END_OF_SENTENCE, weights);
    companyRow = weights.features.get(Template.IN_COMPANY_NAME.key("1"));
    historyOdds = new double[tagCount + 1][tagCount + 1][];
    for (int previous = 0; previous <= tagCount; previous++) {
      double[] afterOne = new double[tagCount];
      Arrays.fill(afterOne, 1);
      weights.apply(weights.features.get(Template.PREVIOUS_TAG.key(tag(previous))), afterOne);
      PolynomialHash second = PolynomialHash.of("!").then(PolynomialHash.of(tag(previous)));
      for (int older = 0; older <= tagCount; older++) {
        long pair = Template.TWO_PREVIOUS_TAGS.key(PolynomialHash.of(tag(older)).then(second));
        historyOdds[previous][older] = afterOne.clone();
        weights.apply(weights.features.get(pair), historyOdds[previous][older]);
      }
    }
  }

  /** Returns the converted English model, which {@code models} loads once. */
  public static EnglishTagger load(ModelResource models) {
    return models.getModel(
        FlatInput.createLoader(
            "tagger model", EnglishTagger.class, in -> new EnglishTagger(TaggerWeights.read(in))),
        "classpath:/org/sensum/corenlp/model/tagger.flat");
  }

  /** A Penn Treebank tag for each word of a sentence. */
  public String[] tags(String[] words) {
    int length = words.length + 1;
    WordFeatures[] features = new WordFeatures[length];
    for (int i = 0; i < words.length; i++) {
      features[i] = known.get(words[i], this::featuresOf);
    }
    features[words.length] = end;

    int[][] candidates = new int[length + 2][];
    candidates[0] = new int[] {tagCount};
    candidates[1] = candidates[0];
    byte[][] bestOlder = new byte[length][];
    double[] chances = {1};
    double[] odds = new double[tagCount];
    for (int at = 0; at < length; at++) {
      candidates[at + 2] = candidatesOf(features[at]);
      fillOdds(features, at, odds);
      bestOlder[at] = new byte[candidates[at + 1].length * candidates[at + 2].length];
      chances =
          step(
              candidates[at], candidates[at + 1], candidates[at + 2], odds, chances, bestOlder[at]);
    }

    String[] tags = new String[words.length];
    int pair = ArrayMath.argmax(chances);
    for (int at = words.length; at > 0; at--) {
      int previous = pair / candidates[at + 2].length;
      tags[at - 1] = weights.tags.get(candidates[at + 1][previous]);
      pair = bestOlder[at][pair] * candidates[at + 1].length + previous;
    }
    return tags;
  }

  /**
   * From the chance of the best path to each pair (older, previous), that for each pair (previous,
   * current). They are scaled so that the greatest is 1, or a long sentence would underflow.
   */
  private double[] step(
      int[] olders,
      int[] previouses,
      int[] currents,
      double[] odds,
      double[] before,
      byte[] bestOlder) {
    double[] after = new double[bestOlder.length];
    for (int p = 0; p < previouses.length; p++) {
      for (int o = 0; o < olders.length; o++) {
        double[] history = historyOdds[previouses[p]][olders[o]];
        double scale = before[o * previouses.length + p] / dot(odds, history);
        for (int c = 0, pair = p * currents.length; c < currents.length; c++, pair++) {
          double chance = scale * odds[currents[c]] * history[currents[c]];
          if (chance > after[pair]) {
            after[pair] = chance;
            bestOlder[pair] = (byte) o;
          }
        }
      }
    }
    double rescale = 1 / after[ArrayMath.argmax(after)];
    for (int pair = 0; pair < after.length; pair++) {
      after[pair] *= rescale;
    }
    return after;
  }

  /** The odds of each tag from all that does not depend on other tags. */
  private void fillOdds(WordFeatures[] sentence, int at, double[] odds) {
    WordFeatures word = sentence[at];
    WordFeatures previous = at > 0 ? sentence[at - 1] : outside;
    WordFeatures next = at + 1 < sentence.length ? sentence[at + 1] : outside;
    Arrays.fill(odds, 1);
    weights.apply(word.own, odds);
    weights.apply(previous.asPrevious, odds);
    weights.apply(next.asNext, odds);
    if (!word.rare) {
      return;
    }
    weights.apply(previous.beforeRareWord, odds);
    weights.apply(next.afterRareWord, odds);
    PolynomialHash clusters =
        previous.cluster.then(BAR).then(word.cluster).then(BAR).then(next.cluster);
    weights.apply(weights.features.get(Template.THREE_CLUSTERS.key(clusters)), odds);
    if (at == 0) {
      weights.apply(word.ifFirst, odds);
    } else {
      weights.apply(word.ifLater, odds);
    }
    if (word.mayNameCompany && companyNameEndsNear(sentence, at)) {
      weights.apply(companyRow, odds);
    }
  }

  private static boolean companyNameEndsNear(WordFeatures[] sentence, int at) {
    for (int i = at; i <= at + COMPANY_WINDOW && i < sentence.length; i++) {
      if (sentence[i].endsCompanyName) {
        return true;
      }
    }
    return false;
  }

  private WordFeatures featuresOf(String word) {
    return new WordFeatures(Americanize.americanize(word), weights);
  }

  private int[] candidatesOf(WordFeatures word) {
    int from = word.entry + TaggerWeights.CANDIDATES;
    return Arrays.copyOfRange(
        weights.entries, from, from + weights.entries[word.entry + TaggerWeights.CANDIDATE_COUNT]);
  }

  private String tag(int index) {
    return index == tagCount ? OUTSIDE : weights.tags.get(index);
  }

  /** Four sums at once, since each addition waits for the one before it. */
  private static double dot(double[] x, double[] y) {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    int i = 0;
    for (; i + 3 < x.length; i += 4) {
      a += x[i] * y[i];
      b += x[i + 1] * y[i + 1];
      c += x[i + 2] * y[i + 2];
      d += x[i + 3] * y[i + 3];
    }
    for (; i < x.length; i++) {
      a += x[i] * y[i];
    }
    return (a + b) + (c + d);
  }
}
