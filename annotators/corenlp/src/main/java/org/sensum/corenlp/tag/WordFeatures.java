// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.tag;

import static org.sensum.corenlp.model.HashedIndex.ABSENT;

import edu.stanford.nlp.process.WordShapeClassifier;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import org.sensum.corenlp.model.PolynomialHash;

/** The rows of weights that one word brings, to its own tag and to those of its neighbours. */
final class WordFeatures {
  private static final int RARE_BELOW = 5;
  private static final String TOO_SHORT = "######";
  private static final String TRUE = "1";
  private static final Set<String> COMPANY_ENDINGS =
      Set.of(
          ("Company COMPANY Co. Co CO. Cos. COS. Corporation CORPORATION Corp. Corp CORP."
                  + " Incorporated INCORPORATED Inc. Inc INC. Association ASSOCIATION Assn ASSN"
                  + " Limited LIMITED Ltd. LTD. L.P.")
              .split(" ", -1));

  /** Where the word's entry starts in the dictionary. */
  final int entry;

  final int[] own;
  final int asPrevious;
  final int asNext;
  final boolean rare;
  final int[] beforeRareWord;
  final int[] afterRareWord;
  final int[] ifFirst;
  final int ifLater;
  final PolynomialHash cluster;
  final boolean mayNameCompany;
  final boolean endsCompanyName;

  WordFeatures(String word, TaggerWeights weights) {
    String lower = word.toLowerCase(Locale.ROOT);
    entry = Math.max(TaggerWeights.UNKNOWN_WORD, weights.dictionary.get(word));
    int clusterNumber = weights.clusters.get(lower);
    cluster = PolynomialHash.of(clusterNumber == ABSENT ? "null" : Integer.toString(clusterNumber));
    PolynomialHash text = PolynomialHash.of(word);
    PolynomialHash shape =
        PolynomialHash.of(WordShapeClassifier.wordShape(word, WordShapeClassifier.WORDSHAPECHRIS2));
    rare = weights.entries[entry + TaggerWeights.COUNT] < RARE_BELOW;
    mayNameCompany = rare && !word.isEmpty() && Character.isUpperCase(word.charAt(0));
    endsCompanyName = COMPANY_ENDINGS.contains(word);

    Found found = new Found(weights);

    found.add(Template.PREVIOUS_SHAPE.key(shape));
    found.add(Template.PREVIOUS_CLUSTER.key(cluster));
    beforeRareWord = found.take();
    asPrevious = weights.features.get(Template.PREVIOUS_WORD.key(text));

    found.add(Template.NEXT_SHAPE.key(shape));
    found.add(Template.NEXT_CLUSTER.key(cluster));
    afterRareWord = found.take();
    asNext = weights.features.get(Template.NEXT_WORD.key(text));

    found.add(Template.WORD.key(text));
    if (rare) {
      found.add(Template.SHAPE.key(shape));
      found.add(Template.CLUSTER.key(cluster));
      addSpelling(word, found);
    }
    own = found.take();

    int lowerEntry = mayNameCompany ? weights.dictionary.get(lower) : ABSENT;
    if (lowerEntry == ABSENT) {
      ifLater = ABSENT;
    } else {
      String tag = weights.tags.get(weights.entries[lowerEntry + TaggerWeights.COMMONEST_TAG]);
      ifLater = weights.features.get(Template.LOWER_CASE_TAG_IF_LATER.key(tag));
      found.add(Template.LOWER_CASE_TAG_IF_FIRST.key(tag));
    }
    found.addIf(rare && capitals(word) > 0, Template.HAS_CAPITAL_IF_FIRST);
    ifFirst = found.take();
  }

  private static void addSpelling(String word, Found found) {
    boolean letter = false;
    boolean digit = false;
    for (int i = 0; i < word.length(); i++) {
      letter |= Character.isLetter(word.charAt(i));
      digit |= Character.isDigit(word.charAt(i));
    }
    boolean dash = word.indexOf('-') >= 0;
    int capitals = capitals(word);
    found.addIf(capitals > 0, Template.HAS_CAPITAL);
    found.addIf(digit, Template.HAS_DIGIT);
    found.addIf(dash, Template.HAS_DASH);
    found.addIf(letter && digit && dash, Template.LETTER_DIGIT_DASH);
    found.addIf(capitals == word.length(), Template.ALL_CAPITALS);
    found.addIf(capitals > 0 && digit && dash, Template.CAPITAL_DIGIT_DASH);
    found.addIf(!letter && !digit, Template.ONLY_SYMBOLS);
    for (int length = 1; length <= Template.LONGEST_AFFIX; length++) {
      int rest = word.length() - length;
      found.add(Template.PREFIX.key(length, rest < 0 ? TOO_SHORT : word.substring(0, length)));
      found.add(Template.SUFFIX.key(length, rest < 0 ? TOO_SHORT : word.substring(rest)));
    }
    found.add(
        Template.FINE_SHAPE.key(
            WordShapeClassifier.wordShape(word, WordShapeClassifier.WORDSHAPECHRIS4)));
  }

  private static int capitals(String word) {
    int capitals = 0;
    for (int i = 0; i < word.length(); i++) {
      capitals += Character.isUpperCase(word.charAt(i)) ? 1 : 0;
    }
    return capitals;
  }

  /** Gathers the rows of the features that the model has. */
  private static final class Found {
    private final TaggerWeights weights;
    private final int[] rows = new int[Template.ONLY_SYMBOLS.number];
    private int count;

    Found(TaggerWeights weights) {
      this.weights = weights;
    }

    void add(long key) {
      int row = weights.features.get(key);
      if (row != ABSENT) {
        rows[count++] = row;
      }
    }

    void addIf(boolean holds, Template template) {
      if (holds) {
        add(template.key(TRUE));
      }
    }

    int[] take() {
      int[] taken = Arrays.copyOf(rows, count);
      count = 0;
      return taken;
    }
  }
}
