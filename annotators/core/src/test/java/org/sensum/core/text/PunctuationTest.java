package org.sensum.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PunctuationTest {
  @ParameterizedTest
  @CsvSource({
    "Πότε θα ανοίξει ξανά η γέφυρα;, true",
    "Τι έγινε με τη γέφυρα το 2020;, true",
    "Ποιος αγόρασε το Airbus;, true",
    "The angle is called α;, false",
    "Let α + β = γ;, false",
    ";, false",
    "यह घर है॥, true"
  })
  void treatsASemicolonAsATerminatorOnlyInGreekText(String text, boolean expected) {
    assertThat(Punctuation.isTerminatorAt(text, text.length() - 1)).isEqualTo(expected);
  }
}
