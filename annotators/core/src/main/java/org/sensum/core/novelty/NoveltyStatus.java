package org.sensum.core.novelty;

import java.util.Locale;

/** How a sentence relates to an earlier one, from the closest relation to none. */
public enum NoveltyStatus {
  /** The same text, apart from case, whitespace, and the style of quotation marks and dashes. */
  SEEN,
  /** Probably the same facts in other words. */
  PARAPHRASE,
  /** A near-copy in which words were replaced, added, removed or reordered. */
  CHANGED,
  /** No near-copy and no paraphrase. */
  NEW;

  /**
   * Returns the name in the CAS.
   *
   * @return the constant's name in lower case
   */
  public String getLabel() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * Parses a label.
   *
   * @param label a result of {@link #getLabel}
   * @return the status
   */
  public static NoveltyStatus ofLabel(String label) {
    return valueOf(label.toUpperCase(Locale.ROOT));
  }
}
