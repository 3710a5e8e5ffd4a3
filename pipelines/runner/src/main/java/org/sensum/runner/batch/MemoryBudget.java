package org.sensum.runner.batch;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineManagement;
import org.sensum.core.SensumException;
import org.sensum.core.task.Task;
import org.sensum.core.text.Whitespace;
import org.sensum.core.text.WordBoundaries;

/**
 * Admission control for the Java heap. A task that slightly exceeds the heap does not throw {@link
 * OutOfMemoryError}, but stalls every thread in garbage collection. So its peak memory is estimated
 * first: it is refused if it cannot fit, and waits if it cannot fit beside the running tasks.
 */
public final class MemoryBudget {
  private static final long MEGABYTE = 1 << 20;
  private static final int BYTES_PER_CHARACTER = 10;

  /** Seen text is indexed, but not annotated. This is the peak while the index is built. */
  private static final int BYTES_PER_SEEN_CHARACTER = 50;

  private static final int TOTAL_PERMITS = 1000;

  /** Static, because all pipelines of a JVM share the heap. A permit is 0.1% of it. */
  private static final Semaphore HEAP_PERMITS = new Semaphore(TOTAL_PERMITS, true);

  /** Bound while a task holds permits: a nested call that waited for more could deadlock. */
  private static final ScopedValue<Boolean> IS_ADMITTED = ScopedValue.newInstance();

  private final long maxHeapBytes;
  private final long modelBytes;
  private final int bytesPerToken;

  MemoryBudget(long maxHeapBytes, long modelBytes, int bytesPerToken) {
    this.maxHeapBytes = maxHeapBytes;
    this.modelBytes = modelBytes;
    this.bytesPerToken = bytesPerToken;
  }

  /**
   * Chooses the cost model for a pipeline. The coefficients are the peak live heap on English
   * Wikipedia text, sampled after full collections, plus about 10%.
   *
   * @param engine the pipeline's engine
   * @return the budget for its tasks
   */
  public static MemoryBudget of(AnalysisEngine engine) {
    long maxHeapBytes = Runtime.getRuntime().maxMemory();
    if (!hasComponent(engine.getManagementInterface(), "Tagger")) {
      return new MemoryBudget(maxHeapBytes, 45 * MEGABYTE, 240);
    }
    return Boolean.TRUE.equals(engine.getConfigParameterValue("finalistsOnly"))
        ? new MemoryBudget(maxHeapBytes, 150 * MEGABYTE, 470)
        : new MemoryBudget(maxHeapBytes, 200 * MEGABYTE, 620);
  }

  /**
   * Processes a task as soon as the heap has room for it.
   *
   * @param <R> the type of the result
   * @param task the task
   * @param work processes {@code task}
   * @return the result of {@code work}
   * @throws SensumException if {@code task} is too large for the heap
   */
  public <R> R run(Task task, Supplier<R> work) {
    long taskBytes =
        task.documents().stream().mapToLong(document -> estimateBytes(document.text())).sum()
            + BYTES_PER_CHARACTER
                * task.getActiveComments().stream().mapToLong(each -> each.text().length()).sum()
            + BYTES_PER_SEEN_CHARACTER
                * task.background().stream().mapToLong(document -> document.text().length()).sum();
    // A pipeline that started in a small heap can still process short texts.
    long availableBytes = Math.max(maxHeapBytes - modelBytes, maxHeapBytes / 16);
    if (taskBytes > availableBytes) {
      long requiredBytes = modelBytes + taskBytes;
      throw new SensumException(
          "the text is too large for the Java heap: it needs about %d MB, and the heap is %d MB; %s"
              .formatted(
                  requiredBytes / MEGABYTE, maxHeapBytes / MEGABYTE, suggestHeap(requiredBytes)));
    }
    int permits = (int) (TOTAL_PERMITS * taskBytes / availableBytes);
    if (permits == 0 || IS_ADMITTED.isBound()) {
      return work.get();
    }
    HEAP_PERMITS.acquireUninterruptibly(permits);
    try {
      return ScopedValue.where(IS_ADMITTED, true).call(work::get);
    } finally {
      HEAP_PERMITS.release(permits);
    }
  }

  /** {@return the error message for an {@link OutOfMemoryError}} */
  public static String describeOutOfMemory() {
    long maxHeapBytes = Runtime.getRuntime().maxMemory();
    return "out of memory in a Java heap of %d MB; %s, or use fewer --threads"
        .formatted(maxHeapBytes / MEGABYTE, suggestHeap(maxHeapBytes));
  }

  /** Suggests 50% headroom, so that the live data fits in the old generation. */
  private static String suggestHeap(long requiredBytes) {
    return "set SENSUM_OPTS=-Xmx" + Math.ceilDiv(requiredBytes * 3 / 2, 1024 * MEGABYTE) + "g";
  }

  private static boolean hasComponent(AnalysisEngineManagement engine, String keySuffix) {
    return engine.getComponents().entrySet().stream()
        .anyMatch(
            each -> each.getKey().endsWith(keySuffix) || hasComponent(each.getValue(), keySuffix));
  }

  /** A token is a run of letters and digits, a run of one symbol, or an ideograph. */
  private long estimateBytes(String text) {
    long tokenCount = 0;
    char previous = ' ';
    boolean followsWordPart = false;
    boolean isAscii = true;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean isWordPart = isWordPart(c);
      if (!(isWordPart && followsWordPart) && c != previous && !Whitespace.isSpace(c)) {
        tokenCount++;
      }
      previous = c;
      followsWordPart = isWordPart;
      isAscii &= c < 0x80;
    }
    if (!isAscii) {
      // A run of Thai letters or of kana contains several words.
      tokenCount = Math.max(tokenCount, Whitespace.countWords(text));
    }
    return tokenCount * bytesPerToken + (long) text.length() * BYTES_PER_CHARACTER;
  }

  private static boolean isWordPart(char c) {
    if (c < 0x7f) {
      return c == '_' || WordBoundaries.isAsciiLetterOrDigit(c);
    }
    return Character.isUnicodeIdentifierPart(c)
        && !Character.isIdeographic(c)
        && !Whitespace.isSpace(c);
  }
}
