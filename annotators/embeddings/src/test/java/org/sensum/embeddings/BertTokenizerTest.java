package org.sensum.embeddings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sensum.embeddings.BertTokenizer.Token;

class BertTokenizerTest {
  private static final BertTokenizer TOKENIZER =
      BertTokenizer.LOADER.load(SentenceEncoder.DEFAULT_MODEL_LOCATION + "/tokenizer.json");

  /** The expected IDs are the output of Hugging Face's tokenizers library. */
  @Test
  void matchesReferenceTokenizer() {
    assertThat(TOKENIZER.tokenize("Zoë's naïve “café” costs $1,200.50… 東京 x😀 co\u00ADop", 128))
        .extracting(Token::id)
        .containsExactly(
            101, 11199, 1005, 1055, 15743, 1523, 7668, 1524, 5366, 1002, 1015, 1010, 3263, 1012,
            2753, 1529, 1879, 1755, 100, 21859, 102);
  }

  @Test
  void offsetsReferToOriginalText() {
    String text = "😀 Cafe\u0301 İstanbul embeddings!";

    assertThat(TOKENIZER.tokenize(text, 128))
        .extracting(token -> text.substring(token.begin(), token.end()))
        .containsExactly("", "😀", "Cafe", "İstanbul", "em", "bed", "ding", "s", "!", "");
  }

  @Test
  void specialTokenNamesInTextAreOrdinaryText() {
    assertThat(TOKENIZER.tokenize("[SEP]", 128)).extracting(Token::id).containsOnlyOnce(102);
  }

  @Test
  void randomTextGivesOrderedRangesWithinLimit() {
    Random random = new Random(7);
    List<String> alphabet =
        List.of("a", "É", "#", " ", "\n", "\0", "\u0301", "\uD800", "😀", "한", "語", "ß", "≠", "`");
    for (int iteration = 0; iteration < 500; iteration++) {
      String text =
          random
              .ints(random.nextInt(60), 0, alphabet.size())
              .mapToObj(alphabet::get)
              .collect(Collectors.joining());

      List<Token> tokens = TOKENIZER.tokenize(text, 16);

      assertThat(tokens).hasSizeBetween(2, 16);
      assertThat(tokens.subList(1, tokens.size() - 1))
          .allMatch(token -> token.begin() < token.end() && token.end() <= text.length())
          .extracting(Token::begin)
          .isSorted();
    }
  }
}
