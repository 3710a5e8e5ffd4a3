package org.sensum.core.selection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ngram.Texts;

class QueryRelevanceFilterTest {
  private static final String FERRY = "The ferry fares rise in May.\nTravellers are angry.";
  private static final String CHOIR = "The choir won a prize.\nIt sings on Sunday.";
  private static final String FAIR = "The fair opens early.\nA ferry brings its tents.";

  private static int[] filterSentences(String query, String... documents) {
    StemmedText text = new StemmedText(Texts.createInput(documents).withQuery(query));
    return IntStream.range(0, text.size())
        .filter(QueryRelevanceFilter.of(text, new double[text.size()]))
        .toArray();
  }

  @Test
  void excludesDocumentsWithWeakMatch() {
    assertThat(filterSentences("ferry fares", CHOIR, FERRY, FAIR)).containsExactly(2, 3);
  }

  @Test
  void acceptsOnlyMatchingWindowOfOffTopicDocument() {
    String minutes =
        "The roof leaks.\n".repeat(10) + "Ferry fares rise.\n" + "Bins stay.\n".repeat(10);

    assertThat(filterSentences("ferry fares", minutes, CHOIR)).containsExactly(9, 10, 11);
  }

  @Test
  void rareQueryTermDoesNotMaskFrequentTerm() {
    String crossings = "The ferry leaves at noon.\n".repeat(8);

    assertThat(filterSentences("ferry prize", crossings, CHOIR, "Bins stay.", "The roof leaks."))
        .containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
  }

  @Test
  void acceptsAllOfSingleTopicCollection() {
    assertThat(filterSentences("ferry", FERRY, FAIR, CHOIR)).hasSize(6);
  }

  @Test
  void excludesLowScoringSentenceWithoutQueryTermInWindow() {
    String news = "Ferry fares rise.\nPupils go free.\nBins stay.\nThe roof leaks.";
    StemmedText text = new StemmedText(Texts.createInput(news).withQuery("ferry"));

    assertThat(
            IntStream.range(0, 4)
                .filter(QueryRelevanceFilter.of(text, new double[] {-1, -1, -1, 3}))
                .toArray())
        .containsExactly(0, 1, 3);
  }

  @Test
  void acceptsAllIfQueryHasNoMatch() {
    assertThat(filterSentences("volcano", FERRY, CHOIR)).hasSize(4);
  }
}
