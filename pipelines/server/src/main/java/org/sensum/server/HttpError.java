package org.sensum.server;

/** Ends a request with an error status. The message is sent to the client. */
final class HttpError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  HttpError(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  int getStatus() {
    return status;
  }
}
