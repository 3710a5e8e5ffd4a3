package org.sensum.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sensum.server.SummarizeEndpointTest.assertError;
import static org.sensum.server.TestServer.TEXT;
import static org.sensum.server.TestServer.parseJson;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.sensum.core.SensumException;
import org.sensum.runner.Method;
import org.sensum.runner.Summarizer;

@Timeout(120)
class ServerLimitsTest {
  private final CompletableFuture<Boolean> workerRelease = new CompletableFuture<>();
  private final AtomicInteger builderCount = new AtomicInteger();

  @Test
  void oversizedBodyGets413HoweverItIsSent() throws IOException {
    try (TestServer server = new TestServer()) {
      byte[] body = new byte[8 << 20];
      assertError(server.post("", "text/plain", body), 413, "exceeds 1 MB (--max-body)");
      assertError(
          server.send(
              server
                  .createRequest("/summarize")
                  .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))),
          413,
          "--max-body");
      assertThat(
              server.sendRaw(
                  "POST /summarize HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nConnection: close\r\nContent-Length: 9999999999\r\n\r\n"))
          .startsWith("HTTP/1.1 413");
      assertThat(
              server.post("", "text/plain", " ".repeat((1 << 20) - 9) + "It rains.").statusCode())
          .isEqualTo(200);
      assertThat(server.sendRaw("nonsense\r\n\r\n")).contains("{\"error\":\"invalid request: ");
    }
  }

  @Test
  void fullQueueGets429AndShutdownFinishesAcceptedRequests() throws InterruptedException {
    try (TestServer server = new TestServer(1, 60, this::createBlockingBuilder)) {
      var running = postAsync(server);
      var queued = postAsync(server);
      waitUntil(() -> countActiveRequests(server) == 2);
      HttpResponse<String> refused = server.post("", "text/plain", TEXT);
      assertError(refused, 429, "--queue 1");
      assertThat(refused.headers().firstValue("Retry-After")).contains("1");
      Thread shutdown = Thread.startVirtualThread(server.server::close);
      waitUntil(() -> server.send(server.createRequest("/health")).statusCode() == 503);
      assertError(server.post("", "text/plain", TEXT), 503, "shutting down");
      workerRelease.complete(true);
      assertThat(List.of(running.join(), queued.join()))
          .allMatch(response -> response.body().contains("bridge closed"));
      shutdown.join();
    }
  }

  @Test
  void timeoutGets503AndReleasesTheWorker() throws IOException, InterruptedException {
    try (TestServer server = new TestServer(0, 1, this::createBlockingBuilder)) {
      assertError(postAsync(server).join(), 503, "timed out after 1 s (--timeout)");
      assertThat(countActiveRequests(server)).isEqualTo(1);
      workerRelease.complete(true);
      waitUntil(() -> countActiveRequests(server) == 0);
      assertThat(
              server.sendRaw(
                  "POST /summarize HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: 99\r\n\r\nIt"))
          .startsWith("HTTP/1.1 408");
      waitUntil(() -> server.post("", "text/plain", TEXT).statusCode() == 200);
    }
  }

  @Test
  void idleConnectionOutlivesTheRequestTimeout() throws IOException, InterruptedException {
    try (TestServer server = new TestServer(0, 1, this::createBlockingBuilder);
        Socket socket = new Socket("127.0.0.1", server.server.getUri().getPort())) {
      Thread.sleep(1500);
      socket.getOutputStream().write("GET /health HTTP/1.0\r\n\r\n".getBytes(UTF_8));
      assertThat(socket.getInputStream()).asString(UTF_8).contains("200 OK");
    }
  }

  @Test
  void portInUseIsAUsageError() {
    try (TestServer server = new TestServer()) {
      int port = server.server.getUri().getPort();
      ServerSettings settings =
          new ServerSettings("127.0.0.1", port, List.of(), 1, 0, 1, Duration.ofSeconds(1));
      assertThatThrownBy(
              () -> SensumServer.start(settings, () -> Summarizer.builder().method(Method.LEAD)))
          .isInstanceOf(SensumException.class)
          .hasMessageContaining("--port " + port);
    }
  }

  /** The first builder is for start-up. The second is for the HTML format, on a worker thread. */
  private Summarizer.Builder createBlockingBuilder() {
    if (builderCount.incrementAndGet() > 1) {
      workerRelease.join();
    }
    return Summarizer.builder().method(Method.LEAD);
  }

  private static CompletableFuture<HttpResponse<String>> postAsync(TestServer server) {
    return CompletableFuture.supplyAsync(
        () -> server.post("format=html", "text/plain", TEXT), Thread::startVirtualThread);
  }

  private static int countActiveRequests(TestServer server) {
    return parseJson(server.send(server.createRequest("/health"))).path("activeRequests").asInt();
  }

  private static void waitUntil(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(20);
    }
  }
}
