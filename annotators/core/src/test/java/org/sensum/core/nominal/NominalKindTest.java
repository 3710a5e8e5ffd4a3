package org.sensum.core.nominal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.senses.PartOfSpeech;

class NominalKindTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "capital of the country, nmod, NN, NN, false, NOUN_COMPLEMENT",
    "capital of France, nmod:of, NOUN, PROPN, false, NOUN_COMPLEMENT",
    "some of the country, nmod, DT, NN, false,",
    "the vote last week, nmod:tmod, NN, NN, false,",
    "fuel efficient, obl:npmod, JJ, NN, true, ADJECTIVE_AFTER_NOUN",
    "fuel efficient, obl:unmarked, ADJ, NOUN, true, ADJECTIVE_AFTER_NOUN",
    "rose a point, obl:npmod, VBD, NN, false,",
    "something new, amod, NN, JJ, false, ADJECTIVE_AFTER_NOUN",
    "political issue, amod, NN, JJ, true, ADJECTIVE_BEFORE_NOUN",
    "mountain bike, compound, NN, NN, true, JUXTAPOSED_NOUNS",
    "London bus, nn, NN, NNP, true, JUXTAPOSED_NOUNS",
    "Barack Obama, compound, NNP, NNP, true,",
    "give up, compound:prt, VB, RP, false,",
    "government's acceptance, nmod:poss, NN, NN, true, POSSESSIVE",
    "its acceptance, nmod:poss, NN, PRP$, true,",
    "the crisis is unprecedented, cop, JJ, VBZ, true, ATTRIBUTE",
    "it is a crisis, cop, NN, VBZ, true,",
    "bikes and cars, conj, NNS, NNS, false,"
  })
  void classifiesAnEdge(
      String phrase,
      String label,
      String head,
      String dependent,
      boolean dependentFirst,
      NominalKind kind) {
    assertThat(
            NominalKind.of(
                label, PartOfSpeech.ofTag(head), PartOfSpeech.ofTag(dependent), dependentFirst))
        .as(phrase)
        .isEqualTo(kind);
  }
}
