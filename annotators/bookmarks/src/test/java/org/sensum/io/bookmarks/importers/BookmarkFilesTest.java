package org.sensum.io.bookmarks.importers;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.SensumException;
import org.sensum.core.bookmarks.Bookmark;
import org.sensum.core.bookmarks.Bookmarks;

class BookmarkFilesTest {
  private static final Path EXPORTS = Path.of("src/test/resources/bookmarks");
  private static final Path SERVICE_EXPORTS = Path.of("src/test/resources/exports");
  private static final String TABLE = "user,document,tag\nann,tram,rails\nbo,bus,küste\n";
  private static final List<String> EXPECTED_LINES = List.of("ann tram [rails]", "bo bus [küste]");

  @TempDir Path directory;

  private static List<String> readLines(Path... files) {
    return BookmarkFiles.read(List.of(files), false).getAll().stream()
        .map(bookmark -> bookmark.user() + " " + bookmark.computeKey() + " " + bookmark.tags())
        .toList();
  }

  private Path writeFile(String name, String content) throws IOException {
    Files.createDirectories(directory.resolve(name).getParent());
    return Files.writeString(directory.resolve(name), content);
  }

  @Test
  void readsEveryExportInOneCall() {
    assertThat(readLines(EXPORTS))
        .containsExactly(
            "5 https://news.example/tram [trams]",
            "5 https://news.example/tram [café]",
            "reader1-netscape https://news.example/tram [trams, public transport]",
            "reader1-netscape https://news.example/road [transport]",
            "reader2-pinboard https://news.example/tram [trams, repairs]",
            "reader3-raindrop https://news.example/tram [trams, buses]",
            "reader4-pocket https://news.example/road [roads, land slip, küste]",
            "reader4-pocket https://news.example/pool []");
    assertThat(BookmarkFiles.read(List.of(EXPORTS), false).getNotices())
        .containsExactly(
            "skipped 1 private bookmark and 1 private tag; if they are yours, --include-private"
                + " includes them (linkding marks every unshared bookmark as private)",
            "skipped 1 bookmark with no document or http(s) URL");
  }

  @Test
  void readsHetrecDatasetOnceFromAnyOfItsFiles() throws IOException {
    try (Stream<Path> files = Files.list(EXPORTS.resolve("hetrec"))) {
      assertThat(readLines(files.toArray(Path[]::new)))
          .isEqualTo(readLines(EXPORTS.resolve("hetrec")));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFTag;Document;User\r\nRails;tram;ann\r\n;;\r\nKÜSTE;bus;bo",
        "sep=;\n\"Our 12\" list\";;\n\nuser;document;tag\nann;tram;rails\nbo;bus;küste\nTotal;2;\n",
        "note\tUser ID\tdoc\ttag\rx\tann\ttram\trails\r\tbo\tbus\tku\u0308ste\r",
        "user, document, tag,\n ann , \"tram\", rails\u00a0,\nuser,document,tag\nbo,bus,küste,\n",
        "user,document,tag,private\nann,tram,rails,no\ncy,diary,secret,x\nbo,bus,küste,\n"
      })
  void readsSpreadsheetVariants(String table) throws IOException {
    assertThat(readLines(writeFile("t.csv", table))).isEqualTo(EXPECTED_LINES);
  }

  @Test
  void readsUtf16AndGzip() throws IOException {
    assertThat(readLines(Files.writeString(directory.resolve("t.txt"), TABLE, UTF_16)))
        .isEqualTo(EXPECTED_LINES);
    Path compressed = directory.resolve("t.csv.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(compressed))) {
      out.write(TABLE.getBytes(UTF_8));
    }
    assertThat(readLines(compressed)).isEqualTo(EXPECTED_LINES);
  }

  @Test
  void usesFoldersAsTags() throws IOException {
    String chrome =
        """
        <!DOCTYPE NETSCAPE-Bookmark-file-1>
        <DL><p>
        <DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Leiste</H3>
        <DL><p>
          <DT><H3>Town</H3>
          <DD>Near us
          <DL><p>
            <DT><H3>Trams</H3>
            <DL><p><DT><A HREF="https://a.example/1">One</A></DL><p>
            <DT><A HREF="https://a.example/2">Two</A>
            <DD>See <a href="https://a.example/note">this</a>
            <DT><A HREF="https://a.example/hidden" PRIVATE="1">Hidden</A>
          </DL><p>
          <DT><A HREF="https://a.example/3">Three</A>
          <DT><A HREF="place:sort=8">Most visited</A>
        </DL><p>
        </DL><p>
        """;
    assertThat(readLines(writeFile("ann.html", chrome)))
        .containsExactly(
            "ann https://a.example/1 [trams, town]",
            "ann https://a.example/2 [town]",
            "ann https://a.example/3 []");
  }

  @Test
  void equalFileNamesInTwoDirectoriesAreTwoUsers() throws IOException {
    String export = "[{\"href\": \"https://a.example\", \"tags\": [\"x\", \"y\"]}]";
    Bookmarks read =
        BookmarkFiles.read(
            List.of(writeFile("ann/all.json", export), writeFile("bo/all.json", export)), false);
    assertThat(read.getAll()).extracting(Bookmark::user).hasSize(2).doesNotHaveDuplicates();
    assertThat(read.getAll().get(0).tags()).containsExactly("x", "y");
  }

  private static List<List<String>> readTags(Path file, boolean includePrivate) {
    return BookmarkFiles.read(List.of(file), includePrivate).getAll().stream()
        .map(Bookmark::tags)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          raw-tag.html         | [[html], [harbour], [frost]]
          firefox-one-tag.html | [[rivers], [rivers], [cooking]]
          instapaper.csv       | [[rivers, weirs], [rivers], [], []]
          zotero.csv           | [[rivers, weirs]]
          linkding-shared.html | [[rivers, weirs], [mills]]
          linkding.html        | []
          """)
  void readsTagsOfServiceExports(String fileName, String expectedTags) {
    assertThat(readTags(SERVICE_EXPORTS.resolve(fileName), false)).hasToString(expectedTags);
  }

  @Test
  void includesPrivateBookmarksOnRequest() {
    assertThat(readTags(SERVICE_EXPORTS.resolve("linkding.html"), true))
        .containsExactly(List.of("rivers", "weirs"), List.of("mills"));
  }

  @Test
  @SuppressWarnings("InlineFormatString") // The template is clearer outside the loop.
  void unescapedMarkupInTitlesAndNotesChangesNoBookmark() throws IOException {
    List<String> fragments =
        List.of(
            "<script>",
            "<textarea>",
            "<style>",
            "<title>",
            "<plaintext>",
            "<iframe>",
            "<select>",
            "<template>",
            "<table>",
            "<svg>",
            "<!--",
            "-->",
            "<![CDATA[",
            "<?php",
            "<a href=\"",
            "<h3>",
            "<dl> x",
            "</dl> x",
            "<dt>",
            "</body>",
            "<b",
            "a < b",
            "\"",
            "$1 \\");
    String template =
        """
        <!DOCTYPE NETSCAPE-Bookmark-file-1>
        <!-- <DT><A HREF="https://a.example/commented-out">Old</A> -->
        <DL><p>
        <DT><H3>Town</H3>
        <DL><p>
        <DT><A HREF="https://a.example/1" TAGS="a<b">On %s and %s</A>
        <DD>Note %s and %s
        <DT><A HREF="https://a.example/2">On %s and %s</A>
        </DL><p>
        <DT><A HREF="https://a.example/3">Three</A>
        </DL><p>
        """;
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      String html =
          template.formatted(
              random.ints(6, 0, fragments.size()).mapToObj(fragments::get).toArray());
      assertThat(readLines(writeFile("ann.html", html)))
          .as(html)
          .containsExactly(
              "ann https://a.example/1 [a<b]",
              "ann https://a.example/2 [town]",
              "ann https://a.example/3 []");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          url,tags                       | "['a, b', 'c']"  | a, b/c
          url,tags                       | "[draft], c"     | [draft]/c
          url,tags                       | "[1] a, c"       | [1] a/c
          Url,Manual Tags,Automatic Tags | "a, b; c",d      | a, b/c/d
          URL,Title,Selection,Folder     | Weir,,Unread     | ``
          """)
  void parsesTagLists(String header, String cells, String expectedTags) throws IOException {
    Path table = writeFile("ann.csv", header + "\nhttps://a.example," + cells);
    assertThat(String.join("/", readTags(table, false).getFirst())).isEqualTo(expectedTags);
  }

  @Test
  void userNamesThatDifferInUnicodeFormAreOneUser() throws IOException {
    assertThat(readLines(writeFile("t.csv", "user,document,tag\nzo\u00eb,a,x\nzoe\u0308,b,x\n")))
        .containsExactly("zo\u00eb a [x]", "zo\u00eb b [x]");
  }

  @Test
  void namesTheFileAndTheCause() throws IOException {
    assertRejected("", "the file is empty");
    assertRejected("author,document,tag\nann,tram,rails", "no header row with the columns user");
    assertRejected(TABLE + "cy,road,roads,slips", "line 4 has more cells than the header");
    assertRejected(TABLE + ",road,roads", "line 4 has no user");
    assertRejected(
        TABLE + "cy,\"road,roads\n", "line 4 has an unclosed or misplaced quotation mark");
    assertRejected("<html><a href='https://a.example'>a</a>", "not a Netscape bookmark file");
    assertRejected("{\"id\": \"a\", \"text\": \"b\"}", "not a Pinboard export");
    assertRejected(
        "[{\"href\": \"https://a.example\",\n\"tags\": secret", "invalid JSON on line 2");
    assertThatThrownBy(() -> readLines(directory.resolve("gone.csv")))
        .hasMessageEndingWith("no such file");
  }

  private void assertRejected(String content, String cause) throws IOException {
    Path file = writeFile("bad.csv", content);
    assertThatThrownBy(() -> readLines(file))
        .isInstanceOf(SensumException.class)
        .hasMessageContainingAll("bad.csv", cause)
        .hasMessageNotContaining("secret");
  }
}
