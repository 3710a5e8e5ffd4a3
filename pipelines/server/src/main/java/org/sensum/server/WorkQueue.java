package org.sensum.server;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import org.sensum.core.Deadline;

/**
 * Admission control and the worker threads. It bounds the requests and the bytes of their bodies.
 */
final class WorkQueue implements AutoCloseable {
  /** The bodies in memory may take this fraction of the heap. */
  private static final int HEAP_DIVISOR = 8;

  private final ServerSettings settings;
  private final ExecutorService workers;
  private final Semaphore requestPermits;
  private final AtomicLong bufferedBytes = new AtomicLong();
  private final long maxBufferedBytes;

  WorkQueue(ServerSettings settings) {
    this.settings = settings;
    workers =
        Executors.newFixedThreadPool(
            settings.threadCount(),
            Thread.ofPlatform().name("sensum-worker-", 1).daemon().factory());
    requestPermits = new Semaphore(settings.threadCount() + settings.queueSize());
    maxBufferedBytes =
        Math.max(settings.getMaxBodyBytes(), Runtime.getRuntime().maxMemory() / HEAP_DIVISOR);
  }

  /** Admits a request, or throws a 429 error. The caller closes the result. */
  Admission admitRequest() {
    if (!requestPermits.tryAcquire()) {
      throw new HttpError(
          HttpStatus.TOO_MANY_REQUESTS_429,
          "the queue is full (--threads %d, --queue %d); retry later"
              .formatted(settings.threadCount(), settings.queueSize()));
    }
    return new Admission();
  }

  /** Returns the number of requests that are being uploaded, queued or processed. */
  int countActiveRequests() {
    return settings.threadCount() + settings.queueSize() - requestPermits.availablePermits();
  }

  @Override
  public void close() {
    workers.shutdown();
  }

  /** The resources that one request holds. */
  final class Admission implements AutoCloseable {
    private @Nullable CompletableFuture<Reply> job;
    private long reservedBytes;

    /** Accounts for more bytes of the body, or throws a 429 error. */
    void reserveBytes(int byteCount) {
      reservedBytes += byteCount;
      if (bufferedBytes.addAndGet(byteCount) > maxBufferedBytes) {
        throw new HttpError(
            HttpStatus.TOO_MANY_REQUESTS_429,
            "the queued request bodies exceed %d MB; retry later"
                .formatted(maxBufferedBytes >> 20));
      }
    }

    /** Runs {@code work} on a worker thread, and waits for it until {@code deadline}. */
    Reply runJob(Supplier<Reply> work, Deadline deadline)
        throws ExecutionException, InterruptedException {
      job = CompletableFuture.supplyAsync(() -> deadline.run(work), workers);
      try {
        Reply reply = job.get(deadline.getRemainingNanos(), NANOSECONDS);
        // After the deadline, a reply may report cancelled tasks as failures.
        if (!deadline.isExpired()) {
          return reply;
        }
      } catch (ExecutionException e) {
        if (!deadline.isExpired()) {
          throw e;
        }
      } catch (TimeoutException e) {
        throw createTimeoutError();
      }
      throw createTimeoutError();
    }

    /** A job that timed out keeps its resources until it has stopped. */
    @Override
    public void close() {
      if (job != null) {
        var _ = job.whenComplete((_, _) -> releaseResources());
      } else {
        releaseResources();
      }
    }

    private void releaseResources() {
      bufferedBytes.addAndGet(-reservedBytes);
      requestPermits.release();
    }

    private HttpError createTimeoutError() {
      return new HttpError(
          HttpStatus.SERVICE_UNAVAILABLE_503,
          "the request timed out after %d s (--timeout), including its time in the queue"
              .formatted(settings.timeout().toSeconds()));
    }
  }
}
