package org.sensum.core.senses;

import java.util.Locale;

/** The classes of content words. Stored files depend on this order. */
public enum WordClass {
  NOUN,
  VERB,
  ADJECTIVE;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
