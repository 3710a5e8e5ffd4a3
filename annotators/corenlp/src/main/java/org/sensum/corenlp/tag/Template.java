// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.tag;

import org.sensum.corenlp.model.PolynomialHash;

/** The feature templates of the left3words-distsim model, by their numbers in it. */
enum Template {
  PREVIOUS_WORD(0),
  WORD(1),
  NEXT_WORD(2),
  TWO_PREVIOUS_TAGS(3),
  PREVIOUS_TAG(4),
  /** This and all that follow count only for the tag of a rare word. */
  PREVIOUS_SHAPE(5),
  SHAPE(6),
  NEXT_SHAPE(7),
  PREVIOUS_CLUSTER(8),
  CLUSTER(9),
  NEXT_CLUSTER(10),
  THREE_CLUSTERS(11),
  HAS_CAPITAL(12),
  HAS_DIGIT(13),
  HAS_DASH(14),
  LETTER_DIGIT_DASH(15),
  IN_COMPANY_NAME(16),
  ALL_CAPITALS(17),
  CAPITAL_DIGIT_DASH(18),
  LOWER_CASE_TAG_IF_FIRST(19),
  LOWER_CASE_TAG_IF_LATER(20),
  HAS_CAPITAL_IF_FIRST(21),
  /** The first of ten, one for each length. */
  PREFIX(22),
  /** The first of ten, one for each length. */
  SUFFIX(32),
  FINE_SHAPE(42),
  ONLY_SYMBOLS(43);

  static final int LONGEST_AFFIX = 10;

  final int number;

  @SuppressWarnings("ImmutableEnumChecker") // A record of two numbers.
  private final PolynomialHash label;

  Template(int number) {
    this.number = number;
    label = PolynomialHash.of(number + ":");
  }

  long key(PolynomialHash value) {
    return label.then(value).hash();
  }

  long key(String value) {
    return key(PolynomialHash.of(value));
  }

  long key(int length, String affix) {
    return PolynomialHash.of(Integer.toString(number + length - 1).concat(":"))
        .then(PolynomialHash.of(affix))
        .hash();
  }
}
