package org.sensum.core.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.SensumException;

class LanguageTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          zh | 他们的学校在北京。                | 学校 北京
          ja | 東京の大学で研究する。             | 東京 大学 研究
          ko | 학교에서 수영장을 건설했다            | 학교 수영장 건설
          th | โรงเรียนและมหาวิทยาลัย       | โรงเรียน มหาวิทยาลัย
          pl | Biblioteka oraz w bibliotece | biblio biblio
          es | ¿Cuándo y dónde? Madrid      | madrid
          """)
  void extractsContentStems(String code, String text, String expected) {
    assertThat(Language.of(code).analyzeText(text).stream().filter(Term::isContent).map(Term::stem))
        .containsExactly(expected.split(" "));
  }

  @Test
  void resolvesRegionalAndThreeLetterCodes() {
    assertThat(Language.of("zh-Hant")).isSameAs(Language.of("zh"));
    assertThat(Language.of("deu")).isSameAs(Language.of("de"));
    assertThat(Language.of("eng")).isSameAs(Language.ENGLISH);
  }

  @ParameterizedTest
  @ValueSource(strings = {"german", "qq", "", "../x"})
  void rejectsAnUnknownCode(String code) {
    assertThatThrownBy(() -> Language.of(code))
        .isInstanceOf(SensumException.class)
        .hasMessage("language must be an ISO 639 code such as de or zh, got '%s'", code);
  }
}
