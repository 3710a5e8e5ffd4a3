// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.entity;

import edu.stanford.nlp.process.WordShapeClassifier;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Locale;
import org.sensum.corenlp.model.HashedIndex;
import org.sensum.corenlp.model.PolynomialHash;

/** What the entity model sees of one word, whatever its context. */
final class EntityWord {
  private static final int LONGEST_AFFIX = 6;
  private static final PolynomialHash NODE = PolynomialHash.of("|C");
  private static final PolynomialHash AFFIX_START = PolynomialHash.of("#");
  private static final PolynomialHash AFFIX_END = PolynomialHash.of("#|C");
  private static final PolynomialHash WORD = PolynomialHash.of("-WORD|C");
  private static final PolynomialHash SHAPE = PolynomialHash.of("-TYPE|C");
  private static final PolynomialHash CLUSTER = PolynomialHash.of("-DISTSIM|C");

  /** What stands before and after a sentence. */
  static final EntityWord OUTSIDE = new EntityWord();

  final String text;
  final PolynomialHash word;
  final PolynomialHash shape;
  final PolynomialHash cluster;

  /** The score of each label from the word alone. */
  final double[] scores;

  private EntityWord() {
    text = "";
    word = PolynomialHash.of("");
    shape = word;
    cluster = word;
    scores = new double[0];
  }

  EntityWord(String text, EntityWeights weights) {
    this.text = text;
    word = PolynomialHash.of(text);
    shape =
        PolynomialHash.of(
            WordShapeClassifier.wordShape(
                text,
                WordShapeClassifier.WORDSHAPECHRIS2USELC,
                new Members(weights.lowerCaseWords)));
    String digitsAlike =
        WordShapeClassifier.wordShape(
            text.toLowerCase(Locale.ROOT), WordShapeClassifier.WORDSHAPEDIGITS);
    cluster = PolynomialHash.of(Integer.toString(Math.max(0, weights.clusters.get(digitsAlike))));

    scores = new double[weights.labels.size()];
    weights.add(PolynomialHash.of("###"), NODE, scores);
    weights.add(word, WORD, scores);
    weights.add(shape, SHAPE, scores);
    weights.add(cluster, CLUSTER, scores);
    String marked = "<".concat(text).concat(">");
    for (int length = 2; length <= Math.min(LONGEST_AFFIX, marked.length()); length++) {
      addAffix(marked.substring(0, length), weights);
      if (!marked.regionMatches(0, marked, marked.length() - length, length)) {
        addAffix(marked.substring(marked.length() - length), weights);
      }
    }
  }

  boolean isNameCase() {
    return text.length() > 1
        && (Character.isUpperCase(text.charAt(0)) || Character.isTitleCase(text.charAt(0)))
        && !hasCapitalFrom(1);
  }

  boolean hasCapitalFrom(int index) {
    for (int i = index; i < text.length(); i++) {
      if (Character.isUpperCase(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  boolean hasLetter() {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isLetter(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  boolean isSameWord(EntityWord other) {
    return word.hash() == other.word.hash();
  }

  private void addAffix(String affix, EntityWeights weights) {
    weights.add(AFFIX_START.then(PolynomialHash.of(affix)), AFFIX_END, scores);
  }

  /** CoreNLP's word shapes take a collection, but only ask what it contains. */
  private static final class Members extends AbstractSet<String> {
    private final HashedIndex index;

    Members(HashedIndex index) {
      this.index = index;
    }

    @Override
    public boolean contains(Object word) {
      return word instanceof String text && index.get(text) != HashedIndex.ABSENT;
    }

    @Override
    public Iterator<String> iterator() {
      throw new UnsupportedOperationException();
    }

    @Override
    public int size() {
      throw new UnsupportedOperationException();
    }
  }
}
