package org.sensum.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.concurrent.Callable;
import org.sensum.core.SensumException;
import org.sensum.core.bookmarks.DocumentKeys;
import org.sensum.core.text.Plurals;
import org.sensum.core.text.Whitespace;
import org.sensum.io.bookmarks.fetch.FetchLimits;
import org.sensum.io.bookmarks.fetch.PageFetcher;
import org.sensum.io.bookmarks.fetch.PublicIpAddressFilter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Saves the pages that bookmarks point to. */
@Command(
    name = "fetch",
    description = {
      "Save the bookmarked web pages, so that they can be summarized.",
      "Run it again to resume: saved pages are not requested again."
    },
    sortOptions = false,
    footer = {"%nExample:", "  sensum bookmarks fetch bookmarks.html --output pages"})
final class BookmarkFetchCommand implements Callable<Integer> {
  private static final int MAX_MEGABYTES = 1000;
  private static final int MAX_SECONDS = 86_400;

  @Spec private CommandSpec spec;
  @Mixin private BookmarksCommand.Exports exports;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      required = true,
      description = "The output directory for the pages.")
  private Path outputDirectory;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The timeout of one request, to its last byte. Default: ${DEFAULT-VALUE}.")
  private double timeoutSeconds = 30;

  @Option(
      names = "--max-size",
      paramLabel = "MB",
      description = "The maximum size of a page after decompression. Default: ${DEFAULT-VALUE}.")
  private double maxMegabytes = 20;

  @Option(
      names = "--max-redirects",
      paramLabel = "N",
      description = "The maximum number of redirects for one page. Default: ${DEFAULT-VALUE}.")
  private int maxRedirects = 5;

  @Option(
      names = "--delay",
      paramLabel = "SECONDS",
      description =
          "The minimum interval between two requests to one host. Default: ${DEFAULT-VALUE}.")
  private double delaySeconds = 1;

  @Option(
      names = "--allow-private",
      description = "Also connect to loopback and private addresses, as on an intranet.")
  private boolean allowPrivate;

  private int savedCount;
  private int skippedCount;
  private int failedCount;

  @Override
  public Integer call() throws InterruptedException {
    FetchLimits limits = createLimits();
    PrintWriter err = spec.commandLine().getErr();
    Collection<String> urls = DocumentKeys.selectUrls(exports.readBookmarks(err)).values();
    if (urls.isEmpty()) {
      throw new SensumException("no bookmark has an http or https URL");
    }
    try (PageFetcher fetcher = new PageFetcher(outputDirectory, limits);
        Progress progress = Progress.start(err, "Fetching", urls::size)) {
      fetcher.fetchAll(
          urls,
          result -> {
            progress.runWithBarHidden(() -> reportResult(result));
            progress.completeStep();
          });
    }
    Main.printMessage(
        err,
        "%s: %s saved, %s already there, %s failed"
            .formatted(
                Plurals.formatCount(urls.size(), "page"), savedCount, skippedCount, failedCount));
    return failedCount == 0 ? Main.EXIT_SUCCESS : Main.EXIT_FAILURE;
  }

  private FetchLimits createLimits() {
    requireRange("--timeout", timeoutSeconds, 0.001, MAX_SECONDS);
    requireRange("--max-size", maxMegabytes, 0.001, MAX_MEGABYTES);
    requireRange("--max-redirects", maxRedirects, 0, 1000);
    requireRange("--delay", delaySeconds, 0, MAX_SECONDS);
    return new FetchLimits(
        Duration.ofMillis(Math.round(timeoutSeconds * 1000)),
        (int) (maxMegabytes * (1 << 20)),
        maxRedirects,
        Duration.ofMillis(Math.round(delaySeconds * 1000)),
        address -> allowPrivate || PublicIpAddressFilter.isPublic(address));
  }

  private static void requireRange(String option, Number value, Number min, int max) {
    if (!(value.doubleValue() >= min.doubleValue() && value.doubleValue() <= max)) {
      throw new SensumException(
          "%s must be in [%s, %s], got %s".formatted(option, min, max, value));
    }
  }

  private void reportResult(PageFetcher.FetchResult result) {
    switch (result) {
      case PageFetcher.Saved(String url, Path file) -> {
        savedCount++;
        PrintWriter out = spec.commandLine().getOut();
        out.print(Whitespace.normalizeWhitespace(file.toString()) + "\t" + url + "\n");
        out.flush();
      }
      case PageFetcher.Failed(String url, String cause) -> {
        failedCount++;
        Main.printMessage(spec.commandLine().getErr(), url + ": " + cause);
      }
      case PageFetcher.Skipped _ -> skippedCount++;
    }
  }
}
