package org.sensum.io.bookmarks.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.bookmarks.Bookmark;
import org.sensum.core.bookmarks.DocumentKeys;
import org.sensum.io.bookmarks.fetch.PageFetcher.Failed;
import org.sensum.io.bookmarks.fetch.PageFetcher.FetchResult;
import org.sensum.io.bookmarks.fetch.PageFetcher.Saved;
import org.sensum.io.bookmarks.fetch.PageFetcher.Skipped;

/** Every requested URL is that of the server which the test starts on loopback. */
class PageFetcherTest {
  private static final Duration LONG_TIMEOUT = Duration.ofSeconds(60);

  private final List<String> requestedPaths = new CopyOnWriteArrayList<>();
  private final ExecutorService handlers = Executors.newCachedThreadPool();
  private HttpServer server;
  private volatile String retryAfter = "1";
  private volatile byte[] customBody = {};

  @TempDir Path directory;

  @BeforeEach
  void startServer() throws IOException {
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext("/", this::handleRequest);
    server.setExecutor(handlers);
    server.start();
  }

  @AfterEach
  void stopServer() {
    server.stop(0);
    handlers.shutdownNow();
  }

  private void handleRequest(HttpExchange exchange) throws IOException {
    requestedPaths.add(exchange.getRequestURI().toString());
    try (exchange) {
      switch (exchange.getRequestURI().getPath()) {
        case "/moved" -> sendRedirect(exchange, "page?from=a b");
        case "/loop" -> sendRedirect(exchange, "/loop");
        case "/ftp" -> sendRedirect(exchange, createUrl("/page").replace("http", "ftp"));
        case "/page" -> sendBody(exchange, "text/html", "<p>Trams run.".getBytes(UTF_8));
        case "/latin" ->
            sendBody(exchange, "text/html; charset=ISO-8859-1", new byte[] {-109, -23});
        case "/paper" -> sendBody(exchange, "application/octet-stream", "%PDF-1.4".getBytes(UTF_8));
        case "/photo" -> sendBody(exchange, "image/png", new byte[9]);
        case "/packed" -> sendCompressed(exchange, new byte[100_000]);
        case "/endless" -> sendEndlessBody(exchange, 500, 0);
        case "/trickle" -> sendEndlessBody(exchange, 1, 50);
        case "/cookie" -> {
          if (exchange.getRequestHeaders().containsKey("Cookie")) {
            sendBody(exchange, "text/plain", "Welcome.".getBytes(UTF_8));
          } else {
            exchange.getResponseHeaders().add("Set-Cookie", "session=1; Path=/");
            sendRedirect(exchange, "/cookie");
          }
        }
        case "/raw-location" ->
            sendRedirect(exchange, new String("/page?küste".getBytes(UTF_8), ISO_8859_1));
        case "/busy" -> {
          exchange.getResponseHeaders().add("Retry-After", retryAfter);
          exchange.sendResponseHeaders(429, -1);
        }
        case "/busy-once" -> {
          exchange.getResponseHeaders().add("Retry-After", retryAfter);
          exchange.sendResponseHeaders(requestedPaths.size() == 1 ? 503 : 203, 1);
          exchange.getResponseBody().write('a');
        }
        case "/custom" -> sendBody(exchange, "text/html; charset=ISO-8859-1", customBody);
        case "/raced" -> {
          Files.writeString(getHtmlFile("/raced"), "Mine.");
          sendBody(exchange, "text/html", "<p>Trams run.".getBytes(UTF_8));
        }
        case "/cut" -> {
          exchange.sendResponseHeaders(200, 100);
          exchange.getResponseBody().write('a');
          exchange.getResponseBody().flush();
        }
        default -> exchange.sendResponseHeaders(404, -1);
      }
    }
  }

  private static void sendRedirect(HttpExchange exchange, String location) throws IOException {
    exchange.getResponseHeaders().add("Location", location);
    exchange.sendResponseHeaders(302, -1);
  }

  private static void sendBody(HttpExchange exchange, String type, byte[] body) throws IOException {
    exchange.getResponseHeaders().add("Content-Type", type);
    exchange.sendResponseHeaders(200, body.length);
    exchange.getResponseBody().write(body);
  }

  private static void sendCompressed(HttpExchange exchange, byte[] body) throws IOException {
    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(compressed)) {
      out.write(body);
    }
    exchange.getResponseHeaders().add("Content-Encoding", "gzip");
    sendBody(exchange, "text/plain", compressed.toByteArray());
  }

  private static void sendEndlessBody(HttpExchange exchange, int bytes, int millis)
      throws IOException {
    exchange.sendResponseHeaders(200, 0);
    while (!Thread.currentThread().isInterrupted()) {
      exchange.getResponseBody().write(new byte[bytes]);
      exchange.getResponseBody().flush();
      LockSupport.parkNanos(Duration.ofMillis(millis).toNanos());
    }
  }

  private String createUrl(String path) {
    return "http://127.0.0.1:" + server.getAddress().getPort() + path;
  }

  private FetchResult fetchPath(
      String path, Duration timeout, Duration delay, Predicate<InetAddress> addressFilter) {
    try (PageFetcher fetcher =
        new PageFetcher(directory, new FetchLimits(timeout, 1000, 2, delay, addressFilter))) {
      return fetcher.fetch(createUrl(path));
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private FetchResult fetchPath(String path) {
    return fetchPath(path, LONG_TIMEOUT, Duration.ZERO, InetAddress::isLoopbackAddress);
  }

  private void assertFailed(FetchResult result, String cause) {
    assertThat(result)
        .isInstanceOfSatisfying(Failed.class, f -> assertThat(f.cause()).contains(cause));
    assertThat(directory).isEmptyDirectory();
  }

  @Test
  void savesPageOnceUnderBookmarkUrl() {
    Saved saved = (Saved) fetchPath("/moved#top");
    assertThat(saved.file()).hasContent("<p>Trams run.");
    assertThat(saved.file().getFileName().toString()).matches(".*-moved_\\w+\\.html");
    assertThat(fetchPath("/moved")).isEqualTo(new Skipped(saved.file()));
    assertThat(requestedPaths).containsExactly("/moved", "/page?from=a%20b");
  }

  @Test
  void appliesHeaderCharset() {
    assertThat(((Saved) fetchPath("/latin")).file()).content(UTF_8).isEqualTo("\uFEFF“é");
  }

  @Test
  void detectsPdfSentAsOctetStream() {
    assertThat(((Saved) fetchPath("/paper")).file()).hasExtension("pdf");
  }

  @Test
  void blocksLoopbackBeforeAnyRequest() {
    assertFailed(
        fetchPath("/page", LONG_TIMEOUT, Duration.ZERO, PublicIpAddressFilter::isPublic),
        "blocked");
    assertThat(requestedPaths).isEmpty();
  }

  @Test
  void appliesAddressFilterAfterRedirect() {
    assertFailed(
        fetchPath("/moved", LONG_TIMEOUT, Duration.ZERO, address -> requestedPaths.isEmpty()),
        "blocked");
    assertThat(requestedPaths).containsExactly("/moved");
  }

  @Test
  void limitsRedirectCountAndScheme() {
    assertFailed(fetchPath("/loop"), "more than 2 redirects");
    assertThat(requestedPaths).hasSize(3);
    assertFailed(fetchPath("/ftp"), "not an http or https URL");
  }

  @Test
  void stopsAtTheSizeLimitHoweverThePageIsSent() {
    assertFailed(fetchPath("/endless"), "exceeds 1000 bytes");
    assertFailed(fetchPath("/packed"), "exceeds 1000 bytes");
  }

  @Test
  void timesOutOnSlowResponse() {
    FetchResult slow =
        fetchPath("/trickle", Duration.ofMillis(300), Duration.ZERO, address -> true);
    assertFailed(slow, "timed out after 0.3 s");
  }

  @Test
  void savesNothingOfAFailure() {
    assertFailed(fetchPath("/gone"), "status 404");
    assertFailed(fetchPath("/photo"), "unsupported media type: image/png");
    assertFailed(fetchPath("/cut"), "truncated");
  }

  @Test
  void waitsBetweenRequestsToOneHost() {
    long start = System.nanoTime();
    fetchPath("/loop", LONG_TIMEOUT, Duration.ofMillis(200), address -> true);
    assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(400));
  }

  @Test
  void selectsOneUrlPerPageAndPrefersHttps() {
    List<Bookmark> bookmarks =
        List.of(
            new Bookmark("ann", "http://a.example/x", List.of()),
            new Bookmark("bo", "https://a.example/x?utm_source=mail", List.of()),
            new Bookmark("cy", "https://a.example/x#top", List.of()),
            new Bookmark("cy", "notes.txt", List.of()));
    assertThat(DocumentKeys.selectUrls(bookmarks).values())
        .containsExactly("https://a.example/x#top");
  }

  @Test
  void convertsLenientUrlsToStrictUris() throws IOException {
    URI page =
        RequestUrls.resolve(null, "HTTP://ann:secret@Küste.example/é [1]/100%?q=a|b#top", UTF_8);
    assertThat(page).hasToString("http://xn--kste-0ra.example/%C3%A9%20%5B1%5D/100%25?q=a%7Cb");
    assertThatThrownBy(() -> RequestUrls.resolve(page, "http://ann:secret@", UTF_8))
        .hasMessage("invalid URL or redirect target: http://");
  }

  @ParameterizedTest
  @CsvSource({
    "?p=2, https://a.example/x/y?p=2",
    "../z, https://a.example/z",
    "//b_c.example:8080/a+b%2Fc, https://b_c.example:8080/a+b%2Fc",
    "/web/https://b.example/, https://a.example/web/https://b.example/",
    "http://[2001:db8::1]:81/x, http://[2001:db8::1]:81/x"
  })
  void resolvesRedirectTargets(String location, String expected) throws IOException {
    assertThat(RequestUrls.resolve(URI.create("https://a.example/x/y"), location, UTF_8))
        .hasToString(expected);
  }

  @Test
  void returnsCookiesWithinOneRedirectChain() {
    assertThat(((Saved) fetchPath("/cookie")).file()).hasContent("Welcome.");
  }

  @Test
  void encodesUtf8LocationOnce() {
    fetchPath("/raw-location");
    assertThat(requestedPaths).containsExactly("/raw-location", "/page?k%C3%BCste");
  }

  @Test
  void waitsForRetryAfterAndAcceptsStatus203() {
    Instant start = Instant.now();
    assertThat(fetchPath("/busy-once")).isInstanceOf(Saved.class);
    assertThat(start.until(Instant.now())).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
  }

  @Test
  void limitsRetries() {
    retryAfter = "0";
    assertFailed(fetchPath("/busy"), "HTTP status 429");
    assertThat(requestedPaths).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"3600", "Fri, 01 Jan 2100 00:00:00 GMT"})
  void longRetryAfterStopsAllRequestsToTheHost(String value) throws InterruptedException {
    retryAfter = value;
    assertThat(fetchAll(createUrl("/busy"), createUrl("/page")))
        .hasSize(2)
        .allSatisfy(result -> assertFailed(result, "rate-limited"));
    assertThat(requestedPaths).containsExactly("/busy");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<meta http-equiv=refresh content='0;url=/page'>",
        "<META HTTP-EQUIV=Refresh CONTENT=\"30; URL = 'page'\">This page has moved.",
        "<noscript><meta http-equiv=refresh content='0, /page'></noscript>"
      })
  void followsMetaRefresh(String stub) {
    customBody = stub.getBytes(UTF_8);
    assertThat(((Saved) fetchPath("/custom")).file()).hasContent("<p>Trams run.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<meta http-equiv=refresh content='5'>",
        "<meta http-equiv=refresh content='5; url=/custom'>",
        "<meta http-equiv=refresh content='300; url=/page'>",
        "<noscript><meta http-equiv=refresh content='0; url=/page'></noscript>"
      })
  void savesArticleThatOnlyReloads(String head) {
    customBody = (head + "<p>" + "Buses run. ".repeat(50)).getBytes(UTF_8);
    assertThat(((Saved) fetchPath("/custom")).file()).content(UTF_8).contains("Buses run.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void byteOrderMarkOverridesHeaderCharset(Charset charset) {
    customBody = "\uFEFF<p>Küste".getBytes(charset);
    assertThat(((Saved) fetchPath("/custom")).file()).hasBinaryContent(customBody);
  }

  @Test
  void reportsUrlWithItsSchemeAndWithoutCredentials() throws InterruptedException {
    assertThat(fetchAll(createUrl("/gone").replace("//", "//ann:secret@")))
        .containsExactly(new Failed(createUrl("/gone"), "HTTP status 404"));
  }

  @Test
  void replacesNoFile() throws IOException {
    Files.writeString(getHtmlFile("/page"), "Mine.");
    for (String path : List.of("/page", "/raced")) {
      assertThat(fetchPath(path)).isEqualTo(new Skipped(getHtmlFile(path)));
      assertThat(getHtmlFile(path)).hasContent("Mine.");
    }
  }

  @Test
  void stalledHostDoesNotDelayOtherHosts() throws IOException, InterruptedException {
    CompletableFuture<String> otherHostDone = new CompletableFuture<>();
    HttpServer stalledServer =
        HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.2"), 0), 0);
    stalledServer.createContext(
        "/",
        exchange -> {
          try (exchange) {
            sendBody(
                exchange,
                "text/plain",
                otherHostDone
                    .completeOnTimeout("timeout", 10, TimeUnit.SECONDS)
                    .join()
                    .getBytes(UTF_8));
          }
        });
    stalledServer.start();
    List<String> urls = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      urls.add("http://127.0.0.2:" + stalledServer.getAddress().getPort() + "/" + i);
    }
    urls.add(createUrl("/page"));
    try (PageFetcher fetcher = createFetcher()) {
      fetcher.fetchAll(urls, result -> otherHostDone.complete(((Saved) result).url()));
    } finally {
      stalledServer.stop(0);
    }
    assertThat(otherHostDone).isCompletedWithValue(createUrl("/page"));
  }

  private PageFetcher createFetcher() {
    return new PageFetcher(
        directory,
        new FetchLimits(LONG_TIMEOUT, 1000, 2, Duration.ZERO, InetAddress::isLoopbackAddress));
  }

  private List<FetchResult> fetchAll(String... urls) throws InterruptedException {
    List<FetchResult> results = new ArrayList<>();
    try (PageFetcher fetcher = createFetcher()) {
      fetcher.fetchAll(List.of(urls), results::add);
    }
    return results;
  }

  private Path getHtmlFile(String path) {
    return directory.resolve(DocumentKeys.toFileStem(DocumentKeys.of(createUrl(path))) + ".html");
  }
}
