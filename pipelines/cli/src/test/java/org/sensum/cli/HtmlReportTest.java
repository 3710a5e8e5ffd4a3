package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.sensum.cli.Browser.Viewport;
import tools.jackson.databind.json.JsonMapper;

/** Reads the report's evidence panel in a browser. */
@ExtendWith(Browser.Resolver.class)
class HtmlReportTest {
  private static final String TITLE = "</title></h1><script>document.title='taken'</script>";
  private static final String TAG = "\"><img/src=x/onerror=alert(1)>";
  private static final String MARKUP = "<img src=x onerror='alert(1)'></span></template>{{title}}";
  private static final String PLAIN = "The old stone bridge of the town has a deep crack.";
  private static final String REPAIR = "The repair will take a year, because of the damage.";
  private static final String NEWS =
      """
      Bridge closed

      The council closed the Skerrow Bridge to all traffic on Monday. The council closed the Skerrow Bridge to all traffic on Monday.
      """;
  private static final String LEASE =
      "The landlord shall heat the flat from October to March. Tenants may %s keep a dog, and may not keep a cat. The rent is %s euros a month for "
          + MARKUP
          + " flats.";

  @TempDir private static Path directory;
  private static Browser browser;

  @BeforeAll
  static void writeReports(Browser sharedBrowser) throws IOException {
    browser = sharedBrowser;
    String text =
        """
        Traffic is light today.

        %s A ferry and a tunnel carry the pedestrians. %s

        Somebody wrote %s on the wall at %s last week.
        """
            .formatted(PLAIN.replace(" stone ", "\n   stone "), REPAIR, MARKUP, "W".repeat(90));
    List<Object> comments =
        List.of(
            Map.of("user", TAG, "text", "The repair will take <b>a year</b>?"),
            "The repair should not take a year." + " Really.".repeat(50));
    List<Map<String, Object>> tasks =
        List.of(
            Map.of(
                "id", "bridge",
                "title", TITLE,
                "url", "javascript:alert(1)",
                "date", "2031-04-07",
                "query", "bridge town",
                "text", text),
            Map.of("id", "general", "text", text, "comments", comments),
            Map.of("id", "news", "text", NEWS, "limit", Map.of("sentences", 1)),
            Map.of(
                "id", "lease",
                "documents", List.of(Map.of("id", "new", "text", LEASE.formatted("not", "950"))),
                "background", List.of(Map.of("id", "<old>", "text", LEASE.formatted("", "900")))));
    Path input =
        Files.write(
            directory.resolve("tasks.jsonl"),
            tasks.stream().map(JsonMapper.shared()::writeValueAsString).toList());
    Path bookmarks =
        TestFiles.write(
            directory.resolve("bookmarks.csv"),
            "user,document,tag\nann,bridge,\"%s\"\nann,bridge,cracks\nbob,bridge,ferries\n"
                .formatted(TAG.replace("\"", "\"\"")));
    CommandResult call =
        CommandResult.runSensum(
            "summarize",
            input,
            "--format=html",
            // The panel is tested with every score, which a specific question would skip.
            "--set=summaryOnly=Paraphrases",
            "--bookmarks",
            bookmarks,
            "--output",
            directory.resolve("out"));
    assertThat(call.status()).as(call.err()).isZero();
  }

  @Test
  void markupInATitleATagAndATextStaysText() {
    openReport("bridge", Viewport.WIDE);
    browser.clickSentence("Somebody");
    assertThat(browser.evaluate("document.title")).isEqualTo(TITLE);
    assertThat(browser.getTexts("h1")).containsExactly(TITLE);
    assertThat(browser.getTexts(".source")).contains("Document " + TITLE);
    assertThat(browser.getTexts(".tags bdi")).contains(TAG);
    assertThat(browser.findElement("blockquote").getText()).contains(MARKUP);
    assertThat(browser.evaluate("document.scripts.length")).isEqualTo(1L);
    assertThat(browser.evaluate("document.querySelector('img, [onerror], [src], [href^=java]')"))
        .isEqualTo("");
  }

  @ParameterizedTest
  @EnumSource
  void selectedSentenceShowsItsEvidence(Viewport viewport) throws IOException {
    openReport("bridge", viewport);
    browser.clickSentence("Traffic");
    browser.findElement("[data-step='1']").click();
    assertThat(browser.getTexts("blockquote")).containsExactly(PLAIN);
    assertThat(browser.getTexts("blockquote u")).containsExactly("bridge of the town");
    assertThat(browser.getTexts(".source")).contains("Date 7 April 2031");
    assertThat(browser.getTexts(".topic"))
        .containsExactly("From the query bridge, town", "In this sentence bridge, town");
    assertThat(browser.getTexts(".readers")).contains("Tags cracks");
    assertThat(browser.getTexts(".nominals"))
        .contains("deep crack adjective before noun", "bridge of the town noun complement");
    browser.saveScreenshot("evidence-" + viewport);
  }

  @Test
  void everyBuiltInScoreHasItsOwnDefinition() {
    openReport("bridge", Viewport.NARROW);
    browser.clickSentence("The old");
    List<String> labels = browser.getTexts(".score .measure b");
    assertThat(labels)
        .contains("answer", "similarity", "sense relevance", "compactness", "social context");
    assertThat(browser.getTexts(":is(div.score, summary) > .definition"))
        .hasSameSizeAs(labels)
        .doesNotHaveDuplicates()
        .noneMatch(definition -> definition.isEmpty() || definition.contains("was added"));
  }

  @Test
  void componentsOfAScoreOpenByKeyboard() {
    openReport("general", Viewport.WIDE);
    browser.clickSentence("The old");
    assertThat(browser.getTexts(".score p")).isEmpty();
    browser.pressKeys(Keys.ENTER, Keys.TAB, Keys.ENTER);
    assertThat(browser.getTexts(".score p")).singleElement().asString().startsWith("topic words");
  }

  @Test
  void senseIsShownOnlyIfItsContextSupportsIt() {
    openReport("general", Viewport.WIDE);
    browser.clickSentence("The old");
    assertThat(browser.getTexts(".senses dt")).contains("bridge");
    assertThat(browser.getTexts(".senses b")).contains("pedestrian", "tunnel", "ferry");
    browser.clickSentence("The repair");
    assertThat(browser.getTexts("blockquote")).containsExactly(REPAIR);
    assertThat(browser.getTexts(".senses")).noneMatch(sense -> sense.contains("dna"));
  }

  @ParameterizedTest
  @EnumSource
  void changedWordsAreMarkedWhereTheyChanged(Viewport viewport) throws IOException {
    openReport("lease", viewport);
    assertThat(browser.getTexts(".summary ins")).containsExactly("not", "950");
    browser.clickSentence("Tenants");
    assertThat(browser.findElement(".s[aria-current] mark").getDomProperty("innerHTML"))
        .isEqualTo("Tenants may <ins>not</ins> keep a dog, and may not keep a cat.");
    browser.clickSentence("The rent");
    assertThat(browser.getTexts("blockquote ins, .seen del")).containsExactly("950", "900");
    assertThat(browser.findElement(".seen").getText()).contains("Earlier, in <old>", MARKUP);
    browser.saveScreenshot("change-" + viewport);
    browser.clickSentence("The landlord");
    assertThat(browser.getTexts(".source")).contains("Seen in <old>");
  }

  @ParameterizedTest
  @EnumSource
  void panelOpensWithTheDecision(Viewport viewport) throws IOException {
    openReport("news", viewport);
    browser.clickSentence("Bridge closed");
    assertThat(browser.findElement(".evidence").getText())
        .startsWith("Not chosen: it is a heading.");
    browser.pressKeys(Keys.ARROW_RIGHT);
    // Either of the two equal sentences may be the chosen one.
    if (browser.hasFocus(".s[data-rank='1']")) {
      browser.pressKeys(Keys.ARROW_RIGHT);
    }
    assertThat(browser.isInView(".decision")).isTrue();
    assertThat(browser.findElement(".decision").getText())
        .startsWith("Not chosen: it repeats choice 1.");
    browser.saveScreenshot("decision-" + viewport);
    browser.findElement(".decision a").click();
    assertThat(browser.hasFocus(".s[data-rank='1']")).isTrue();
    assertThat(browser.findElement(".decision").getText()).startsWith("Chosen for these terms: “");
  }

  @Test
  void commentsThatRaisedASentenceAreQuoted() {
    openReport("general", Viewport.NARROW);
    browser.clickSentence("The repair");
    assertThat(browser.getTexts(".readers"))
        .hasSize(2)
        .contains("Comment by " + TAG + " “The repair will take <b>a year</b>?”")
        .anyMatch(note -> note.startsWith("Comment “The repair should") && note.endsWith("…”"));
    browser.clickSentence("Traffic");
    assertThat(browser.getTexts(".readers")).isEmpty();
  }

  @Test
  void textCanBeShadedByOneScore() {
    openReport("bridge", Viewport.WIDE);
    browser.findElement("select").sendKeys("compactness");
    assertThat(browser.getTexts(".s[data-shade='4']")).containsExactly(PLAIN);
  }

  @Test
  void phoneSheetOpensAtItsTopAndHasLargeTargets() {
    openReport("bridge", Viewport.NARROW);
    assertThat(browser.findElement(".inspector").isDisplayed()).isFalse();
    browser.clickElement(".citation");
    assertThat(
            browser.evaluate(
                "(arguments[0].scrollTop = 200, arguments[0].scrollTop)",
                browser.findElement(".evidence")))
        .isEqualTo(200L);
    browser.findElement("[data-step='1']").click();
    assertThat(browser.findElement(".evidence").getDomProperty("scrollTop")).isEqualTo("0");
    assertThat(browser.isInView(".s[aria-current]")).isTrue();
    assertThat(
            browser.evaluateList(
                """
                [...document.querySelectorAll("a, button, select, summary")]
                  .filter(target => target.checkVisibility())
                  .map(target => Math.min(target.offsetWidth, target.offsetHeight) >= 44 || target.outerHTML)\
                """))
        .hasSizeGreaterThan(8)
        .containsOnly("true");
    assertThat(browser.evaluate("document.documentElement.scrollWidth")).isEqualTo(360L);
    browser.findElement(".dismiss").click();
    assertThat(browser.findElement(".inspector").isDisplayed()).isFalse();
    assertThat(browser.hasFocus(".s[aria-current]")).isTrue();
  }

  private static void openReport(String taskId, Viewport viewport) {
    browser.openPage(directory.resolve("out/" + taskId + ".summary.html"), viewport);
  }
}
