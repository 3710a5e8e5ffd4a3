package org.sensum.core.senses;

import org.jspecify.annotations.Nullable;

/** As much of a tag as the bag-of-senses methods need. */
public enum PartOfSpeech {
  COMMON_NOUN,
  PROPER_NOUN,
  VERB,
  ADJECTIVE,
  OTHER;

  /** Reads a Penn Treebank or Universal Dependencies tag. Auxiliaries and modals are no verbs. */
  public static PartOfSpeech ofTag(@Nullable String tag) {
    if (tag == null) {
      return OTHER;
    }
    return switch (tag) {
      case "NN", "NNS", "NOUN" -> COMMON_NOUN;
      case "NNP", "NNPS", "PROPN" -> PROPER_NOUN;
      case "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "VERB" -> VERB;
      case "JJ", "JJR", "JJS", "ADJ" -> ADJECTIVE;
      default -> OTHER;
    };
  }

  public boolean isNoun() {
    return this == COMMON_NOUN || this == PROPER_NOUN;
  }

  /** The class of a content word with this tag, or null if no content word has it. */
  public @Nullable WordClass wordClass() {
    return switch (this) {
      case COMMON_NOUN, PROPER_NOUN -> WordClass.NOUN;
      case VERB -> WordClass.VERB;
      case ADJECTIVE -> WordClass.ADJECTIVE;
      case OTHER -> null;
    };
  }
}
