package org.sensum.core.compression;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that need no parse. Each expected deletion is written between ⟦ and ⟧. */
class DeletionFinderTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "⟦OSLO (Reuters) - ⟧The harbour reopened to ferries on Monday.",
        "⟦(AP) ⟧The harbour reopened to ferries on Monday.",
        "⟦(AP) -- ⟧Here are the new ferry times.",
        "⟦Rio de Janeiro (AP) -- ⟧The harbour reopened.",
        "⟦(Harbour Times) -- ⟧The harbour reopened to ferries on Monday.",
        "The port charged Ingrid Berg⟦, 54,⟧ with the cost of the repairs.",
        "⟦BERGEN, Norway -- ⟧The harbour reopened to ferries on Monday.",
        "Smoothing improves the estimates of rare events⟦ (Lee et al., 2004; Park, 2009)⟧.",
        "Smoothing improves the estimates⟦ [3, 7]⟧ of rare events.",
        "Smoothing improves the estimates of rare events.⟦[12][13]⟧",
        "The ferry covers 40 kilometres⟦\n(25 miles)⟧ in one hour.",
        "Three ports⟦ -- Oslo, Bergen and Kiel --⟧ handle the whole traffic.",
        "Ingrid Berg⟦, 54,⟧ was elected to the harbour board.",
        "Ingrid Berg⟦, 54⟧, of Bergen, was elected to the harbour board."
      })
  void findsDeletions(String expected) {
    String sentence = expected.replaceAll("[⟦⟧]", "");
    StringBuilder marked = new StringBuilder(sentence);
    for (Deletion deletion : DeletionFinder.findDeletions(sentence, List.of(), true).reversed()) {
      marked.insert(deletion.end(), '⟧').insert(deletion.begin(), '⟦');
    }
    assertThat(marked).hasToString(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The ferry sails every day (but not in winter) from the north pier.",
        "The ferry sails every day (it doesn’t in winter) from the north pier.",
        "The ferry sails every day (if the wind allows) from the north pier.",
        "The ferry sails every day (weather permitting) from the north pier.",
        "The ferry struck the pier (probably at full speed) on Monday night.",
        "The ferry struck the pier (according to a witness) on Monday night.",
        "The crossing is free (for residents) on the first Monday of the month.",
        "The operator shall insure the vessel (hull and engine) at all times.",
        "Fjord Lines Ltd (the \"Operator\") runs the ferry and the pier.",
        "The mayor said \"the ferry (our oldest vessel) is safe\" on Monday.",
        "The mayor said 'the ferry (our oldest vessel) is safe' on Monday.",
        "The options are a ferry (a) and a bridge (b) across the sound.",
        "The same smoothing method is described in [3] for rare events.",
        "The smoothing method of (Lee, 2004) improves the estimates of rare events.",
        "Every weight lies in the interval [1, 5] after the last step.",
        "The treated group recovered sooner (p = 0.31) than the control group.",
        "WARNING -- The harbour is closed to ferries on Monday.",
        "OSLO (Reuters) - The harbour here reopened to ferries on Monday.",
        "Hong Kong (Harbour Times) A storm closed the harbour on Monday.",
        "(Satire) -- The harbour reopened to whales on Monday.",
        "The fare was one French (new) franc for each passenger.",
        "The ferry struck the pier (the captain maintains his innocence) on Monday.",
        "The boats lay close together -- six metres apart -- blocking the whole harbour.",
        "Ingrid Berg -- the owner of the ferry -- said the pier was unsafe.",
        "Ingrid Berg, 54 -- a retired pilot -- has won the election.",
        "The repairs to the pier cost about (4 million euros) in the end.",
        "It sank (last winter)."
      })
  void keepsEssentialSpans(String sentence) {
    assertThat(DeletionFinder.findDeletions(sentence, List.of(), true)).isEmpty();
  }

  @Test
  void findsDatelineOnlyAtDocumentStart() {
    assertThat(
            DeletionFinder.findDeletions(
                "Oslo (AP) - The harbour reopened to ferries on Monday.", List.of(), false))
        .noneMatch(deletion -> deletion.kind() == Deletion.Kind.DATELINE);
  }

  @Test
  void neverDeletesProtectedWordFromRandomText() {
    List<String> parts =
        List.of(
            " ferry",
            " Ingrid Berg",
            " pier",
            " was",
            " (",
            ")",
            ")",
            ",",
            ", 54,",
            " --",
            " [3]",
            "\"",
            " not",
            " unless",
            " perhaps",
            " said",
            "\n",
            " 🚢");
    Random random = new Random(15);
    int deletionCount = 0;
    for (int trial = 0; trial < 3000; trial++) {
      StringBuilder sentence = new StringBuilder("The");
      random.ints(20, 0, parts.size()).forEach(index -> sentence.append(parts.get(index)));
      for (Deletion deletion : DeletionFinder.findDeletions(sentence + ".", List.of(), true)) {
        assertThat(sentence.substring(deletion.begin(), deletion.end()))
            .doesNotContain("not", "unless", "perhaps", "said");
        deletionCount++;
      }
    }
    assertThat(deletionCount).isGreaterThan(100);
  }
}
