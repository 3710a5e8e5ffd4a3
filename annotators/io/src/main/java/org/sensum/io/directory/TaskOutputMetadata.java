package org.sensum.io.directory;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is retained of a task after its output is written: enough to identify its files, to list it
 * in an index and to repeat its notices on resume.
 *
 * @param id the task ID, from which file names are derived
 * @param origin identifies the input across runs; empty in a version 1 manifest
 * @param cacheKey a digest of the task and the options; empty if the output is never reused
 * @param title the title of the task's only document, or else its ID, on one line
 * @param excerpt the start of the summary
 * @param notices the notices of the result
 * @param error the cause of the failure; null if the task succeeded
 */
public record TaskOutputMetadata(
    String id,
    String origin,
    String cacheKey,
    String title,
    String excerpt,
    List<String> notices,
    @Nullable String error) {

  /**
   * Creates the metadata of an output that has no summary.
   *
   * @param id the task ID
   * @param origin identifies the input across runs
   * @param cacheKey a digest of the task and the options, or empty
   * @return metadata without title, excerpt or notices
   */
  public static TaskOutputMetadata of(String id, String origin, String cacheKey) {
    return new TaskOutputMetadata(id, origin, cacheKey, "", "", List.of(), null);
  }

  /**
   * Removes the fields that only an index displays, so that a manifest holds no needless text.
   *
   * @return a copy with an empty title and excerpt
   */
  public TaskOutputMetadata withoutIndexFields() {
    return new TaskOutputMetadata(id, origin, cacheKey, "", "", notices, error);
  }
}
