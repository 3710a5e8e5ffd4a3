package org.sensum.server;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.net.HostAndPort;
import java.net.URI;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.sensum.core.SensumException;
import org.sensum.runner.Summarizer;

/** A running HTTP server, on Jetty. Its interface is described by {@code openapi.json}. */
public final class SensumServer implements AutoCloseable {
  static final String SHUTDOWN_MESSAGE = "the server is shutting down";

  private static final int ACCEPT_QUEUE_SIZE = 1024;
  private static final int MAX_HEADER_BYTES = 32 << 10;

  /** Added to the timeout, so that a connection is not closed just as its 503 is sent. */
  private static final int KEEP_ALIVE_SECONDS = 60;

  /** The time to send a response after the deadline of its request. */
  private static final int SHUTDOWN_GRACE_SECONDS = 5;

  private final ServerSettings settings;
  private final SummaryService service;
  private final WorkQueue queue;
  private final Server jetty;
  private final ServerConnector connector;
  private final GracefulHandler gracefulHandler;

  private SensumServer(ServerSettings settings, SummaryService service) {
    this.settings = settings;
    this.service = service;
    queue = new WorkQueue(settings);
    // Handlers block on virtual threads, so that waiting requests cannot starve the health check.
    QueuedThreadPool threads = new QueuedThreadPool();
    threads.setVirtualThreadsExecutor(Executors.newVirtualThreadPerTaskExecutor());
    threads.setReservedThreads(0);
    jetty = new Server(threads);
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    http.setRequestHeaderSize(MAX_HEADER_BYTES);
    connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
    connector.setHost(settings.host());
    connector.setPort(settings.port());
    connector.setAcceptQueueSize(ACCEPT_QUEUE_SIZE);
    connector.setIdleTimeout(settings.timeout().plusSeconds(KEEP_ALIVE_SECONDS).toMillis());
    jetty.addConnector(connector);
    gracefulHandler = new GracefulHandler(new Router(settings, queue, service));
    jetty.setHandler(gracefulHandler);
    jetty.setErrorHandler(SensumServer::sendProtocolError);
  }

  /**
   * Loads the models, and starts to accept requests.
   *
   * @param settings the address and the limits
   * @param builderFactory creates a builder with the defaults for requests, on each call
   * @return the server, which the caller closes
   * @throws SensumException if a model is unreadable or the address cannot be bound
   */
  public static SensumServer start(
      ServerSettings settings, Supplier<Summarizer.Builder> builderFactory) {
    SensumServer server = new SensumServer(settings, new SummaryService(builderFactory));
    try {
      server.jetty.start();
    } catch (Exception e) {
      server.close();
      throw new SensumException(
          "cannot listen on --host %s --port %d: %s"
              .formatted(settings.host(), settings.port(), SensumException.findMessage(e)),
          e);
    }
    return server;
  }

  /** {@return the URL of the root page, with the port that was bound} */
  public URI getUri() {
    return URI.create(
        "http://" + HostAndPort.fromParts(settings.host(), connector.getLocalPort()) + "/");
  }

  /** Refuses new requests with status 503, finishes the accepted ones, and then stops. */
  @Override
  public void close() {
    gracefulHandler
        .shutdown()
        .completeOnTimeout(null, settings.timeout().toSeconds() + SHUTDOWN_GRACE_SECONDS, SECONDS)
        .join();
    LifeCycle.stop(jetty);
    queue.close();
    // A job that timed out may still be using the models.
    if (queue.countActiveRequests() == 0) {
      service.close();
    }
  }

  /** Formats the errors that Jetty itself detects, such as a malformed request line. */
  private static boolean sendProtocolError(Request request, Response response, Callback callback) {
    int status = response.getStatus();
    String message =
        status == HttpStatus.SERVICE_UNAVAILABLE_503
            ? SHUTDOWN_MESSAGE
            : "invalid request: " + request.getAttribute(ErrorHandler.ERROR_MESSAGE);
    Reply.createError(request, status, message).send(response, callback);
    return true;
  }
}
