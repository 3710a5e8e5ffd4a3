package org.sensum.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import java.nio.ByteBuffer;
import java.util.Map;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.sensum.core.text.Whitespace;
import org.sensum.io.write.JsonLine;

/** A complete response, with its body in memory. */
record Reply(int status, String contentType, String body, Map<String, String> headers) {
  static final String JSON = "application/json";
  static final String HTML = "text/html;charset=utf-8";
  static final String PLAIN_TEXT = "text/plain;charset=utf-8";

  /** The inline code of a report is restricted further by the report's own policy. */
  private static final Map<String, String> SECURITY_HEADERS =
      Map.of(
          "Cache-Control", "no-store",
          "Content-Security-Policy", "frame-ancestors 'self'",
          "Referrer-Policy", "same-origin",
          "X-Content-Type-Options", "nosniff");

  static Reply of(int status, String contentType, String body) {
    return new Reply(status, contentType, body, Map.of());
  }

  /** Creates an error in JSON or, for a browser's navigation, in plain text. */
  static Reply createError(Request request, int status, String message) {
    String line = Whitespace.normalizeWhitespace(message);
    Reply reply =
        String.valueOf(request.getHeaders().get(HttpHeader.ACCEPT))
                .startsWith("text/html,application/xhtml")
            ? of(status, PLAIN_TEXT, line + "\n")
            : of(status, JSON, JsonLine.of(json -> json.writeStringProperty("error", line)) + "\n");
    return status == HttpStatus.TOO_MANY_REQUESTS_429
        ? reply.withHeader("Retry-After", "1")
        : reply;
  }

  Reply withHeader(String name, String value) {
    return new Reply(
        status,
        contentType,
        body,
        ImmutableMap.<String, String>builder().putAll(headers).put(name, value).buildOrThrow());
  }

  void send(Response response, Callback callback) {
    response.setStatus(status);
    HttpFields.Mutable fields = response.getHeaders();
    fields.put(HttpHeader.CONTENT_TYPE, contentType);
    SECURITY_HEADERS.forEach(fields::put);
    headers.forEach(fields::put);
    response.write(true, ByteBuffer.wrap(body.getBytes(UTF_8)), callback);
  }
}
