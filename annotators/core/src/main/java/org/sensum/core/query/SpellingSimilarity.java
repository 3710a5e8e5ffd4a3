package org.sensum.core.query;

import java.text.Normalizer;
import java.util.Set;
import org.sensum.core.text.Language;

/** Matches one stem with its compounds, inflections and misspellings, by characters alone. */
final class SpellingSimilarity {
  /** Languages that write compounds as one word, whose last part can be short: Hallen-bad. */
  private static final Set<String> COMPOUNDING_LANGUAGES =
      Set.of("da", "de", "et", "fi", "hu", "nb", "nl", "nn", "no", "sv");

  private static final int MIN_PART_LENGTH = 4;
  private static final double PART_SIMILARITY = 0.8;
  private static final double SHORT_PART_SIMILARITY = 0.6;
  private static final double MIN_DICE_COEFFICIENT = 0.5;

  private final String stem;
  private final boolean isCompounding;

  SpellingSimilarity(String stem, Language language) {
    this.stem = removeAccents(stem);
    isCompounding = COMPOUNDING_LANGUAGES.contains(language.getCode());
  }

  /** Returns a similarity in [0, 1]. Numbers that differ have 0. */
  double computeSimilarity(String otherStem) {
    String other = removeAccents(otherStem);
    if (other.equals(stem)) {
      return 1;
    }
    String shorter = other.length() < stem.length() ? other : stem;
    String longer = other.length() < stem.length() ? stem : other;
    if (shorter.length() < MIN_PART_LENGTH - 1 || Character.isDigit(shorter.charAt(0))) {
      return 0;
    }
    if (shorter.length() < MIN_PART_LENGTH) {
      boolean isPart =
          isCompounding
              && longer.length() >= shorter.length() + MIN_PART_LENGTH
              && (longer.endsWith(shorter) || longer.startsWith(shorter));
      return isPart ? SHORT_PART_SIMILARITY : 0;
    }
    boolean isPart =
        (isCompounding || shorter.length() > MIN_PART_LENGTH)
            ? longer.contains(shorter)
            : longer.startsWith(shorter);
    double dice = computeTrigramDice(shorter, longer);
    return Math.max(isPart ? PART_SIMILARITY : 0, dice >= MIN_DICE_COEFFICIENT ? dice : 0);
  }

  /** The first two characters count as a trigram too, since suffixes vary more than prefixes. */
  private static double computeTrigramDice(String shorter, String longer) {
    int sharedCount = longer.regionMatches(0, shorter, 0, 2) ? 1 : 0;
    for (int i = 0; i + 3 <= shorter.length(); i++) {
      int at = longer.indexOf(shorter.charAt(i));
      while (at >= 0 && !longer.regionMatches(at, shorter, i, 3)) {
        at = longer.indexOf(shorter.charAt(i), at + 1);
      }
      sharedCount += at >= 0 ? 1 : 0;
    }
    return 2.0 * sharedCount / (shorter.length() + longer.length() - 2);
  }

  /** Removes the combining marks of Latin, Greek and Cyrillic letters. */
  private static String removeAccents(String text) {
    if (Normalizer.isNormalized(text, Normalizer.Form.NFD)) {
      return text;
    }
    StringBuilder letters = new StringBuilder(Normalizer.normalize(text, Normalizer.Form.NFD));
    for (int i = letters.length() - 1; i >= 0; i--) {
      if (Character.UnicodeBlock.COMBINING_DIACRITICAL_MARKS.equals(
          Character.UnicodeBlock.of(letters.charAt(i)))) {
        letters.deleteCharAt(i);
      }
    }
    return Normalizer.normalize(letters, Normalizer.Form.NFC);
  }
}
