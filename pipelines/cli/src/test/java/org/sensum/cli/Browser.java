package org.sensum.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium, which opens files only. All tests share one instance. */
final class Browser implements AutoCloseable {
  /** Injects the browser into a test's parameters, and closes it after the last test. */
  static final class Resolver extends TypeBasedParameterResolver<Browser> {
    @Override
    public Browser resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context
          .getRoot()
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .computeIfAbsent(Browser.class, _ -> new Browser(), Browser.class);
    }
  }

  /** A desktop window, or a phone's touch screen. */
  enum Viewport {
    WIDE(1280),
    NARROW(360);

    private final int width;

    Viewport(int width) {
      this.width = width;
    }
  }

  private final ChromeDriver driver;

  private Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(
                ExternalPrograms.requireOnPath("chromium", "chromium-browser", "google-chrome"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium's sandbox cannot start as root.
      options.addArguments("--no-sandbox");
    }
    // With an explicit driver, Selenium downloads nothing.
    File executable = new File(ExternalPrograms.requireOnPath("chromedriver"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(executable).build(), options);
  }

  void openPage(Path page, Viewport viewport) {
    openPage(page, viewport, true);
  }

  void openPage(Path page, Viewport viewport, boolean isScriptEnabled) {
    boolean isPhone = viewport == Viewport.NARROW;
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", viewport.width, "height", 740, "deviceScaleFactor", 1, "mobile", isPhone));
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", isPhone));
    driver.executeCdpCommand(
        "Emulation.setScriptExecutionDisabled", Map.of("value", !isScriptEnabled));
    driver.get(page.toUri().toString());
  }

  WebElement findElement(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** Scrolls an element to the middle of the viewport, and clicks it with the mouse. */
  void clickElement(String selector) {
    WebElement element = findElement(selector);
    driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", element);
    element.click();
  }

  /** Clicks the first sentence that starts with {@code prefix}. */
  void clickSentence(String prefix) {
    evaluate(
        "[...document.querySelectorAll('.s')].find(s => s.textContent.startsWith(arguments[0])).click()",
        prefix);
  }

  void pressKeys(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** Returns the texts of the rendered elements that match {@code selector}, each on one line. */
  List<String> getTexts(String selector) {
    return evaluateList(
        """
        [...document.querySelectorAll(arguments[0])]
          .filter(element => element.checkVisibility() || element.firstElementChild?.checkVisibility())
          .map(element => element.textContent.replace(/\\s+/g, " ").trim())\
        """,
        selector);
  }

  /** Tests that each line of the element is in the viewport, and that nothing covers it. */
  boolean isInView(String selector) {
    return Boolean.TRUE.equals(
        evaluate(
            """
            [...arguments[0].getClientRects()].every(line => arguments[0].contains(
              document.elementFromPoint(line.x + line.width / 2, line.y + line.height / 2)))\
            """,
            findElement(selector)));
  }

  boolean hasFocus(String selector) {
    return driver.switchTo().activeElement().equals(findElement(selector));
  }

  /** Returns the value of a JavaScript expression; the empty string if it has none. */
  Object evaluate(String expression, Object... arguments) {
    return Objects.requireNonNullElse(driver.executeScript("return " + expression, arguments), "");
  }

  List<String> evaluateList(String expression, Object... arguments) {
    return ((List<?>) evaluate(expression, arguments)).stream().map(String::valueOf).toList();
  }

  /** Saves a screenshot as {@code target/screenshots/NAME.png}. */
  void saveScreenshot(String name) throws IOException {
    Files.write(
        Files.createDirectories(Path.of("target", "screenshots")).resolve(name + ".png"),
        driver.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    driver.quit();
  }
}
