package org.sensum.core.compression;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.compression.Deletion.Kind;

class IntroductionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The Port Authority⟦ (PA)⟧ closed a pier.       | The PA gave no date.     | true
          The Port Authority⟦ (PA)⟧ closed a pier.       | Ferries use the quay.    | false
          Sea lanes⟦ (SLs)⟧ were closed.                 | One SL reopened.         | true
          The PA⟦ (Port Authority)⟧ closed a pier.       | Ferries use the quay.    | true
          A firm⟦, which Ingrid Berg owns,⟧ has closed.  | Berg gave no date.       | true
          Berg's firm⟦, which Berg founded,⟧ has closed. | Berg gave no date.       | false
          A firm⟦, which owns a dredger,⟧ has closed.    | The dredger is for sale. | true
          Berg sold a firm⟦, which owns two tugs⟧.       | They are rusting.        | true
          Berg⟦, who hired a pilot,⟧ paid him well.      | Ferries use the quay.    | true
          """)
  void detectsNeededIntroduction(String marked, String nextSentence, boolean expected) {
    Deletion deletion =
        new Deletion(
            marked.indexOf('⟦'),
            marked.indexOf('⟧') - 1,
            marked.contains("(") ? Kind.PARENTHESIS : Kind.CLAUSE);
    List<CompressedSentence> summary =
        List.of(
            new CompressedSentence(marked.replaceAll("[⟦⟧]", ""), List.of(deletion)),
            new CompressedSentence(nextSentence, List.of()));
    assertThat(Introductions.isNeeded(summary, 0, deletion, true)).isEqualTo(expected);
  }
}
