package org.sensum.io.read;

import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How inputs become tasks.
 *
 * @param query the topic statement of every task; null leaves each task its own
 * @param together whether all inputs are merged into one task
 * @param seen files and directories that are added to the background of every task
 * @param language an ISO 639 code for every task; null to detect it
 * @param encoding the encoding of text without a byte-order mark; null to detect it
 * @param textColumn the name of the column of a CSV file that has the text; null to detect it
 * @param threads the number of threads that parse the files of one task
 */
public record ReadOptions(
    @Nullable String query,
    boolean together,
    List<String> seen,
    @Nullable String language,
    @Nullable Charset encoding,
    @Nullable String textColumn,
    int threads) {
  /** One task for each input, with its own query and a detected language. */
  public static final ReadOptions DEFAULT = new ReadOptions(null, false, List.of(), null);

  /** Copies {@code seen}. */
  public ReadOptions {
    seen = List.copyOf(seen);
  }

  /**
   * Creates options that detect encodings and text columns, and use one thread for each processor.
   *
   * @param query the topic statement of every task; null leaves each task its own
   * @param together whether all inputs are merged into one task
   * @param seen files and directories that are added to the background of every task
   * @param language an ISO 639 code for every task; null to detect it
   */
  public ReadOptions(
      @Nullable String query, boolean together, List<String> seen, @Nullable String language) {
    this(query, together, seen, language, null, null, Runtime.getRuntime().availableProcessors());
  }

  /**
   * Replaces the encoding.
   *
   * @param name the charset name of text without a byte-order mark; null to detect it
   * @return a modified copy of these options
   * @throws org.sensum.core.SensumException if there is no such charset
   */
  public ReadOptions withEncoding(@Nullable String name) {
    return new ReadOptions(
        query, together, seen, language, TextDecoder.findCharset(name), textColumn, threads);
  }

  /**
   * Replaces the text column.
   *
   * @param name the name of the column of a CSV file that has the text; null to detect it
   * @return a modified copy of these options
   */
  public ReadOptions withTextColumn(@Nullable String name) {
    return new ReadOptions(query, together, seen, language, encoding, name, threads);
  }
}
