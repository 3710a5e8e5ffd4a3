package org.sensum.core.nominal;

import static org.sensum.core.senses.PartOfSpeech.ADJECTIVE;
import static org.sensum.core.senses.PartOfSpeech.PROPER_NOUN;

import org.jspecify.annotations.Nullable;
import org.sensum.core.senses.PartOfSpeech;

/**
 * The dependencies that build noun phrases: table 3 of the bag-of-senses paper (CEA LIST at TAC
 * 2008), carried over from the LIMA parser's labels to Universal Dependencies.
 */
public enum NominalKind {
  /** COMPDUNOM: capital of the country. */
  NOUN_COMPLEMENT,
  /** SUBADJPOST: fuel efficient. */
  ADJECTIVE_AFTER_NOUN,
  /** ADJPRENSUB: political issue. */
  ADJECTIVE_BEFORE_NOUN,
  /** SUBSUBJUX: mountain bike. */
  JUXTAPOSED_NOUNS,
  /** SUBSUBPOS: government's acceptance. */
  POSSESSIVE,
  /** ATB_S: the crisis is unprecedented. */
  ATTRIBUTE;

  /** The kind of a basic dependency, or null if it is not nominal. */
  public static @Nullable NominalKind of(
      String label, PartOfSpeech head, PartOfSpeech dependent, boolean dependentFirst) {
    boolean nouns = head.isNoun() && dependent.isNoun();
    return switch (label) {
      case "amod" -> dependentFirst ? ADJECTIVE_BEFORE_NOUN : ADJECTIVE_AFTER_NOUN;
      // The parts of a name are linked in the same way, and form no concept.
      case "compound", "nn" ->
          nouns && !(head == PROPER_NOUN && dependent == PROPER_NOUN) ? JUXTAPOSED_NOUNS : null;
      case "nmod:poss", "poss" -> dependent.isNoun() ? POSSESSIVE : null;
      case "obl:npmod", "nmod:npmod", "obl:unmarked" ->
          head == ADJECTIVE && dependent.isNoun() && dependentFirst ? ADJECTIVE_AFTER_NOUN : null;
      case "cop" -> head == ADJECTIVE ? ATTRIBUTE : null;
      // The subtypes of nmod that name no preposition.
      case "nmod:tmod", "nmod:unmarked", "nmod:desc" -> null;
      default ->
          nouns && (label.equals("nmod") || label.startsWith("nmod:")) ? NOUN_COMPLEMENT : null;
    };
  }
}
