package org.sensum.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.sensum.runner.Method;
import org.sensum.runner.Summarizer;

/** Uses the root page in headless Chromium. Screenshots are saved in {@code target}. */
class RootPageTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @AutoClose private static TestServer server;

  @AutoClose("quit")
  private static ChromeDriver browser;

  @BeforeAll
  static void startBrowser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(findProgram("chromium"))
            .addArguments(
                "--headless",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium's sandbox cannot start as root.
      options.addArguments("--no-sandbox");
    }
    // With an explicit driver, Selenium downloads nothing.
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(findProgram("chromedriver"))
                .build(),
            options);
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(90));
    server = new TestServer(4, 90, () -> Summarizer.builder().method(Method.QUICK));
  }

  @BeforeEach
  void openPage() {
    setViewport(1200, false);
    browser.get(server.server.getUri().toString());
  }

  @Test
  void answersAQuestionByKeyboard() throws IOException {
    new Actions(browser)
        .sendKeys(
            Keys.TAB,
            Keys.TAB,
            TestServer.TEXT,
            Keys.TAB,
            "Who will pay for the repairs?",
            Keys.TAB,
            "1",
            Keys.TAB,
            "s",
            Keys.TAB,
            Keys.TAB)
        .perform();
    saveScreenshot("form");
    new Actions(browser).sendKeys(Keys.ENTER).perform();
    waitForStatus("The report is below.");
    assertThat(browser.switchTo().activeElement().getTagName()).isEqualTo("iframe");
    saveScreenshot("report");
    browser.switchTo().frame("report");
    assertThat(browser.findElement(By.className("summary")).getText())
        .contains("The council will pay for the repairs.")
        .doesNotContain("ferry");
  }

  @Test
  void droppedFileStaysTextAndFitsAPhone() throws IOException {
    setViewport(360, true);
    browser.executeScript(
        """
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[1]], arguments[0]));
        dataTransfer.items.add(new File(["The tram is late."], "removed.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        """,
        MARKUP + "W".repeat(40) + ".txt",
        "Somebody wrote " + MARKUP + " on the wall. " + TestServer.TEXT);
    browser.findElement(By.cssSelector("[aria-label='Remove removed.txt']")).click();
    assertThat(browser.findElement(By.id("file-list")).getText())
        .contains(MARKUP)
        .doesNotContain("removed");
    assertNoImageAndNoOverflow();
    saveScreenshot("phone-form");
    browser.findElement(By.id("submit")).click();
    waitForStatus("The report is below.");
    saveScreenshot("phone-report");
    browser.switchTo().frame("report");
    assertThat(browser.findElement(By.tagName("main")).getText())
        .contains("Somebody wrote " + MARKUP)
        .doesNotContain("tram");
    assertNoImageAndNoOverflow();
  }

  @Test
  void showsErrorsAsText(@TempDir Path directory) throws IOException {
    browser.findElement(By.id("submit")).click();
    waitForStatus("Choose a file or paste some text.");
    browser
        .findElement(By.id("files"))
        .sendKeys(Files.writeString(directory.resolve(MARKUP + ".pdf"), "%PDF-1.7\n").toString());
    browser.findElement(By.id("submit")).click();
    assertThat(waitForStatus(MARKUP + ".pdf: ").getDomAttribute("class")).isEqualTo("error");
    assertThat(browser.findElement(By.tagName("iframe")).isDisplayed()).isFalse();
    assertNoImageAndNoOverflow();
    saveScreenshot("error");
  }

  private static WebElement waitForStatus(String prefix) {
    return browser.findElement(By.xpath("//*[@id='status'][starts-with(., '" + prefix + "')]"));
  }

  private static void assertNoImageAndNoOverflow() {
    assertThat(browser.executeScript("return document.images.length")).isEqualTo(0L);
    assertThat(
            browser.executeScript(
                "return document.documentElement.scrollWidth - document.documentElement.clientWidth"))
        .isEqualTo(0L);
  }

  private static void setViewport(int width, boolean isMobile) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 760, "deviceScaleFactor", 1, "mobile", isMobile));
  }

  private static void saveScreenshot(String name) throws IOException {
    Files.write(Path.of("target", name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
  }

  /** If the program is not on the PATH, the tests are skipped, or fail if CI is true. */
  private static File findProgram(String name) {
    Optional<File> program =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(directory -> new File(directory, name))
            .filter(File::canExecute)
            .findFirst();
    assumeTrue(program.isPresent() || "true".equals(System.getenv("CI")), "needs " + name);
    return program.orElseThrow(() -> new AssertionError("CI must install " + name));
  }
}
