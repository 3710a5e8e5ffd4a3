package org.sensum.server;

import java.time.Duration;
import java.util.List;
import org.sensum.core.SensumException;

/**
 * The address and the limits of a server.
 *
 * @param host the name or IP address to bind to
 * @param port the TCP port; 0 for any free port
 * @param allowedHosts further values of the Host header to accept, without a port
 * @param threadCount the number of requests that are processed concurrently
 * @param queueSize the number of further requests that may wait
 * @param maxBodyMegabytes the maximum size of a request body, in units of 2^20 bytes
 * @param timeout the maximum time from the arrival of a request to its response
 */
public record ServerSettings(
    String host,
    int port,
    List<String> allowedHosts,
    int threadCount,
    int queueSize,
    int maxBodyMegabytes,
    Duration timeout) {
  /** Rejects a value that is out of range with a {@link SensumException}. */
  public ServerSettings {
    allowedHosts = List.copyOf(allowedHosts);
    if (host.isBlank()) {
      throw new SensumException("--host must not be blank, got '" + host + "'");
    }
    checkRange("--port", port, 0, 65_535);
    checkRange("--threads", threadCount, 1, 10_000);
    checkRange("--queue", queueSize, 0, 100_000);
    checkRange("--max-body", maxBodyMegabytes, 1, 1024);
    checkRange("--timeout", timeout.toSeconds(), 1, 86_400);
  }

  long getMaxBodyBytes() {
    return (long) maxBodyMegabytes << 20;
  }

  private static void checkRange(String option, long value, int min, int max) {
    if (value < min || value > max) {
      throw new SensumException(
          "%s must be in [%d, %d], got %d".formatted(option, min, max, value));
    }
  }
}
