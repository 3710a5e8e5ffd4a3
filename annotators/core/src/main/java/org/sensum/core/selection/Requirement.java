package org.sensum.core.selection;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Context that a sentence needs in a summary. A hard requirement excludes the sentence while it is
 * unmet, and a soft one reduces its gain.
 *
 * @param reason the decision if the requirement is not met
 * @param phrase the words that need the context, or the empty string
 * @param providers the indexes of the sentences of which one must be selected; may be empty
 * @param preferred the provider to select together with the sentence if none is selected yet
 * @param gainFactor the factor on the gain while a soft requirement is unmet; 0 for a hard one
 */
public record Requirement(
    DecisionReason reason,
    String phrase,
    IntList providers,
    @Nullable Candidate preferred,
    double gainFactor) {
  /**
   * Creates a hard requirement.
   *
   * @param reason the decision if the requirement is not met
   * @param phrase the words that need the context, or the empty string
   * @param providers the indexes of the sentences of which one must be selected
   * @param preferred the provider to select together with the sentence, or null
   */
  public Requirement(
      DecisionReason reason, String phrase, IntList providers, @Nullable Candidate preferred) {
    this(reason, phrase, providers, preferred, 0);
  }

  boolean isSoft() {
    return gainFactor > 0;
  }

  boolean isMet(IntPredicate isSelected) {
    for (int index = 0; index < providers.size(); index++) {
      if (isSelected.test(providers.getInt(index))) {
        return true;
      }
    }
    return false;
  }

  Decision toDecision() {
    return new Decision(
        reason,
        providers.isEmpty() ? Decision.NO_SENTENCE : providers.getInt(0),
        phrase.isEmpty() ? List.of() : List.of(phrase));
  }
}
