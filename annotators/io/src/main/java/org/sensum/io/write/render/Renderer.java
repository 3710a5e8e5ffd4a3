package org.sensum.io.write.render;

import java.util.List;
import org.apache.uima.jcas.JCas;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Result;
import org.sensum.io.directory.ManifestEntry;
import org.sensum.io.directory.TaskOutputMetadata;

/**
 * Renders outcomes in one output format. A document consists of a header, one body per task and a
 * footer. Implementations must be thread-safe.
 */
public interface Renderer {
  /**
   * Renders a summary.
   *
   * @param result the summary
   * @param jcas the CAS that it was read from
   * @return the body
   */
  String renderBody(Result result, JCas jcas);

  /**
   * Renders a failure.
   *
   * @param failure the failure
   * @return the body; empty if the format omits failures
   */
  String renderBody(Failure failure);

  /**
   * Renders the start of a document.
   *
   * @param first the first task
   * @param hasMultipleTasks whether more tasks follow
   * @return the header
   */
  default String renderHeader(TaskOutputMetadata first, boolean hasMultipleTasks) {
    return "";
  }

  /**
   * Renders the text before each body in a document with multiple tasks.
   *
   * @param metadata the task that follows
   * @param number its position, from 1
   * @return the separator
   */
  default String renderSeparator(TaskOutputMetadata metadata, int number) {
    return "";
  }

  /**
   * Renders the end of a document.
   *
   * @param tasks the document's tasks if the format {@link #hasIndex}
   * @return the footer
   */
  default String renderFooter(List<TaskOutputMetadata> tasks) {
    return "";
  }

  /**
   * Renders the index of an output directory, if the format {@link #hasIndex}.
   *
   * @param files the pages to link; not empty
   * @return the index page
   */
  default String renderIndex(List<ManifestEntry> files) {
    throw new UnsupportedOperationException();
  }

  /**
   * Renders the text before the body of a file in an output directory, if the format {@link
   * #hasIndex}.
   *
   * @param indexFileName the name of the index in that directory
   * @return a link to the index
   */
  default String renderIndexLink(String indexFileName) {
    throw new UnsupportedOperationException();
  }

  /** {@return whether a body is independent of the task count, and so is never buffered} */
  default boolean isLineOriented() {
    return false;
  }

  /** {@return whether the format displays the annotations of sentences outside the summary} */
  default boolean showsEverySentence() {
    return false;
  }

  /** {@return whether the format lists its tasks in an index} */
  default boolean hasIndex() {
    return false;
  }
}
