package org.sensum.core;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Maps a stream on multiple threads with bounded read-ahead, preserving its order. */
public final class OrderedParallelExecutor {
  /** Large enough that one slow item rarely leaves the other threads idle. */
  private static final int READ_AHEAD_PER_THREAD = 8;

  private OrderedParallelExecutor() {}

  /**
   * Maps each item. The first exception stops the run and is rethrown unwrapped.
   *
   * @param <T> the type of the items
   * @param <R> the type of the results
   * @param items read on one thread, which is not the calling thread if {@code threadCount} is
   *     above 1
   * @param threadCount the number of worker threads; at least 1
   * @param mapper called on the worker threads
   * @param consumer receives each result in order as soon as it is ready, on the calling thread
   */
  public static <T, R> void run(
      Stream<T> items, int threadCount, Function<T, R> mapper, Consumer<R> consumer) {
    if (threadCount < 1) {
      throw new SensumException("threadCount must be >= 1, got " + threadCount);
    }
    if (threadCount == 1) {
      items.forEachOrdered(item -> {
        Deadline.checkCurrent();
        consumer.accept(mapper.apply(item));
      });
      return;
    }
    ExecutorService pool =
        Executors.newFixedThreadPool(threadCount, OrderedParallelExecutor::createDaemonThread);
    BlockingQueue<Optional<CompletableFuture<R>>> pending =
        new LinkedBlockingQueue<>(
            Math.clamp((long) READ_AHEAD_PER_THREAD * threadCount, 1, Integer.MAX_VALUE));
    // Reading can block, as on a pipe, and must not delay the results of earlier items.
    Thread reader =
        createDaemonThread(() ->
            submitItems(
                items,
                item -> CompletableFuture.supplyAsync(() -> mapper.apply(item), pool),
                pending));
    reader.start();
    try {
      for (var next = pending.take(); next.isPresent(); next = pending.take()) {
        consumer.accept(awaitResult(next.get()));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SensumException("interrupted while waiting for input", e);
    } finally {
      reader.interrupt();
      pool.shutdownNow();
    }
  }

  /** Enqueues the result of each item, then the stream's exception or an empty end marker. */
  private static <T, R> void submitItems(
      Stream<T> items,
      Function<T, CompletableFuture<R>> submit,
      BlockingQueue<Optional<CompletableFuture<R>>> pending) {
    try {
      // Not items.iterator(), which buffers each inner stream of a flatMap completely.
      items.forEachOrdered(item -> {
        if (!enqueue(pending, Optional.of(submit.apply(item)))) {
          throw new CancellationException();
        }
      });
      enqueue(pending, Optional.empty());
    } catch (RuntimeException | Error e) {
      enqueue(pending, Optional.of(CompletableFuture.failedFuture(e)));
    }
  }

  /** Returns false if the thread is interrupted, which means that the consumer has stopped. */
  private static <E> boolean enqueue(BlockingQueue<E> queue, E element) {
    try {
      queue.put(element);
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Waits for {@code result}, and rethrows its exception unwrapped. */
  private static <R> R awaitResult(CompletableFuture<R> result) {
    try {
      return result.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException exception ? exception : e;
    }
  }

  private static Thread createDaemonThread(Runnable work) {
    return Thread.ofPlatform().name("sensum-worker").daemon().unstarted(work);
  }
}
