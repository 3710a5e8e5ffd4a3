package org.sensum.io.bookmarks.fetch;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.sensum.core.SensumException;
import org.sensum.core.bookmarks.DocumentKeys;
import org.sensum.core.serialization.AtomicFileWriter;

/**
 * Saves bookmarked pages in a directory, and never replaces a file. A file is named after the
 * bookmark's URL, not the redirect target, so that matching and a second run find it. Thread-safe.
 */
public final class PageFetcher implements AutoCloseable {
  /** The result for one URL. The reported URL has no credentials. */
  public sealed interface FetchResult {}

  /** The page at {@code url} was saved to {@code file}. */
  public record Saved(String url, Path file) implements FetchResult {}

  /** The page's {@code file} already exists. */
  public record Skipped(Path file) implements FetchResult {}

  /** The page at {@code url} was not saved; {@code cause} is a one-line message. */
  public record Failed(String url, String cause) implements FetchResult {}

  private final Path outputDirectory;
  private final WebClient client;
  private final ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor();

  /**
   * Creates a fetcher.
   *
   * @param outputDirectory the directory for the pages, created if it is missing
   * @param limits the limits on time, size and IP addresses
   */
  public PageFetcher(Path outputDirectory, FetchLimits limits) {
    this.outputDirectory = outputDirectory;
    client = new WebClient(limits);
  }

  /**
   * Saves pages. Each host has its own virtual thread, so a slow host delays only its own pages.
   *
   * @param urls distinct http and https URLs
   * @param listener receives the results on the calling thread, in order of completion
   * @throws InterruptedException if the calling thread is interrupted
   * @throws SensumException if a file cannot be written
   */
  public void fetchAll(Collection<String> urls, Consumer<FetchResult> listener)
      throws InterruptedException {
    BlockingQueue<Future<FetchResult>> completed = new LinkedBlockingQueue<>();
    Map<String, List<String>> urlsByHost =
        urls.stream().collect(groupingBy(url -> DocumentKeys.of(url).split("[/?#]", 4)[2]));
    for (List<String> hostUrls : urlsByHost.values()) {
      executor.execute(() -> {
        for (int i = 0; i < hostUrls.size() && !executor.isShutdown(); i++) {
          String url = hostUrls.get(i);
          FutureTask<FetchResult> task = new FutureTask<>(() -> fetch(url));
          task.run();
          completed.add(task);
        }
      });
    }
    try {
      for (int i = 0; i < urls.size(); i++) {
        listener.accept(completed.take().get());
      }
    } catch (ExecutionException e) {
      throw new SensumException(
          SensumException.findMessage(Objects.requireNonNullElse(e.getCause(), e)), e);
    }
  }

  FetchResult fetch(String url) throws InterruptedException {
    String stem = DocumentKeys.toFileStem(DocumentKeys.of(url));
    Optional<Path> existingFile =
        Page.EXTENSIONS_BY_MEDIA_TYPE.values().stream()
            .map(extension -> outputDirectory.resolve(stem + extension))
            .filter(file -> Files.exists(file, NOFOLLOW_LINKS))
            .findAny();
    if (existingFile.isPresent()) {
      return new Skipped(existingFile.get());
    }
    try {
      Page page = client.getPage(url);
      Path file = outputDirectory.resolve(stem + page.extension());
      if (Files.exists(file, NOFOLLOW_LINKS)) {
        return new Skipped(file); // Created during the download.
      }
      AtomicFileWriter.write(file, out -> out.write(page.content()));
      return new Saved(RequestUrls.redact(url), file);
    } catch (IOException e) {
      return new Failed(RequestUrls.redact(url), String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void close() {
    executor.shutdownNow();
    client.close();
  }
}
