package org.sensum.io.write;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.Failure;
import org.sensum.io.directory.OutputException;
import org.sensum.io.directory.TaskOutputMetadata;
import org.sensum.io.write.render.Renderer;

/** Writes all summaries to a stream as one document. */
public final class SummaryStreamSink implements OutputSink {
  private record Section(TaskOutputMetadata metadata, String body) {}

  private final Renderer renderer;
  private final Writer out;
  private final List<TaskOutputMetadata> indexedTasks = new ArrayList<>();
  private int sectionCount;
  private boolean isHeaderWritten;

  /** The first section, until it is known whether more follow. */
  private @Nullable Section bufferedSection;

  /**
   * Creates the sink.
   *
   * @param format the output format
   * @param out the target, which is flushed after each task and never closed
   */
  public SummaryStreamSink(Format format, Writer out) {
    this.renderer = format.createRenderer();
    this.out = out;
  }

  @Override
  public Runnable stage(AnnotatedTask task) {
    Section section =
        new Section(task.metadata(), renderer.renderBody(task.requireResult(), task.jcas()));
    return () -> commit(section);
  }

  @Override
  public Runnable stage(Failure failure) {
    return () -> commit(new Section(AnnotatedTask.identify(failure), renderer.renderBody(failure)));
  }

  @Override
  public void finish() {
    flushBufferedSection(false);
    if (isHeaderWritten) {
      print(renderer.renderFooter(indexedTasks));
    }
  }

  private void commit(Section section) {
    if (!isHeaderWritten && bufferedSection == null && !renderer.isLineOriented()) {
      bufferedSection = section;
    } else {
      flushBufferedSection(true);
      writeSection(section, true);
    }
  }

  private void flushBufferedSection(boolean hasMultipleTasks) {
    if (bufferedSection != null) {
      writeSection(bufferedSection, hasMultipleTasks);
      bufferedSection = null;
    }
  }

  private void writeSection(Section section, boolean hasMultipleTasks) {
    TaskOutputMetadata metadata = section.metadata();
    if (!isHeaderWritten) {
      print(renderer.renderHeader(metadata, hasMultipleTasks));
      isHeaderWritten = true;
    }
    if (metadata.error() != null && section.body().isEmpty()) {
      return;
    }
    print(
        (hasMultipleTasks ? renderer.renderSeparator(metadata, ++sectionCount) : "")
            + section.body());
    if (renderer.hasIndex()) {
      indexedTasks.add(metadata);
    }
  }

  private void print(String text) {
    try {
      out.write(text);
      out.flush();
    } catch (IOException e) {
      throw new OutputException("standard output", e);
    }
  }
}
