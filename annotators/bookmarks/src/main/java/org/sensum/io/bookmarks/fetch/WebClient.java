package org.sensum.io.bookmarks.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.cookie.BasicCookieStore;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ConnectionClosedException;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.Timeout;
import org.sensum.core.SensumException;

/** An HTTP client that enforces {@link FetchLimits}. Thread-safe. */
final class WebClient implements AutoCloseable {
  private static final Set<Integer> SUCCESS_CODES = Set.of(200, 203);
  private static final Set<Integer> REDIRECT_CODES = Set.of(301, 302, 303, 307, 308);
  private static final Set<Integer> RETRY_CODES = Set.of(429, 503);
  private static final int MAX_ATTEMPTS = 3;
  private static final int MAX_CONCURRENT_REQUESTS = 16;
  private static final Http1Config BOUNDED_HEADERS =
      Http1Config.custom().setMaxLineLength(1 << 16).setMaxHeaderCount(200).build();

  private sealed interface Response {}

  private record Success(Page page) implements Response {}

  private record Redirect(String location) implements Response {}

  private record Rejection(int statusCode, String retryAfter) implements Response {}

  private final FetchLimits limits;
  private final CloseableHttpClient client;
  private final Map<String, HostThrottle> throttlesByHost = new ConcurrentHashMap<>();
  private final Semaphore requestPermits = new Semaphore(MAX_CONCURRENT_REQUESTS, true);

  WebClient(FetchLimits limits) {
    this.limits = limits;
    Timeout timeout = Timeout.of(limits.timeout());
    client =
        HttpClients.custom()
            .setConnectionManager(
                PoolingHttpClientConnectionManagerBuilder.create()
                    .setDnsResolver(new FilteringDnsResolver())
                    .setConnectionFactory(
                        ManagedHttpClientConnectionFactory.builder()
                            .http1Config(BOUNDED_HEADERS)
                            .build())
                    .setDefaultConnectionConfig(
                        ConnectionConfig.custom()
                            .setConnectTimeout(timeout)
                            .setSocketTimeout(timeout)
                            .build())
                    .build())
            // No proxy: it would resolve the host itself and bypass the address filter.
            .setRoutePlanner(new DefaultRoutePlanner(null))
            .setUserAgent("Sensum (saves bookmarked pages)")
            .disableRedirectHandling()
            .disableAutomaticRetries()
            .setConnectionReuseStrategy((_, _, _) -> false)
            .build();
  }

  /**
   * The client connects only to the addresses that this returns, on every request, so neither a
   * redirect nor DNS rebinding bypasses the address filter.
   */
  private final class FilteringDnsResolver extends SystemDefaultDnsResolver {
    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
      InetAddress[] allowed =
          Arrays.stream(super.resolve(host))
              .filter(limits.addressFilter())
              .toArray(InetAddress[]::new);
      if (allowed.length == 0) {
        throw new BlockedAddressException(host);
      }
      return allowed;
    }
  }

  private static final class BlockedAddressException extends UnknownHostException {
    private static final long serialVersionUID = 1;

    BlockedAddressException(String host) {
      super("blocked: " + host + " is a loopback, private or reserved address (--allow-private)");
    }
  }

  /**
   * Downloads a page. Redirects are followed here, so that each one is throttled and has its scheme
   * checked. Cookies last for this call only.
   */
  Page getPage(String url) throws IOException, InterruptedException {
    HttpClientContext context = HttpClientContext.create();
    context.setCookieStore(new BasicCookieStore());
    URI uri = RequestUrls.resolve(null, url, UTF_8);
    for (int redirectCount = 0; redirectCount <= limits.maxRedirects(); redirectCount++) {
      switch (sendWithRetries(uri, context)) {
        // HttpClient maps each header byte to one character; ISO 8859-1 restores the bytes.
        case Redirect(String location) -> uri = RequestUrls.resolve(uri, location, ISO_8859_1);
        case Rejection(int statusCode, _) -> throw new IOException("HTTP status " + statusCode);
        case Success(Page page) -> {
          Optional<String> refreshUrl = page.findRefreshUrl();
          URI target =
              refreshUrl.isEmpty() ? uri : RequestUrls.resolve(uri, refreshUrl.get(), UTF_8);
          if (target.equals(uri)) {
            return page;
          }
          uri = target;
        }
      }
    }
    throw new IOException("more than " + limits.maxRedirects() + " redirects (--max-redirects)");
  }

  private Response sendWithRetries(URI uri, HttpClientContext context)
      throws IOException, InterruptedException {
    HostThrottle throttle =
        throttlesByHost.computeIfAbsent(
            uri.getRawAuthority().replaceFirst(":\\d+$", ""),
            _ -> new HostThrottle(limits.delay()));
    synchronized (throttle) {
      for (int attempt = 1; ; attempt++) {
        throttle.awaitNextRequest();
        Response response = sendRequest(new HttpGet(uri), context, throttle);
        if (!(response instanceof Rejection(int statusCode, String retryAfter)
            && RETRY_CODES.contains(statusCode)
            && throttle.applyRetryAfter(retryAfter)
            && attempt < MAX_ATTEMPTS)) {
          return response;
        }
      }
    }
  }

  private Response sendRequest(HttpGet request, HttpClientContext context, HostThrottle throttle)
      throws IOException, InterruptedException {
    requestPermits.acquire();
    throttle.recordRequest();
    // The socket timeout restarts with every byte, so it does not limit the total duration.
    CompletableFuture<Void> deadline =
        CompletableFuture.runAsync(
            request::cancel,
            CompletableFuture.delayedExecutor(limits.timeout().toMillis(), TimeUnit.MILLISECONDS));
    ClassicHttpResponse response = null;
    try {
      response = client.executeOpen(null, request, context);
      return readResponse(response);
    } catch (IOException | IllegalStateException | IllegalArgumentException e) {
      throw new IOException(
          describeError(request.isCancelled() ? new SocketTimeoutException() : e));
    } finally {
      requestPermits.release();
      deadline.cancel(false);
      // Closing without cancelling would read the rest of the body, however long.
      request.cancel();
      IOUtils.closeQuietly(response);
    }
  }

  private Response readResponse(ClassicHttpResponse response) throws IOException {
    Header location = response.getFirstHeader(HttpHeaders.LOCATION);
    if (REDIRECT_CODES.contains(response.getCode()) && location != null) {
      return new Redirect(location.getValue());
    }
    HttpEntity body = response.getEntity();
    if (!SUCCESS_CODES.contains(response.getCode()) || body == null) {
      Header retryAfter = response.getFirstHeader(HttpHeaders.RETRY_AFTER);
      return new Rejection(response.getCode(), retryAfter == null ? "" : retryAfter.getValue());
    }
    byte[] bytes =
        body.getContentLength() > limits.maxBytes()
            ? null
            : body.getContent().readNBytes(limits.maxBytes() + 1);
    if (bytes == null || bytes.length > limits.maxBytes()) {
      throw new IOException("response exceeds " + limits.maxBytes() + " bytes (--max-size)");
    }
    return new Success(Page.of(ContentType.parseLenient(body.getContentType()), bytes));
  }

  private String describeError(Exception error) {
    return switch (error) {
      case SocketTimeoutException _ ->
          "request timed out after " + limits.timeout().toMillis() / 1000.0 + " s (--timeout)";
      case UnknownHostException _ when !(error instanceof BlockedAddressException) ->
          "unknown host";
      case ConnectException _ -> "cannot connect to the server";
      case ConnectionClosedException _ -> "truncated response";
      default -> SensumException.findMessage(error);
    };
  }

  @Override
  public void close() {
    client.close(CloseMode.IMMEDIATE);
  }
}
