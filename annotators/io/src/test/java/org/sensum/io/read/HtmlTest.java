package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.task.Document;

class HtmlTest extends AbstractReaderTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          It lifts 3 × 10<sup>5</sup> t of H<sub>2</sub>O per m<sup>2</sup>. => It lifts 3 × 10⁵ t of H₂O per m².
          It is 2<sup>0.5</sup> on the 4<sup>th</sup> day. => It is 2^(0.5) on the 4th day.
          It is 10<span style='vertical-align:super'>-3</span> s. => It is 10⁻³ s.
          It has 40 metres<sup>2</sup> of <sup>14</sup>C. => It has 40 metres² of ¹⁴C.
          It sank in 2019<sup>4</sup> after dredging<sup>2,3</sup>. => It sank in 2019 after dredging.
          It sank.<sup>1</sup><sup>,</sup><sup>2</sup> It had 12<sup><a href=#n>3</a></sup> men. => It sank. It had 12 men.
          It sank<sup>[citation needed]</sup> at sea<a href=#n><sup>7</sup></a>. => It sank at sea.
          It costs <del>three</del> <ins>four</ins> pounds <s>each</s>. => It costs four pounds.
          It is <span style='text-decoration: line-through'>not</span> open. => It is open.
          It is <span hidden>not </span>open<span class=sr-only> (new tab)</span>. => It is open.
          It is <span class='hidden md:inline'>not </span>open. => It is not open.
          The <span class=tooltip>weir<span class=tooltiptext>A dam.</span></span> leaks. => The weir leaks.
          The <span class=tooltip title=dam>weir</span><i role=tooltip>A dam.</i> leaks. => The weir leaks.
          <span class='cap header'>T</span>he <b class=credit>bank</b> has a <i class=promo>plan</i>. => The bank has a plan.
          Press <button>Save</button> and say <q>done</q> now. => Press Save and say “done” now.
          <span class=caption>A photo.</span>The weir leaks.<button>More</button> => The weir leaks.
          It is <math><mfrac><msup><mi>x</mi><mn>2</mn></msup><mn>3</mn></mfrac></math> long. => It is (x²)/3 long.
          It is <math><mroot><mn>8</mn><mn>3</mn></mroot></math> long. => It is ³√8 long.
          """)
  void extractsTheVisibleSentence(String html, String expected) throws IOException {
    assertThat(readPage("<p>" + html).text()).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<div style='DISPLAY: none'><div itemprop=articleBody>%s</div></div>",
        "<div class=photo-gallery><ul><li>%s</ul></div>",
        "<div class=related><a href=/a>More</a>%s</div>",
        "<div id=comments>%s</div>",
        "<figure><figcaption>%s</figcaption></figure>"
      })
  void omitsBoilerplateInsideTheArticle(String template) throws IOException {
    String html = formatParagraphs(0, 3) + template.formatted(formatParagraphs(9, 11));
    assertThat(readPage("<article>" + html + formatParagraphs(3, 6)).text())
        .isEqualTo(String.join("\n\n", listSentences(0, 6)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<article>%2$s<div class=paywall>%1$s</div></article>",
        "<article>%2$s<div class=related-work>%1$s</div></article>",
        "<div class=social-care>%s</div><div>%s</div>",
        "<section id=comments><h2>Comments</h2>%s</section><section><h2>Votes</h2>%s</section>",
        "<div><div><div class=text>%s</div></div></div><hr><div><div class=text>%s</div></div>",
        "<header><h1>Gates</h1><div class=teaser>%s</div></header><article>%s</article>",
        "<div class=a itemprop=articleBody>%s</div><a href=b>Ad</a><div class=a itemprop=articleBody>%s",
        "<table><tr><th>Item<th>Note<tr><td>Gates<td>%s<tr><td>Cost<td>%s</table>",
        "<div style='display:none'>%s%s</div>",
        "<form><div class=sidebar-layout>%s%s</div></form>"
      })
  void keepsAllBodyText(String template) throws IOException {
    String html = template.formatted(formatParagraphs(0, 3), formatParagraphs(3, 30));
    assertThat(listParagraphs(readPage(html)))
        .containsExactlyInAnyOrderElementsOf(listSentences(0, 30));
  }

  @Test
  void keepsAShortOpeningOutsideTheContainer() throws IOException {
    String html = formatParagraphs(0, 1) + "<div>" + formatParagraphs(1, 30);
    assertThat(listParagraphs(readPage(html))).isEqualTo(listSentences(0, 30));
  }

  @Test
  void articleWithLinkedSubheadingIsNotATeaser() throws IOException {
    String html =
        "<article><h2><a href=/review>A review</a></h2>"
            + formatParagraphs(0, 30)
            + "</article><article><h1>Featured</h1>"
            + formatParagraphs(30, 31)
            + "</article>";
    assertThat(listParagraphs(readPage(html))).containsAll(listSentences(0, 30));
  }

  @Test
  void inlineClassNamesNeverChangeASentence() throws IOException {
    Random random = new Random(14);
    List<String> names = List.of("caption", "promo", "share", "footer", "comments", "sidebar");
    StringBuilder html = new StringBuilder();
    for (String sentence : listSentences(0, 100)) {
      int begin = random.nextInt(sentence.length() - 2);
      int end = random.nextInt(begin + 1, sentence.length() - 1);
      html.append(
          "<p>%s<span class=%s>%s</span>%s"
              .formatted(
                  sentence.substring(0, begin),
                  names.get(random.nextInt(names.size())),
                  sentence.substring(begin, end),
                  sentence.substring(end)));
    }
    assertThat(listParagraphs(readPage(html.toString()))).isEqualTo(listSentences(0, 100));
  }

  @Test
  void marksListItemsTableRowsCaptionsAndCode() throws IOException {
    String html =
        """
        <p>The pool has rules.<p>Visitors must never:
        <ul><li>Run<li><p>Dive into the shallow end of the pool.</ul>
        <table><caption>Fees</caption><tr><th>Age<th>Fee<tr><td><p>Child<td>2<br>pounds</table>
        <pre>fee = age / 4;</pre>
        """;
    assertThat(listBlocks(readPage(html)))
        .containsExactly(
            "PARAGRAPH The pool has rules.",
            "FRAGMENT Visitors must never:",
            "LIST_FRAGMENT Run",
            "LIST_ITEM Dive into the shallow end of the pool.",
            "CAPTION Fees",
            "TABLE Age | Fee",
            "TABLE Child | 2 pounds",
            "CODE fee = age / 4;");
  }

  @Test
  void readsPreformattedProse() throws IOException {
    String text = String.join("\n\n", listSentences(0, 2)).replace(" before", "\nbefore");
    assertThat(listParagraphs(readPage("<pre>" + text.indent(3) + "</pre>")))
        .isEqualTo(listSentences(0, 2));
  }

  @Test
  void closesEmptyElementsInXhtml() throws IOException {
    String xhtml =
        "<?xml version='1.0'?><html><head><title/><script src='a.js'/></head>"
            + "<body><p>The weir<a href='a'/> leaks.</p></body></html>";
    assertThat(listParagraphs(readDocument(writeFile("a.xhtml", xhtml))))
        .containsExactly("The weir leaks.");
  }

  @Test
  void joinsWrappedChineseWithoutSpace() throws IOException {
    assertThat(readPage("<p>图书馆周日\r\n  开放。").text()).isEqualTo("图书馆周日开放。");
  }

  static List<String> listBlocks(Document document) {
    return document.blocks().stream()
        .map(block -> block.kind() + " " + document.text().substring(block.begin(), block.end()))
        .toList();
  }

  private Document readPage(String body) throws IOException {
    return readDocument(writeFile("a.html", "<html><body>" + body));
  }

  private static List<String> listSentences(int begin, int end) {
    return IntStream.range(begin, end)
        .mapToObj(
            "The board voted to repair gate %d of the northern weir before the storms of the autumn."
                ::formatted)
        .toList();
  }

  private static String formatParagraphs(int begin, int end) {
    return listSentences(begin, end).stream().collect(Collectors.joining("</p><p>", "<p>", "</p>"));
  }
}
