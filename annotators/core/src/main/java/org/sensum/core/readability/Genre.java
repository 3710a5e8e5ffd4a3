package org.sensum.core.readability;

import org.sensum.core.layout.PhraseSet;
import org.sensum.core.ngram.StemmedText;

/** The kind of an English document, which determines how reliable a readability cue is. */
enum Genre {
  /** A text that quotes sources, as a news report does. */
  REPORT,
  /** A scholarly paper. */
  PAPER,
  OTHER;

  private static final int MAX_SAMPLED_SENTENCE_COUNT = 40;
  private static final int MIN_ATTRIBUTION_COUNT = 2;
  private static final double MIN_ATTRIBUTION_FRACTION = 0.05;
  private static final PhraseSet ATTRIBUTIONS =
      PhraseSet.of(" said", " says", " told", " tells", " reported", " announced");
  private static final PhraseSet SCHOLARLY_PHRASES =
      PhraseSet.of(
          "his paper",
          " et al.",
          " et al,",
          "n this work",
          "We propose",
          "we propose",
          "Here we ",
          "Here, we ");

  /** Classifies the document whose first sentence has the index {@code opening}. */
  static Genre of(StemmedText text, int opening) {
    int count =
        Math.min(MAX_SAMPLED_SENTENCE_COUNT, text.positions.remainingInDocument[opening] + 1);
    int attributionCount = 0;
    for (int i = opening; i < opening + count; i++) {
      String sentence = text.input.sentences().get(i).text();
      if (SCHOLARLY_PHRASES.containsAny(sentence)) {
        return PAPER;
      }
      attributionCount += ATTRIBUTIONS.containsAny(sentence) ? 1 : 0;
    }
    return attributionCount >= Math.max(MIN_ATTRIBUTION_COUNT, MIN_ATTRIBUTION_FRACTION * count)
        ? REPORT
        : OTHER;
  }
}
