package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.sensum.core.task.Document;

class MarkupTest extends AbstractReaderTest {
  @Test
  void extractsOnlyTheArticle() {
    Document page = readDocument(CASES_DIRECTORY.resolve("saved-page.html"));
    assertThat(page.title()).isEqualTo("Library to open on Sundays");
    assertThat(listParagraphs(page))
        .containsExactly(
            "Fenwick library will open on Sundays from May, the town council decided last night.",
            "A survey found that shift workers & students could rarely visit during the week.",
            "The extra hours will be paid for by letting the library’s top floor to a choir.",
            "The council will review the Sunday opening after one year.");
  }

  @Test
  void extractsTitleDateAndCanonicalUrl() throws Exception {
    String html =
        """
        <!-- saved from url=(0031)https://bugle.example/a?utm_x=1 -->
        <html><title>The pool is to close | Bugle</title><link rel=canonical href=/pool>
        <meta property="article:published_time" content="2 March 2031"><p>The pool leaks.
        """;
    assertThat(readDocument(writeFile("page.txt", html)))
        .extracting(Document::title, Document::date, Document::url)
        .containsExactly("The pool is to close", "2031-03-02", "https://bugle.example/pool");
  }

  @Test
  void keepsSidebarWrapperAndRemovesComments() throws Exception {
    String comments =
        "<p>I have long said, to all who would listen, that the pool leaks.</p>".repeat(20);
    String html =
        "<html><div id=contentWithSidebar><p>The pool leaks.<sup><a href=#n>1</a></sup></p></div>"
            + ("<div id=comments>" + comments + "</div>");
    assertThat(listParagraphs(readDocument(writeFile("a.html", html))))
        .containsExactly("The pool leaks.");
  }

  @Test
  void extractsParagraphsFromLayoutTable() throws Exception {
    String html = "<TABLE><TR><TD>The pool<BR>leaks badly.<BR><BR>It will close.</TABLE>";
    assertThat(listParagraphs(readDocument(writeFile("OLD.HTM", html))))
        .containsExactly("The pool leaks badly.", "It will close.");
  }

  @Test
  void usesDeclaredCharsetUnlessBytesAreUnicode() throws Exception {
    String html = "<html><meta charset=windows-1251><p>Паром ходит.";
    assertThat(
            readDocument(writeFile("a.html", html.getBytes(Charset.forName("windows-1251"))))
                .text())
        .isEqualTo("Паром ходит.");
    assertThat(readDocument(writeFile("b.html", html)).text()).isEqualTo("Паром ходит.");
  }

  @Test
  void ignoresExternalEntities() throws Exception {
    Path other = writeFile("other.txt", "Private.");
    String doctype = "<!DOCTYPE d [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>";
    assertThat(
            readDocument(writeFile("a.xml", doctype + "<DOC><TEXT>It says &e; here.</TEXT></DOC>"))
                .text())
        .isEqualTo("It says &e; here.");
  }

  @Test
  void parsesDeeplyNestedUnclosedTags() throws IOException {
    Path page = writeFile("deep.html", "<div>".repeat(20_000) + "<p>The ferry sails again today.");

    assertThat(listParagraphs(readDocument(page))).containsExactly("The ferry sails again today.");
  }
}
