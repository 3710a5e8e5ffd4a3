package org.sensum.core.layout;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PhraseSetTest {
  private static String createText(Random random, int length) {
    return random
        .ints(length, 0, 4)
        .mapToObj(i -> "aq©\u1061".substring(i, i + 1))
        .collect(joining());
  }

  @Test
  void agreesWithIndexOf() {
    Random random = new Random(3);
    for (int trial = 0; trial < 500; trial++) {
      String[] phrases =
          Stream.generate(() -> createText(random, 3 + random.nextInt(3)))
              .limit(5)
              .toArray(String[]::new);
      String text = createText(random, 60);
      int begin = random.nextInt(30);
      int end = begin + random.nextInt(31);
      int expected =
          Stream.of(phrases)
              .mapToInt(phrase -> text.indexOf(phrase, begin, end))
              .filter(offset -> offset >= 0)
              .min()
              .orElse(-1);

      assertThat(PhraseSet.of(phrases).findFirst(text, begin, end)).isEqualTo(expected);
    }
  }

  @Test
  void rejectsShortPhrase() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PhraseSet.of("ab"))
        .withMessageContaining("'ab'");
  }
}
