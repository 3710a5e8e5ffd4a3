package org.sensum.io.bookmarks.fetch;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.apache.hc.client5.http.utils.DateUtils;

/** The earliest time of the next request to one host. Callers synchronize on the instance. */
final class HostThrottle {
  private static final Duration MAX_RETRY_WAIT = Duration.ofSeconds(60);

  private final Duration delay;
  private Instant nextRequestTime = Instant.EPOCH;
  private Instant retryTime = Instant.EPOCH;

  HostThrottle(Duration delay) {
    this.delay = delay;
  }

  /** Sleeps until a request is allowed, or fails at once if Retry-After is too far ahead. */
  void awaitNextRequest() throws IOException, InterruptedException {
    if (retryTime.isAfter(Instant.now().plus(MAX_RETRY_WAIT))) {
      throw new IOException("rate-limited (Retry-After): run again after " + retryTime);
    }
    Thread.sleep(Instant.now().until(retryTime));
    Thread.sleep(Instant.now().until(nextRequestTime));
  }

  void recordRequest() {
    nextRequestTime = Instant.now().plus(delay);
  }

  /**
   * Applies a Retry-After header, in seconds or as an HTTP date; returns false if it is invalid.
   */
  boolean applyRetryAfter(String value) {
    Instant time =
        value.matches("\\d{1,12}")
            ? Instant.now().plusSeconds(Long.parseLong(value))
            : DateUtils.parseStandardDate(value);
    retryTime = time == null ? retryTime : time;
    return time != null;
  }
}
