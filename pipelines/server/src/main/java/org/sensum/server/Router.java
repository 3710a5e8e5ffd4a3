package org.sensum.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.sensum.core.Deadline;
import org.sensum.core.SensumException;
import org.sensum.io.write.JsonLine;
import org.sensum.runner.batch.MemoryBudget;

/** Dispatches each request by its path, and converts exceptions to error responses. */
final class Router extends Handler.Abstract {
  private final Map<String, Reply> resources =
      Map.of(
          "/", loadResource("index.html", Reply.HTML),
          "/page.css", loadResource("page.css", "text/css;charset=utf-8"),
          "/page.js", loadResource("page.js", "text/javascript;charset=utf-8"),
          "/openapi.json", loadResource("openapi.json", Reply.JSON));

  private final ServerSettings settings;
  private final AccessPolicy accessPolicy;
  private final WorkQueue queue;
  private final SummaryService service;

  Router(ServerSettings settings, WorkQueue queue, SummaryService service) {
    this.settings = settings;
    this.accessPolicy = new AccessPolicy(settings);
    this.queue = queue;
    this.service = service;
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    // Only an idle timeout during a read or a write fails the request.
    request.addIdleTimeoutListener(_ -> false);
    Deadline deadline = Deadline.after(settings.timeout());
    RequestBody body = new RequestBody(request, settings, deadline);
    Reply reply;
    try {
      accessPolicy.checkHeaders(request);
      reply = dispatchRequest(request, body, deadline);
    } catch (ExecutionException e) {
      reply = describeError(request, Objects.requireNonNullElse(e.getCause(), e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      reply =
          Reply.createError(
              request, HttpStatus.SERVICE_UNAVAILABLE_503, SensumServer.SHUTDOWN_MESSAGE);
    } catch (RuntimeException | OutOfMemoryError e) {
      reply = describeError(request, e);
    }
    body.discardRemainder();
    if (!request.consumeAvailable()) {
      // Jetty closes a connection with an unread body, so the client must not reuse it.
      reply = reply.withHeader("Connection", "close");
    }
    reply.send(response, callback);
    return true;
  }

  private Reply dispatchRequest(Request request, RequestBody body, Deadline deadline)
      throws ExecutionException, InterruptedException {
    String path = Request.getPathInContext(request);
    if (path.equals("/summarize")) {
      return request.getMethod().equals("POST")
          ? summarize(request, body, deadline)
          : rejectMethod(request, "POST");
    }
    Reply reply = path.equals("/health") ? describeHealth() : resources.get(path);
    if (reply == null) {
      throw new HttpError(
          HttpStatus.NOT_FOUND_404, "unknown path '%s'; see /openapi.json".formatted(path));
    }
    return request.getMethod().matches("GET|HEAD") ? reply : rejectMethod(request, "GET, HEAD");
  }

  private Reply summarize(Request request, RequestBody body, Deadline deadline)
      throws ExecutionException, InterruptedException {
    RequestParameters parameters = new RequestParameters();
    Request.extractQueryParameters(request)
        .forEach(field ->
            field.getValues().forEach(value -> parameters.addValue(field.getName(), value)));
    String contentType =
        Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.CONTENT_TYPE), "");
    body.checkDeclaredSize();
    try (WorkQueue.Admission admission = queue.admitRequest()) {
      byte[] bytes = body.readAll(admission::reserveBytes);
      return admission.runJob(
          () -> service.summarize(new SummarizeRequest(parameters, contentType, bytes)), deadline);
    }
  }

  private Reply describeHealth() {
    return Reply.of(
        HttpStatus.OK_200,
        Reply.JSON,
        JsonLine.of(json -> {
          json.writeStringProperty("status", "ok");
          json.writeNumberProperty("activeRequests", queue.countActiveRequests());
        })
            + "\n");
  }

  private static Reply rejectMethod(Request request, String allowedMethods) {
    return Reply.createError(
            request,
            HttpStatus.METHOD_NOT_ALLOWED_405,
            "the HTTP method must be %s, got %s".formatted(allowedMethods, request.getMethod()))
        .withHeader("Allow", allowedMethods);
  }

  private static Reply describeError(Request request, Throwable error) {
    String message = SensumException.findMessage(error);
    return switch (error) {
      case HttpError http -> Reply.createError(request, http.getStatus(), message);
      case HttpException http ->
          Reply.createError(request, http.getCode(), "invalid request: " + message);
      case SensumException _ -> Reply.createError(request, HttpStatus.BAD_REQUEST_400, message);
      case OutOfMemoryError _ ->
          Reply.createError(
              request, HttpStatus.SERVICE_UNAVAILABLE_503, MemoryBudget.describeOutOfMemory());
      default ->
          Reply.createError(
              request, HttpStatus.INTERNAL_SERVER_ERROR_500, "internal error: " + error);
    };
  }

  private static Reply loadResource(String name, String contentType) {
    try {
      return Reply.of(
          HttpStatus.OK_200,
          contentType,
          Resources.toString(Resources.getResource(Router.class, name), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
