package org.sensum.server;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeoutException;
import java.util.function.IntConsumer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.sensum.core.Deadline;

/** Reads the body of one request, within the size limit and the deadline. */
final class RequestBody {
  private static final int BUFFER_BYTES = 1 << 14;

  private final Request request;
  private final InputStream in;
  private final ServerSettings settings;
  private final Deadline deadline;
  private final byte[] buffer = new byte[BUFFER_BYTES];
  private boolean isClientSending;

  RequestBody(Request request, ServerSettings settings, Deadline deadline) {
    this.request = request;
    this.settings = settings;
    this.deadline = deadline;
    in = Request.asInputStream(request);
    isClientSending = !request.getHeaders().contains(HttpHeader.EXPECT, "100-continue");
  }

  /** Throws a 413 error if the Content-Length header exceeds the limit. */
  void checkDeclaredSize() {
    checkSize(request.getLength());
  }

  /** Returns the body. {@code reserveBytes} gets the size of each chunk before it is stored. */
  byte[] readAll(IntConsumer reserveBytes) {
    isClientSending = true;
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    try {
      for (int count; !deadline.isExpired() && (count = readChunk()) >= 0; ) {
        checkSize((long) body.size() + count);
        reserveBytes.accept(count);
        body.write(buffer, 0, count);
      }
    } catch (IOException e) {
      isClientSending = false;
      if (e.getCause() instanceof TimeoutException) {
        throw createTimeoutError();
      }
      if (!deadline.isExpired()) {
        throw new HttpError(
            HttpStatus.BAD_REQUEST_400,
            "the request body is incomplete after %d bytes".formatted(body.size()));
      }
    }
    if (deadline.isExpired()) {
      throw createTimeoutError();
    }
    return body.toByteArray();
  }

  /**
   * Discards the unread bytes. A client that sends its whole body before it reads, as Python's
   * does, would otherwise get a connection reset instead of the error response.
   */
  void discardRemainder() {
    try {
      while (isClientSending && !deadline.isExpired()) {
        isClientSending = readChunk() >= 0;
      }
    } catch (IOException e) {
      isClientSending = false;
    }
  }

  /** Shortens the idle timeout during the read, so that a stalled upload ends near the deadline. */
  private int readChunk() throws IOException {
    EndPoint endPoint = request.getConnectionMetaData().getConnection().getEndPoint();
    long keepAliveMillis = endPoint.getIdleTimeout();
    endPoint.setIdleTimeout(settings.timeout().toMillis());
    try {
      return in.read(buffer);
    } finally {
      endPoint.setIdleTimeout(keepAliveMillis);
    }
  }

  private HttpError createTimeoutError() {
    return new HttpError(
        HttpStatus.REQUEST_TIMEOUT_408,
        "the request body did not arrive within %d s (--timeout)"
            .formatted(settings.timeout().toSeconds()));
  }

  private void checkSize(long byteCount) {
    if (byteCount > settings.getMaxBodyBytes()) {
      throw new HttpError(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          "the request body exceeds %d MB (--max-body): got at least %d bytes"
              .formatted(settings.maxBodyMegabytes(), byteCount));
    }
  }
}
