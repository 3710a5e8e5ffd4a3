package org.sensum.io.read;

import java.io.IOException;
import java.util.stream.Stream;

/**
 * Parses one input format. An implementation is annotated with {@link InputFormat}, has a public
 * no-argument constructor, and is listed in {@code
 * META-INF/services/org.sensum.io.read.DocumentParser}. It is instantiated once for each file of
 * its format, so its static initializer does not run for other files.
 *
 * <p>The caller decompresses the file, turns exceptions into failures, enforces the task limits,
 * sets origins, detects the language and converts document dates to ISO 8601.
 */
@FunctionalInterface
public interface DocumentParser {
  /**
   * Splits a file into tasks. This method and the stream run on one thread, so expensive work
   * belongs in {@link PendingInput#read}, which runs on a worker thread. A format with one task per
   * file returns {@link InputSource#deferBytes} or {@link InputSource#deferText}.
   *
   * @param source the open file, which the caller closes after consuming the stream
   * @return the tasks in file order. The ID of a whole file is {@code source.id()}, and that of an
   *     unnamed record is {@code source.id() + ":" + lineNumber}
   * @throws IOException if the file cannot be read
   */
  Stream<PendingInput> parse(InputSource source) throws IOException;
}
