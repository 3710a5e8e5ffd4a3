package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.sensum.cli.Browser.Viewport;

/** Uses the report's links, keys and layout in a browser. */
@ExtendWith(Browser.Resolver.class)
class HtmlNavigationTest {
  private static final int CHOICE_COUNT = 5;
  private static final String SELECTED = ".s[aria-current]";
  private static final String GUIDE =
      """
      # Visiting the tower

      Visitors must never:

      - Take photographs inside the bell chamber.
      - Run

      | Ticket | Price | Note |
      |---|---|---|
      | Adult | 12 | Valid all day. Not for the <b>roof</b> tour. |
      | Child | 6 | %s |

      ```python
      if (a < b):

          print("</pre>. %s")
      ```
      """
          .formatted("W".repeat(90), "x ".repeat(80) + "x");

  @TempDir private static Path directory;
  private static Browser browser;
  private static Path longPage;
  private static Path combinedPage;

  @BeforeAll
  static void writeReports(Browser sharedBrowser) throws IOException {
    browser = sharedBrowser;
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 600; i++) {
      text.append("The keeper wrote entry ").append(i).append(" in the log of the old tower.");
      text.append(random.nextInt(8) == 0 ? "\n\n" : " ");
    }
    Path log = TestFiles.write(directory.resolve("log.txt"), text.toString());
    Path guide = TestFiles.write(directory.resolve("guide.md"), GUIDE);
    TestFiles.write(directory.resolve("out/index.html"), "A file of the user.");
    summarize(log, guide, "--output=" + directory.resolve("out"));
    longPage = directory.resolve("out/log.txt.summary.html");
    combinedPage =
        Files.writeString(directory.resolve("all.html"), summarize(log, guide, "--seed=1"));
  }

  @ParameterizedTest
  @CsvSource({"WIDE, true", "WIDE, false", "NARROW, true", "NARROW, false"})
  void citationsLandInViewAndALinkLeadsBack(Viewport viewport, boolean isScriptEnabled)
      throws IOException {
    browser.openPage(longPage, viewport, isScriptEnabled);
    assertThat(browser.getTexts(".hint")).hasSize(isScriptEnabled ? 1 : 0);
    for (int rank = 1; rank <= CHOICE_COUNT; rank++) {
      String citation = ".citation[href$='-" + rank + "']";
      String sentence = ".s[data-rank='" + rank + "']";
      browser.clickElement(citation);
      assertThat(browser.isInView(sentence)).as(sentence).isTrue();
      assertThat(browser.hasFocus(sentence)).as(sentence).isTrue();
      if (rank == 1) {
        browser.saveScreenshot("citation-" + viewport + "-" + isScriptEnabled);
      }
      assertThat(browser.isInView(".summary-link")).isTrue();
      browser.findElement(".summary-link").click();
      assertThat(browser.isInView(isScriptEnabled ? citation : ".summary h2")).isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource
  void focusFollowsTheKeys(Viewport viewport) {
    browser.openPage(longPage, viewport);
    browser.pressKeys(Keys.TAB, Keys.TAB);
    assertThat(browser.hasFocus(".citation")).isTrue();
    browser.pressKeys(Keys.ENTER);
    assertThat(browser.getTexts(SELECTED))
        .containsExactly(browser.getTexts(".summary p").getFirst());

    browser.clickSentence("The keeper wrote entry 300 ");
    browser.pressKeys(Keys.ARROW_RIGHT.toString().repeat(9), Keys.ARROW_LEFT);
    assertThat(browser.getTexts(SELECTED + ", blockquote"))
        .hasSize(2)
        .allMatch(text -> text.contains("entry 308 "));
    assertThat(browser.hasFocus(SELECTED)).isTrue();
    assertThat(browser.isInView(SELECTED)).isTrue();

    browser.pressKeys(Keys.ENTER);
    assertThat(browser.hasFocus(".evidence")).isTrue();
    browser.pressKeys(Keys.ESCAPE);
    assertThat(browser.hasFocus(SELECTED)).isTrue();
    assertThat(browser.findElement(".inspector").isDisplayed())
        .isEqualTo(viewport == Viewport.WIDE);
    browser.pressKeys("s");
    assertThat(browser.hasFocus(".citation")).isTrue();
  }

  @Test
  void keysAreNamedAndWorkBeforeAnyClick() {
    browser.openPage(longPage, Viewport.WIDE);
    assertThat(browser.isInView(".keys")).isTrue();
    assertThat(browser.getTexts("kbd")).containsExactly("←", "→", "Enter", "Esc", "S");
    browser.pressKeys(Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
    assertThat(browser.hasFocus(".s[data-rank='1']")).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void pagesLinkToTheirIndex(boolean isScriptEnabled) {
    String indexLink = (isScriptEnabled ? ".toolbar a" : ".index-link a");
    browser.openPage(longPage, Viewport.NARROW, isScriptEnabled);
    browser.clickElement(indexLink);
    assertThat(browser.getTexts(".index a")).hasSize(2).contains("Visiting the tower");

    browser.openPage(combinedPage, Viewport.NARROW, isScriptEnabled);
    browser.clickElement("#task-2 + article .citation");
    assertThat(browser.isInView("#task-2 + article .s:target")).isTrue();
    browser.clickElement(isScriptEnabled ? "#task-2 + article .toolbar a" : "#task-2 a");
    assertThat(browser.isInView(".index h1")).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void listsTablesAndCodeKeepTheirStructure(Viewport viewport) throws IOException {
    browser.openPage(directory.resolve("out/guide.md.summary.html"), viewport);
    assertThat(browser.getTexts(".prose li"))
        .containsExactly("Take photographs inside the bell chamber.", "Run");
    assertThat(browser.getTexts(".prose th")).containsExactly("Ticket", "Price", "Note");
    assertThat(browser.getTexts(".prose tr:nth-child(2) td"))
        .containsExactly("Adult", "12", "Valid all day. Not for the roof tour.");
    assertThat(browser.findElement(".prose pre").getDomProperty("textContent"))
        .startsWith("if (a < b):\n    print(\"</pre>. x x");
    browser.clickElement(".prose tr:nth-child(2) td:nth-child(2)");
    assertThat(browser.findElement("blockquote").getText())
        .startsWith("Adult | 12 | Valid all day.");
    assertThat(
            browser.evaluate(
                "document.documentElement.scrollWidth - document.documentElement.clientWidth"))
        .isEqualTo(0L);
    browser.saveScreenshot("blocks-" + viewport);
  }

  private static String summarize(Path first, Path second, String option) {
    CommandResult call =
        CommandResult.runSensum(
            "summarize",
            first,
            second,
            "--method=random",
            "--format=html",
            "--sentences",
            CHOICE_COUNT,
            option);
    assertThat(call.status()).as(call.err()).isZero();
    return call.out();
  }
}
