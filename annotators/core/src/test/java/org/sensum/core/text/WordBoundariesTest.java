package org.sensum.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WordBoundariesTest {
  @Test
  void attachesPunctuationToWords() {
    assertThat(WordBoundaries.splitWords("学生说：“北京（首都）。”"))
        .containsExactly("学生", "说：", "“北京", "（首都）。”");
  }

  @Test
  void countsDictionaryWordsOnlyInUnspacedScripts() {
    assertThat(Whitespace.countWords("我们喜欢北京。 well-known 서울은 크다")).isEqualTo(6);
    assertThat(Whitespace.countWords("โรงเรียนและมหาวิทยาลัย")).isEqualTo(3);
  }

  @Test
  void removesLineBreaksInsideUnspacedText() {
    assertThat(Whitespace.normalizeWhitespace("我们喜\r\n欢北京。\n共有\n12个")).isEqualTo("我们喜欢北京。共有12个");
    assertThat(Whitespace.normalizeWhitespace("北京 上海\n\n東京\nTokyo\n서울은\n크다"))
        .isEqualTo("北京 上海 東京 Tokyo 서울은 크다");
  }

  @Test
  void countsTheSameWordsBeforeAndAfterNormalization() {
    String[] parts = "北|京|の|ー|𠮷|น้ำ|。|「|」|a|3|\n| |😀".split("\\|", -1);
    Random random = new Random(1);
    for (int iteration = 0; iteration < 1000; iteration++) {
      String text =
          random.ints(12, 0, parts.length).mapToObj(i -> parts[i]).collect(Collectors.joining());
      assertThat(Whitespace.countWords(text))
          .as(text)
          .isEqualTo(Whitespace.countWords(Whitespace.normalizeWhitespace(text)));
      assertThat(String.join("", WordBoundaries.splitWords(text))).isEqualTo(text);
    }
  }
}
