package org.sensum.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;

/**
 * A progress bar on standard error, if that is a terminal. Work that ends within {@link
 * #INITIAL_DELAY} shows no bar and loads no library. Thread-safe.
 */
final class Progress implements AutoCloseable {
  /** The total if it is not known. */
  static final long UNKNOWN_TOTAL = -1;

  private static final Duration INITIAL_DELAY = Duration.ofSeconds(2);
  private static final int REDRAW_MILLIS = 200;
  private static final int COLUMN_COUNT = 78;

  private final PrintWriter err;
  private final AtomicLong completedSteps = new AtomicLong();
  private volatile long totalSteps = UNKNOWN_TOTAL;
  private volatile boolean closed;
  private boolean isVisible;

  private Progress(PrintWriter err) {
    this.err = err;
  }

  /** Starts work whose total is unknown, or is set later by {@link #update}. */
  static Progress start(PrintWriter err, String label) {
    return start(err, label, () -> UNKNOWN_TOTAL);
  }

  /** Starts work. {@code countSteps} is called on another thread, and only if a bar is shown. */
  static Progress start(PrintWriter err, String label, LongSupplier countSteps) {
    Progress progress = new Progress(err);
    // The work itself encounters and reports any error of countSteps.
    Thread.ofPlatform()
        .daemon()
        .uncaughtExceptionHandler((_, _) -> {})
        .start(() -> progress.showBar(label, countSteps));
    return progress;
  }

  void completeStep() {
    completedSteps.incrementAndGet();
  }

  void update(long completed, long total) {
    completedSteps.set(completed);
    totalSteps = total;
  }

  /** Erases the bar, and keeps it hidden while {@code action} prints to either stream. */
  synchronized void runWithBarHidden(Runnable action) {
    if (isVisible) {
      err.append("\r\033[K").flush();
      isVisible = false;
    }
    action.run();
  }

  /** Prints {@code message} above the bar. */
  void printMessage(String message) {
    runWithBarHidden(() -> Main.printMessage(err, message));
  }

  @Override
  public void close() {
    runWithBarHidden(() -> closed = true);
  }

  private void showBar(String label, LongSupplier countSteps) {
    try {
      Thread.sleep(INITIAL_DELAY);
      // System.console() does not tell whether standard error is a terminal.
      if (closed
          || "dumb".equals(System.getenv("TERM"))
          || !new ExecTerminalProvider().isSystemStream(SystemStream.Error)) {
        return;
      }
      try (ProgressBar bar =
          new ProgressBarBuilder()
              .setTaskName(label)
              .setInitialMax(UNKNOWN_TOTAL)
              .startsFrom(0, INITIAL_DELAY)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(REDRAW_MILLIS)
              .continuousUpdate()
              .setConsumer(new DelegatingProgressBarConsumer(this::drawLine, COLUMN_COUNT))
              .build()) {
        long countedSteps = countSteps.getAsLong();
        while (!closed) {
          bar.maxHint(Math.max(countedSteps, totalSteps)).stepTo(completedSteps.get());
          Thread.sleep(REDRAW_MILLIS);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Disables line wrapping, so that a narrow terminal truncates the bar and does not scroll. */
  private synchronized void drawLine(String line) {
    if (!closed && !line.isBlank()) {
      err.append("\r\033[?7l" + line + "\033[K\033[?7h").flush();
      isVisible = true;
    }
  }
}
