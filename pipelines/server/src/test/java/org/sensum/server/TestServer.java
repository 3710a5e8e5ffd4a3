package org.sensum.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sensum.runner.Method;
import org.sensum.runner.Summarizer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A server on a free loopback port, with a client that checks each response against the API
 * description.
 */
final class TestServer implements AutoCloseable {
  static final String TEXT =
      "The old bridge closed on Monday after engineers found cracks. A ferry now carries commuters"
          + " across the river. The council will pay for the repairs. Shops near the quay lost trade.";

  /** A part of a form; a file if {@code fileName} is not null. */
  @SuppressWarnings("ArrayRecordComponent") // Parts are never compared.
  record Part(String field, @Nullable String fileName, byte[] content) {
    Part(String field, @Nullable String fileName, String content) {
      this(field, fileName, content.getBytes(UTF_8));
    }
  }

  final SensumServer server;
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  TestServer() {
    this(4, 60, () -> Summarizer.builder().method(Method.LEAD));
  }

  TestServer(int queueSize, int timeoutSeconds, Supplier<Summarizer.Builder> builderFactory) {
    server =
        SensumServer.start(
            new ServerSettings(
                "127.0.0.1",
                0,
                List.of("sensum.test"),
                1,
                queueSize,
                1,
                Duration.ofSeconds(timeoutSeconds)),
            builderFactory);
  }

  static JsonNode parseJson(HttpResponse<String> response) {
    return JsonMapper.shared().readTree(response.body());
  }

  HttpRequest.Builder createRequest(String path) {
    return HttpRequest.newBuilder(server.getUri().resolve(path));
  }

  HttpResponse<String> send(HttpRequest.Builder request) {
    HttpResponse<String> response =
        client.sendAsync(request.build(), BodyHandlers.ofString()).join();
    ApiDescription.assertDocumented(response);
    return response;
  }

  HttpResponse<String> post(String query, String contentType, String body) {
    return post(query, contentType, body.getBytes(UTF_8));
  }

  HttpResponse<String> post(String query, String contentType, byte[] body) {
    return send(
        createRequest("/summarize?" + query)
            .header("Content-Type", contentType)
            .POST(BodyPublishers.ofByteArray(body)));
  }

  HttpResponse<String> postForm(String query, Part... parts) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    for (Part part : parts) {
      String fileName = part.fileName() == null ? "" : "; filename=\"" + part.fileName() + "\"";
      body.writeBytes(
          "--boundary\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n"
              .formatted(part.field(), fileName)
              .getBytes(UTF_8));
      body.writeBytes(part.content());
      body.writeBytes("\r\n".getBytes(UTF_8));
    }
    body.writeBytes("--boundary--\r\n".getBytes(UTF_8));
    return post(query, "multipart/form-data; boundary=boundary", body.toByteArray());
  }

  /** Sends bytes that HttpClient would refuse to send, and returns the whole response. */
  String sendRaw(String request) throws IOException {
    try (Socket socket = new Socket(server.getUri().getHost(), server.getUri().getPort())) {
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @Override
  public void close() {
    server.close();
    client.close();
  }
}
