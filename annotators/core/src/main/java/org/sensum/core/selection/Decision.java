package org.sensum.core.selection;

import java.util.List;

/**
 * A selector's decision for one sentence.
 *
 * @param reason the reason
 * @param related the index of the sentence that it repeats, lost to, requires or is required by;
 *     otherwise {@link #NO_SENTENCE}
 * @param terms the words that it was selected for, or the phrase that lacks an antecedent
 */
public record Decision(DecisionReason reason, int related, List<String> terms) {
  /** The value of {@link #related} if no other sentence is involved. */
  public static final int NO_SENTENCE = -1;

  /** Creates a decision that involves no other sentence and no terms. */
  public static Decision of(DecisionReason reason) {
    return of(reason, NO_SENTENCE);
  }

  /** Creates a decision without terms. */
  public static Decision of(DecisionReason reason, int related) {
    return new Decision(reason, related, List.of());
  }
}
