package org.sensum.core.selection;

import java.util.BitSet;
import java.util.regex.Pattern;
import org.sensum.core.layout.PhraseSet;
import org.sensum.core.ngram.RankingInput.InputSentence;
import org.sensum.core.ngram.StemmedText;

/** Finds the obligations and prohibitions in an English licence, contract or terms of service. */
public final class Obligations {
  private static final int MIN_SELF_REFERENCE_COUNT = 2;

  /** The minimum fraction of a legal text's sentences that have a self-reference. */
  private static final double MIN_SELF_REFERENCE_FRACTION = 0.04;

  private static final PhraseSet SELF_REFERENCES =
      PhraseSet.of(
          "his Licen",
          "HIS LICEN",
          "his licen",
          "his Agreement",
          "his agreement",
          "HIS AGREEMENT",
          "his Contract",
          "his contract",
          "his Lease",
          "his lease",
          "hese Terms",
          "hese terms",
          "his Addendum",
          "his Package",
          "hereby",
          "hereunder",
          "herein");

  private static final Pattern OBLIGATION =
      Pattern.compile(
          "(?i)\\b(?:must|shall(?! (?:not )?(?:mean|include|govern|apply|terminate|survive|remain"
              + "|be (?:deemed|construed|governed|liable|held|entitled))\\b)"
              + "|(?:you|licensee|customer|tenant) (?:may not|will not|cannot|may only)"
              + "|agrees? (?:not )?to (?!th|be bound)|(?:is|are) (?:solely |fully )?(?:required to"
              + "|obliged to|obligated to|responsible for|prohibited)|provided that you)\\b");

  private static final Pattern NON_OBLIGATION =
      Pattern.compile("(?i)\\b(?:in no event|under no circumstances|nothing (?:in|herein))\\b");

  private Obligations() {}

  /**
   * Finds the obligations. A query replaces them as the subject of the summary.
   *
   * @param text the task
   * @return the indexes of the obligations; empty if {@code text} is not legal or has a query
   */
  public static BitSet findObligations(StemmedText text) {
    BitSet obligations = new BitSet();
    if (text.input.language().isEnglish() && text.queryTerms.length == 0 && isLegal(text)) {
      for (int i = 0; i < text.size(); i++) {
        String sentence = text.input.sentences().get(i).text();
        obligations.set(
            i, OBLIGATION.matcher(sentence).find() && !NON_OBLIGATION.matcher(sentence).find());
      }
    }
    return obligations;
  }

  private static boolean isLegal(StemmedText text) {
    int count = 0;
    for (InputSentence sentence : text.input.sentences()) {
      count += SELF_REFERENCES.containsAny(sentence.text()) ? 1 : 0;
    }
    return count >= Math.max(MIN_SELF_REFERENCE_COUNT, MIN_SELF_REFERENCE_FRACTION * text.size());
  }
}
