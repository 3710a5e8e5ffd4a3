package org.sensum.io.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.io.write.SummaryFixtures.createCas;
import static org.sensum.io.write.SummaryFixtures.render;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.StringArray;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.task.Cue;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Task;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Scores;
import org.sensum.type.KeptSpan;
import org.sensum.type.SentenceScore;
import org.sensum.type.SocialContextScore;

class FormatTest {
  private static final Document PAGED =
      new Document(
          "report.pdf",
          "Weir",
          "2031-03-02",
          "https://example.org/a_(1)?b&copy;",
          "One.\nTwo.",
          List.of(),
          List.of(0, 5));

  @Test
  void textOfOneDocumentHasNoCitations() throws Exception {
    assertThat(render(Format.TEXT, createCas(Task.of(PAGED)))).isEqualTo("One.\nTwo.\n");
  }

  @Test
  void textCitesMultipleSourcesAndTasks() throws Exception {
    Task topic = Task.of("topic", List.of(PAGED, Document.of("b\n.txt", "Three.")));
    assertThat(render(Format.TEXT, createCas(topic), createCas("next", "Four.")))
        .isEqualTo(
            """
            ==> topic <==
            One. [report.pdf, p. 1]
            Two. [report.pdf, p. 2]
            Three. [b .txt]

            ==> next <==
            Four.
            """);
  }

  @Test
  void everyFormatCitesSpeakerAndTime() throws Exception {
    Task talk =
        Task.of(
            Document.of("a.vtt", "One.\nTwo.\nThree.")
                .withCues(
                    List.of(
                        new Cue(0, "<Ann>", "00:00:03"),
                        new Cue(2, "<Ann>", "00:12:05"),
                        new Cue(10, null, "01:02:03"))));
    assertThat(render(Format.TEXT, createCas(talk)))
        .isEqualTo("One. [<Ann>, 0m03s]\nTwo. [<Ann>, 12m05s]\nThree. [1h02m03s]\n");
    assertThat(render(Format.MARKDOWN, createCas(talk)))
        .contains("- One. (a.vtt, \\<Ann\\>, 0m03s)");
    assertThat(render(Format.JSONL, createCas(talk)))
        .contains("\"speaker\":\"<Ann>\",\"time\":\"00:00:03\"");
    assertThat(render(Format.HTML, createCas(talk)))
        .contains("a.vtt, &lt;Ann&gt;, 0m03s", "<dt>Speaker</dt>", "<dt>Time</dt>")
        .doesNotContain("<Ann>");
  }

  @Test
  void jsonGivesOffsetsPagesAndParts() throws Exception {
    assertThat(render(Format.JSONL, createCas(Task.of(PAGED))).replace('"', '\''))
        .isEqualTo(
            "{'id':'report.pdf','method':'lead','words':2,'sentences':["
                + "{'text':'One.','document':'report.pdf','begin':0,'end':4,"
                + "'codePointBegin':0,'codePointEnd':4,'page':1,"
                + "'rank':1,'score':1.0,'parts':{'position':1.0}},"
                + "{'text':'Two.','document':'report.pdf','begin':5,'end':9,"
                + "'codePointBegin':5,'codePointEnd':9,'page':2,"
                + "'rank':2,'score':0.5,'parts':{'position':0.5}}]}\n");
  }

  @Test
  void jsonEscapesControlCharactersAndLineSeparators() {
    assertThat(ResultJson.of(new Failure("a\u001b\u009b\u2028\ud800é😀", "corrupt")))
        .isEqualTo("{\"id\":\"a\\u001B\\u009B\\u2028\\uD800é😀\",\"error\":\"corrupt\"}");
  }

  @Test
  void markdownCitesEachSentenceWithItsLinkPageAndDate() throws Exception {
    Element page = renderMarkdown(Task.of(PAGED));
    assertThat(page.select("h2").text()).isEqualTo("Weir");
    assertThat(page.select("li").eachText())
        .containsExactly(
            "One. (report.pdf, p. 1, 2031-03-02)", "Two. (report.pdf, p. 2, 2031-03-02)");
    assertThat(page.select("a").eachAttr("href")).containsOnly(PAGED.url());
  }

  @Test
  void markdownEscapesRandomMarkup() throws Exception {
    String[] pieces =
        "` * _ [ ] ( ) ! < > & # - + = \\ | ~ 1. 2) --- <b> &amp; word".split(" ", -1);
    Random random = new Random(1);
    List<String> lines =
        Stream.generate(() ->
                random
                    .ints(6, 0, pieces.length)
                    .mapToObj(i -> pieces[i] + (random.nextBoolean() ? " " : ""))
                    .reduce("", String::concat))
            .map(Whitespace::normalizeWhitespace)
            .distinct()
            .limit(500)
            .toList();
    String title = "<i>A</i> *b* #";
    Element page =
        renderMarkdown(
            Task.of(new Document("d", title, null, "javascript:x()", String.join("\n", lines))));
    assertThat(page.select("h2").text()).isEqualTo(title);
    assertThat(page.select("li").eachText())
        .isEqualTo(lines.stream().map(line -> line + " (d)").toList());
    assertThat(page.select("li *, h2 *")).isEmpty();
  }

  @Test
  void htmlOfSeveralTasksIsOnePageWhoseIndexLinksEach() throws Exception {
    Element page =
        Jsoup.parse(render(Format.HTML, createCas(Task.of(PAGED)), createCas("next", "Four.")));
    assertThat(page.select("title, style, script")).hasSize(3);
    assertThat(page.select(".index a").eachAttr("href")).containsExactly("#task-1", "#task-2");
    assertThat(page.select("#task-2 + article h1").text()).isEqualTo("next");
    assertThat(page.select(".page").eachText()).containsExactly("p. 1", "p. 2");
  }

  @ParameterizedTest
  @CsvSource({
    "news/a.txt, news/a.txt, news/b.txt, 2 documents in news/",
    "a.txt, a.txt, b.txt, 2 documents",
    "april, april/a.txt, may/b.txt, 2 documents",
    "april/, april/a.txt, may/b.txt, 2 documents",
    "news, news/a.txt, news/b.txt, news",
    "d, d1, other, d"
  })
  void htmlOfSeveralFilesIsNotTitledAfterTheFirst(
      String taskId, String firstId, String secondId, String expectedTitle) throws Exception {
    Task task =
        Task.of(taskId, List.of(Document.of(firstId, "One."), Document.of(secondId, "Two.")));
    Element page = Jsoup.parse(render(Format.HTML, createCas(task)));
    assertThat(page.select("title, h1").eachText()).containsExactly(expectedTitle, expectedTitle);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2031-04-07                | 7 April 2031
          2031-04                   | April 2031
          2031                      | 2031
          2031-04-07T09:05          | 7 April 2031, 09:05
          2031-04-07T09:05:30+02:00 | 7 April 2031, 09:05 GMT+2
          2031-04-07T09:05:30.250Z  | 7 April 2031, 09:05 GMT
          2031-05-07 or 2031-07-05  | 7 May 2031 or 5 July 2031
          2031-02-30                | 2031-02-30
          <i>last spring</i>        | <i>last spring</i>
          """)
  void htmlFormatsAndLabelsDates(String date, String expected) throws Exception {
    Task task = Task.of(new Document("d", null, date, null, "One."));
    Element page = Jsoup.parse(render(Format.HTML, createCas(task)));
    assertThat(page.select(".byline").text()).isEqualTo("Date: " + expected);
    assertThat(page.select("template .source").eachText()).contains("Date " + expected);
  }

  @Test
  void htmlNamesThePageThatFollowsABlankPage() throws Exception {
    Document document =
        new Document("d", null, null, null, "One.\nTwo.", List.of(), List.of(0, 5, 5))
            .withPageLabels(List.of("i", "ii", "iii"));
    Element page = Jsoup.parse(render(Format.HTML, createCas(Task.of(document))));
    assertThat(page.select(".page").eachText()).containsExactly("p. i", "p. iii");
    assertThat(page.select("template .source").eachText())
        .contains("Page iii (page 3 of the file)");
  }

  @Test
  void htmlStrikesThroughTheGapsBetweenKeptSpans() throws Exception {
    String text = "LEEDS -  The  weir (built\t1862) leaks [3].";
    JCas jcas = createCas("d", text);
    new KeptSpan(jcas, text.indexOf("The"), text.indexOf(" (")).addToIndexes();
    new KeptSpan(jcas, text.indexOf(" leaks"), text.indexOf(" [")).addToIndexes();
    new KeptSpan(jcas, text.indexOf('.'), text.length()).addToIndexes();
    Element page = Jsoup.parse(render(Format.HTML, jcas));
    assertThat(page.select(".summary p").text()).isEqualTo("The weir leaks.");
    assertThat(page.select(".s del"))
        .map(Element::wholeText)
        .containsExactly("LEEDS - ", " (built 1862)", " [3]");
  }

  @Test
  void htmlDefinesAUsersScoreAndNamesTheCommunity() throws Exception {
    JCas jcas = createCas("d", "The weir leaks.");
    Sentence sentence = jcas.select(Sentence.class).get();
    Scores.add(new SentenceScore(jcas), sentence, "<i>leakCount", 1);
    SocialContextScore social = new SocialContextScore(jcas);
    social.setCommunity(2);
    social.setCommunityWords(StringArray.create(jcas, new String[] {"weir", "leaks"}));
    Scores.add(social, sentence, Scores.SOCIAL_CONTEXT, 1);
    Element page = Jsoup.parse(render(Format.HTML, jcas));
    assertThat(page.select(".score").eachText())
        .contains(
            "<i>leak count A score from an engine that was added to this pipeline. Higher is better.");
    assertThat(page.select("template .readers").text())
        .isEqualTo("Community 2 Bookmarks texts with: weir, leaks");
  }

  @Test
  void htmlShadesByRankAmongTheSentences() throws Exception {
    Element page = Jsoup.parse(render(Format.HTML, createCas("d", "A\nB\nC\nD\nE\nF")));
    assertThat(page.select(".s").eachAttr("data-shade"))
        .containsExactly("4", "3", "2", "1", "0", "0");
  }

  private static Element renderMarkdown(Task task) throws Exception {
    String markdown = render(Format.MARKDOWN, createCas(task));
    return Jsoup.parse(
        HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown)));
  }
}
