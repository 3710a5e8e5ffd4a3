package org.sensum.core.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.ngram.RankingInput;
import org.sensum.core.ngram.RankingInput.InputSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.novelty.SeenIndex;
import org.sensum.core.text.Language;

class LexiconLookupTest {
  @ParameterizedTest
  @ValueSource(doubles = {0, 0.002, 0.5, 1})
  void lookupEqualsThatOfASortedMap(double knownFraction) {
    Random random = new Random(17);
    String sentence =
        random.ints(2000, 0, 600).mapToObj(n -> "w" + n).collect(Collectors.joining(" "));
    StemmedText text =
        new StemmedText(
            new RankingInput(
                Language.ENGLISH,
                List.of(new InputSentence(sentence, 0, 0, null)),
                new SeenIndex(Language.ENGLISH, List.of()),
                "",
                List.of(),
                Map.of()));
    TreeMap<Integer, Integer> indexByKey = new TreeMap<>();
    for (int ngram = 0; ngram < text.getNgramCount(); ngram++) {
      if (random.nextDouble() < knownFraction) {
        indexByKey.put(Lexicon.computeShortKey(text.vocabulary.getKey(ngram)), 0);
      }
    }
    int[] keys = indexByKey.keySet().stream().mapToInt(Integer::intValue).toArray();
    float[] fields = new float[3 * keys.length];
    float[] queryFields = new float[2 * keys.length];
    for (int i = 0; i < keys.length; i++) {
      indexByKey.put(keys[i], i);
      fields[3 * i] = random.nextFloat();
      queryFields[2 * i + 1] = random.nextFloat();
    }

    Lexicon.Entries entries = new Lexicon(keys, fields, queryFields).lookUpEntries(text);

    for (int ngram = 0; ngram < text.getNgramCount(); ngram++) {
      Integer index = indexByKey.get(Lexicon.computeShortKey(text.vocabulary.getKey(ngram)));
      assertThat(entries.idf()[ngram]).isEqualTo(index == null ? 1 : fields[3 * index]);
      assertThat(entries.queryLinearWeight()[ngram])
          .isEqualTo(index == null ? 0 : queryFields[2 * index + 1]);
    }
  }
}
