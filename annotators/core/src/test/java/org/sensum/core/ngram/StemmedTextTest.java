package org.sensum.core.ngram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StemmedTextTest {
  @Test
  void countsNgramOncePerSentenceAndDocument() {
    StemmedText text =
        new StemmedText(
            Texts.createInput("Road works, more road works.\nThe ROAD worked.", "Road working."));
    int roadWork = text.sentences.get(0).bigrams()[0];
    assertThat(text.sentenceFrequency[roadWork]).isEqualTo(3);
    assertThat(text.documentFrequency[roadWork]).isEqualTo(2);
    assertThat(text.sentences.get(0).clauseIndexes()).containsExactly(0, 0, 1, 1, 1);
  }

  @Test
  void queryTermsExcludeInstructionsAndAbsentWords() {
    RankingInput input =
        Texts.createInput("They describe the roads.").withQuery("Describe the road and the ferry.");
    StemmedText text = new StemmedText(input);
    assertThat(Arrays.stream(text.queryTerms).mapToObj(text.vocabulary::getStem))
        .containsExactly("road");
  }

  @Test
  void computesFractionOfReferencesContainingNgram() {
    StemmedText text = new StemmedText(Texts.createInput("Fares rise today."));
    double[] fractions =
        text.computeReferenceFractions(
            List.of("Fares rise. Fares rise.", "Fares will rise today."));
    assertThat(
            Arrays.stream(text.sentences.get(0).bigrams())
                .mapToDouble(bigram -> fractions[bigram])
                .toArray())
        .containsExactly(0.5, 0.5);
  }

  @Test
  void nearDuplicateIndexMatchesBruteForce() {
    List<EncodedSentence> sentences =
        new StemmedText(Texts.createInput(Texts.createRandomText(new Random(3), 150, 16)))
            .sentences;
    NearDuplicateIndex index = new NearDuplicateIndex();
    sentences.forEach(index::add);
    for (EncodedSentence encoded : sentences) {
      int[] expected =
          IntStream.range(0, sentences.size())
              .filter(other ->
                  10
                          * Arrays.stream(encoded.contentUnigrams())
                              .filter(sentences.get(other)::containsUnigram)
                              .count()
                      >= 7L * encoded.contentUnigrams().length)
              .toArray();
      assertThat(index.findNearDuplicates(encoded, 0.7)).containsExactlyInAnyOrder(expected);
    }
  }
}
