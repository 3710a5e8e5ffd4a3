package org.sensum.core.bookmarks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentKeysTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://news.example/tram",
        " HTTPS://WWW.News.Example:443/tram/ ",
        "https://ann:secret@news.example./tram#top",
        "https://news.example/%74ram?utm_source=mail&fbclid=1&"
      })
  void mapsEquivalentUrlsToOneKey(String url) {
    assertThat(DocumentKeys.of(url)).isEqualTo("https://news.example/tram");
  }

  @ParameterizedTest
  @CsvSource({
    "https://news.example/Tram?p=2&id=7, https://news.example/Tram?id=7&p=2",
    "https://news.example:8080/#!/tram, https://news.example:8080#!/tram",
    "https://xn--kste-0ra.example/caf%c3%a9%20bar, https://küste.example/café bar",
    "https://news.example/a%2Fb%ff, https://news.example/a%2Fb%FF",
    ".\\Reports\\Tram.txt, Reports/Tram.txt",
    "doi:10.1000/X#1, doi:10.1000/X#1"
  })
  void keepsDistinguishingUrlParts(String document, String key) {
    assertThat(DocumentKeys.of(document)).isEqualTo(key);
    assertThat(DocumentKeys.of(key)).isEqualTo(key);
  }

  @Test
  void namesAFileSafelyAndDistinctly() {
    String stem = DocumentKeys.toFileStem("https://news.example/../Tram?id=1");
    assertThat(stem).matches("news-example-tram_[0-9a-f]{12}");
    assertThat(stem).isNotEqualTo(DocumentKeys.toFileStem("https://news.example/../Tram?id=2"));
  }
}
