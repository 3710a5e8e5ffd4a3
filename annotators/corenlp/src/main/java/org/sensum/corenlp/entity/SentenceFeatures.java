// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.entity;

import org.sensum.corenlp.model.PolynomialHash;

/** Sums the weights of the features of one sentence. The names are those in CoreNLP's model. */
final class SentenceFeatures {
  private static final int BAG_WIDTH = 5;
  private static final int SHORT_WORD = 3;
  private static final int NEAREST_REPEAT = 3;
  private static final int FARTHEST_REPEAT = 149;

  private static final PolynomialHash DOTS = PolynomialHash.of("...");
  private static final PolynomialHash DASH = PolynomialHash.of("-");

  /** In three templates, the model spells a value beyond the sentence so. */
  private static final PolynomialHash NULL = PolynomialHash.of("null");

  private static final PolynomialHash NODE = node("");
  private static final PolynomialHash PREVIOUS_WORD = node("-PW");
  private static final PolynomialHash NEXT_WORD = node("-NW");
  private static final PolynomialHash PREVIOUS_CLUSTER = node("-PDISTSIM");
  private static final PolynomialHash NEXT_CLUSTER = node("-NDISTSIM");
  private static final PolynomialHash PREVIOUS_SHAPE = node("-PTYPE");
  private static final PolynomialHash NEXT_SHAPE = node("-NTYPE");
  private static final PolynomialHash PREVIOUS_WORD_AND_SHAPE = node("-PW_CTYPE");
  private static final PolynomialHash SHAPE_AND_NEXT_WORD = node("-NW_CTYPE");
  private static final PolynomialHash SHAPES_BEFORE = node("-PCTYPE");
  private static final PolynomialHash SHAPES_AFTER = node("-CNTYPE");
  private static final PolynomialHash SHAPES_AROUND = node("-PCNTYPE");
  private static final PolynomialHash LAST_LONG_WORD = node("-PPW_CTYPE");
  private static final PolynomialHash NEXT_LONG_WORD = node("-NNW_CTYPE");
  private static final PolynomialHash WORD_BEFORE = node("-DISJP");
  private static final PolynomialHash WORD_AFTER = node("-DISJN");
  private static final PolynomialHash NO_LONE_NAME = PolynomialHash.of("NO-OCCURRENCE-PATTERN");
  private static final PolynomialHash ALONE_BEFORE = PolynomialHash.of("X-PREV-OCCURRENCE-X");
  private static final PolynomialHash ALONE_AFTER = PolynomialHash.of("X-NEXT-OCCURRENCE-X");

  private static final PolynomialHash EDGE = edge("");
  private static final PolynomialHash ANY_EDGE = PolynomialHash.of("PSEQ");
  private static final PolynomialHash EDGE_WORD = edge("-PSEQW");
  private static final PolynomialHash EDGE_PREVIOUS_WORD = edge("-PSEQpW");
  private static final PolynomialHash EDGE_WORDS = edge("-PSEQW2");
  private static final PolynomialHash EDGE_CLUSTER = edge("-PSEQcDS");
  private static final PolynomialHash EDGE_PREVIOUS_CLUSTER = edge("-PSEQpDS");
  private static final PolynomialHash EDGE_CLUSTERS = edge("-PSEQpcDS");
  private static final PolynomialHash EDGE_SHAPE = edge("-PSEQcS");
  private static final PolynomialHash EDGE_SHAPE_AGAIN = edge("-TPS2");
  private static final PolynomialHash EDGE_PREVIOUS_SHAPE = edge("-PSEQpS");
  private static final PolynomialHash EDGE_NEXT_SHAPE = edge("-TNS1");
  private static final PolynomialHash EDGE_SHAPES = edge("-TYPES");

  private final EntityWeights weights;
  private final EntityWord[] words;
  private final boolean[] properNouns;

  SentenceFeatures(EntityWeights weights, EntityWord[] words, boolean[] properNouns) {
    this.weights = weights;
    this.words = words;
    this.properNouns = properNouns;
  }

  /** The score of each label for a word. */
  double[] nodeScores(int at) {
    EntityWord previous = word(at - 1);
    EntityWord next = word(at + 1);
    PolynomialHash shape = words[at].shape;
    double[] scores = words[at].scores.clone();
    weights.add(previous.word, PREVIOUS_WORD, scores);
    weights.add(next.word, NEXT_WORD, scores);
    weights.add(at == 0 ? NULL : previous.cluster, PREVIOUS_CLUSTER, scores);
    weights.add(at + 1 == words.length ? NULL : next.cluster, NEXT_CLUSTER, scores);
    weights.add(previous.shape, PREVIOUS_SHAPE, scores);
    weights.add(next.shape, NEXT_SHAPE, scores);
    weights.add(dotted(previous.word, shape), PREVIOUS_WORD_AND_SHAPE, scores);
    weights.add(dotted(shape, next.word), SHAPE_AND_NEXT_WORD, scores);
    weights.add(dotted(previous.shape, shape), SHAPES_BEFORE, scores);
    weights.add(dotted(shape, next.shape), SHAPES_AFTER, scores);
    weights.add(dotted(dotted(previous.shape, shape), next.shape), SHAPES_AROUND, scores);
    if (previous.text.length() <= SHORT_WORD) {
      weights.add(dotted(word(at - 2).word, shape), LAST_LONG_WORD, scores);
    }
    if (next.text.length() <= SHORT_WORD) {
      weights.add(dotted(word(at + 2).word, shape), NEXT_LONG_WORD, scores);
    }
    addBag(at, -1, WORD_BEFORE, scores);
    addBag(at, 1, WORD_AFTER, scores);
    addRepeats(at, scores);
    return scores;
  }

  /** The score of each pair of labels for a word and the one before it. */
  double[] edgeScores(int at) {
    EntityWord previous = word(at - 1);
    EntityWord current = words[at];
    double[] scores = new double[current.scores.length * current.scores.length];
    weights.add(ANY_EDGE, EDGE, scores);
    weights.add(current.word, EDGE_WORD, scores);
    weights.add(previous.word, EDGE_PREVIOUS_WORD, scores);
    weights.add(previous.word.then(DASH).then(current.word), EDGE_WORDS, scores);
    weights.add(current.cluster, EDGE_CLUSTER, scores);
    weights.add(previous.cluster, EDGE_PREVIOUS_CLUSTER, scores);
    weights.add(previous.cluster.then(DASH).then(current.cluster), EDGE_CLUSTERS, scores);
    weights.add(current.shape, EDGE_SHAPE, scores);
    weights.add(current.shape, EDGE_SHAPE_AGAIN, scores);
    weights.add(previous.shape, EDGE_PREVIOUS_SHAPE, scores);
    weights.add(at + 1 == words.length ? NULL : words[at + 1].shape, EDGE_NEXT_SHAPE, scores);
    weights.add(previous.shape.then(DASH).then(current.shape), EDGE_SHAPES, scores);
    return scores;
  }

  /** The nearest words on one side, each counted once. */
  private void addBag(int at, int side, PolynomialHash template, double[] scores) {
    for (int distance = 1; distance <= BAG_WIDTH; distance++) {
      EntityWord word = word(at + side * distance);
      int nearest = 1;
      while (!word(at + side * nearest).isSameWord(word)) {
        nearest++;
      }
      if (nearest == distance) {
        weights.add(word.word, template, scores);
      }
    }
  }

  /** Whether a name that stands alone here also stands alone elsewhere in the sentence. */
  private void addRepeats(int at, double[] scores) {
    EntityWord next = word(at + 1);
    if (!words[at].isNameCase()
        || next.hasCapitalFrom(0)
        || !next.hasLetter()
        || !word(at - 1).hasLetter()) {
      weights.add(NO_LONE_NAME, NODE, scores);
    } else if (!isName(at - 1)) {
      if (recursAlone(at, -1)) {
        weights.add(ALONE_BEFORE, NODE, scores);
      }
      if (recursAlone(at, 1)) {
        weights.add(ALONE_AFTER, NODE, scores);
      }
    }
  }

  private boolean recursAlone(int at, int side) {
    for (int distance = NEAREST_REPEAT;
        distance <= Math.min(FARTHEST_REPEAT, words.length);
        distance++) {
      int other = at + side * distance;
      if (word(other).isSameWord(words[at]) && !isName(other - 1) && !isName(other + 1)) {
        return true;
      }
    }
    return false;
  }

  private boolean isName(int at) {
    return word(at).isNameCase() && properNouns[at];
  }

  private EntityWord word(int at) {
    return at >= 0 && at < words.length ? words[at] : EntityWord.OUTSIDE;
  }

  private static PolynomialHash dotted(PolynomialHash first, PolynomialHash second) {
    return first.then(DOTS).then(second);
  }

  private static PolynomialHash node(String template) {
    return PolynomialHash.of(template.concat("|C"));
  }

  private static PolynomialHash edge(String template) {
    return PolynomialHash.of(template.concat("|CpC"));
  }
}
