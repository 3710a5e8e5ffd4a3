package org.sensum.core.bookmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchesTest {
  private static final DocumentNames TRAM =
      new DocumentNames(1, "./pages/tram.html", "https://news.example/tram", null);

  private static BookmarkMatches matchBookmarks(
      List<String> bookmarked, DocumentNames... documents) {
    return new BookmarkMatches(
        new BookmarkIndex(
            IntStream.range(0, bookmarked.size())
                .mapToObj(i -> new Bookmark("reader" + i, bookmarked.get(i), List.of()))
                .toList()),
        List.of(documents));
  }

  private static DocumentNames createFileNames(long fingerprint, String path) {
    return new DocumentNames(fingerprint, path, null, null);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pages/tram.html",
        "tram.html",
        "tram",
        "/home/ann/pages/tram.html",
        "http://news.example/tram?utm_source=mail",
        "www.news.example/tram"
      })
  void matchesByPathFileNameOrUrl(String name) {
    assertThat(matchBookmarks(List.of(name, "other"), TRAM).getNotices(3))
        .containsExactly("1 of 2 bookmarks matched 1 of 3 documents");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ram.html", "old/tram.html", "https://other.example/tram.html"})
  void warnsWhenNothingMatches(String name) {
    assertThat(matchBookmarks(List.of(name), TRAM).getNotices(1))
        .singleElement()
        .asString()
        .startsWith("warning: no bookmark of 1 matched a document")
        .contains(name);
  }

  @Test
  void mergesKeysOfOneDocument() {
    assertThat(
            matchBookmarks(List.of("tram.html", "https://news.example/tram#top"), TRAM)
                .getBookmarks())
        .extracting(Bookmark::document)
        .containsExactly("https://news.example/tram", "https://news.example/tram");
  }

  @Test
  void skipsAmbiguousFileName() {
    BookmarkMatches matches =
        matchBookmarks(
            List.of("x.txt", "b/x.txt"),
            createFileNames(1, "in/a/x.txt"),
            createFileNames(2, "in/b/x.txt"));
    assertThat(matches.getKeysByFingerprint()).isEqualTo(Map.of(2L, "b/x.txt"));
    assertThat(matches.getNotices(2).get(0)).contains("several inputs share, such as 'x.txt'");
  }

  @Test
  void anExactIdWinsOverAFileName() {
    assertThat(
            matchBookmarks(
                    List.of("x.txt"), createFileNames(1, "x.txt"), createFileNames(2, "sub/x.txt"))
                .getKeysByFingerprint())
        .containsOnlyKeys(1L);
  }

  @Test
  void taskBookmarkAppliesToUnmatchedDocuments() {
    BookmarkMatches matches =
        matchBookmarks(
            List.of("story", "first"),
            new DocumentNames(1, "first", null, "story"),
            new DocumentNames(2, "second", null, "story"));
    assertThat(matches.getKeysByFingerprint()).isEqualTo(Map.of(1L, "first", 2L, "story"));
  }

  @Test
  void matchesFetchedPageByFileName() {
    String url = "https://short.example/x1";
    DocumentNames saved = createFileNames(1, "pages/" + DocumentKeys.toFileStem(url) + ".pdf");
    assertThat(matchBookmarks(List.of(url), saved).getKeysByFingerprint()).containsValue(url);
  }
}
