package org.sensum.cli;

import org.sensum.core.SensumException;
import picocli.CommandLine.Option;

/** The option for the number of worker threads. */
final class ThreadOptions {
  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Process N tasks concurrently. Default: one per processor.")
  private int threadCount = Runtime.getRuntime().availableProcessors();

  int getThreadCount() {
    if (threadCount < 1) {
      throw new SensumException("--threads must be >= 1, got " + threadCount);
    }
    return threadCount;
  }
}
