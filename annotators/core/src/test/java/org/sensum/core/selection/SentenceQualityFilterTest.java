package org.sensum.core.selection;

import static org.assertj.core.api.Assertions.assertThat;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.text.Whitespace;

class SentenceQualityFilterTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Records Collected When You Book Tickets. | HEADING
          We will never sail in such a wind again.' | FRAGMENT
          Ada Moss said: 'Winds are too strong for a ferry. | FRAGMENT
          You can name a route in a booking, e.g. | FRAGMENT
          Provides timetables for every route. | FRAGMENT
          As we demonstrated above, fares rise in May. | CROSS_REFERENCE
          Fares are listed in the Tickets and Passes section. | CROSS_REFERENCE
          The Gazette has contacted Ada Moss for comment. | BOILERPLATE
          Ferries of the '90s suit the islanders' needs. |
          Ada Moss called the storm 'a disaster.' |
          Ashby lies two metres below sea level. |
          """)
  void findsDefect(String sentence, @Nullable DecisionReason expected) {
    assertThat(SentenceQualityFilter.findDefect(sentence, Whitespace.countWords(sentence), true))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Cyclists must still dismount.",
        "»Die Brücke bleibt bis zum Herbst gesperrt.«",
        "Er sagte: ›Die Brücke bleibt gesperrt.‹",
        "Er sagte: ‚Die Brücke bleibt gesperrt.‘",
        "Πότε θα ανοίξει ξανά η γέφυρα;",
        "Πότε θα ανοίξει ξανά η γέφυρα\u037E",
        "यह घर बहुत बड़ा है॥",
        "\"We stopped the traffic at once.\"",
        "iPhone sales fell again this year.",
        "The bridge was built in 1874.[3][12]",
        "The wall (built of stone) is sound."
      })
  void acceptsCompleteSentence(String sentence) {
    assertThat(SentenceQualityFilter.isCompleteSentence(sentence, Whitespace.countWords(sentence)))
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Not yet.",
        "The angle of the gate is called α;",
        "Figure 2. The weir in flood.",
        "Planned work on the pool",
        "and then the wall fell down.",
        "“opaque”: the reply to a request from elsewhere.",
        "The wall is sound (see the survey by Orlen et al.",
        "Figure 2: The piers seen from the bank.",
        "Journal of Bridges 12(3): 44 to 51.",
        "Read more at www.news.example today.",
        "X = 12 + 0.5 * (4 - 3) / 77."
      })
  void rejectsIncompleteSentence(String sentence) {
    assertThat(SentenceQualityFilter.isCompleteSentence(sentence, Whitespace.countWords(sentence)))
        .isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "He left.",
        "It has failed twice.",
        "But fares rose.",
        "\"They knew,\" she said.",
        "\"We stopped at once.\"",
        "This is why."
      })
  void detectsContextDependentSentence(String sentence) {
    assertThat(SentenceQualityFilter.requiresPreviousSentence(sentence)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Herons nest here.",
        "It is likely that fares rise.",
        "This paper shows why.",
        "\"We won,\" the captain said.",
        "Italy won."
      })
  void detectsSelfContainedSentence(String sentence) {
    assertThat(SentenceQualityFilter.requiresPreviousSentence(sentence)).isFalse();
  }
}
