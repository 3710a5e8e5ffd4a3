package org.sensum.io.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.sensum.core.task.Failure;
import org.sensum.io.directory.ManifestEntry;
import org.sensum.io.directory.OutputDirectory;
import org.sensum.io.directory.TaskOutputMetadata;
import org.sensum.io.write.render.Renderer;

/** Writes each summary to its own file, and an index of all runs if the format has one. */
public final class SummaryDirectorySink extends DirectorySink {
  private static final TaskOutputMetadata INDEX =
      TaskOutputMetadata.of("index", OutputDirectory.SHARED_ORIGIN, "");

  private final Renderer renderer;

  /**
   * Opens the directory.
   *
   * @param format the output format
   * @param directory the output directory
   * @param notices receives messages for the user
   */
  public SummaryDirectorySink(Format format, Path directory, Consumer<String> notices) {
    super(directory, format.getFileSuffix(), notices);
    renderer = format.createRenderer();
  }

  @Override
  public Runnable stage(AnnotatedTask task) {
    return stageDocument(renderer.renderBody(task.requireResult(), task.jcas()), task.metadata());
  }

  @Override
  public Runnable stage(Failure failure) {
    TaskOutputMetadata metadata = AnnotatedTask.identify(failure);
    String body = renderer.renderBody(failure);
    return keepPreviousOutput(metadata, body.isEmpty() ? () -> {} : stageDocument(body, metadata));
  }

  @Override
  public void finish() {
    List<ManifestEntry> pages = renderer.hasIndex() ? directory.listEntries(suffix) : List.of();
    if (!pages.isEmpty()) {
      String index = renderer.renderIndex(pages);
      directory.stage(out -> out.write(index.getBytes(UTF_8)), INDEX, ".html").run();
    }
    super.finish();
  }

  private Runnable stageDocument(String body, TaskOutputMetadata metadata) {
    String indexLink =
        renderer.hasIndex() ? renderer.renderIndexLink(directory.findFileName(INDEX, ".html")) : "";
    String text =
        renderer.renderHeader(metadata, false)
            + indexLink
            + body
            + renderer.renderFooter(List.of(metadata));
    return directory.stage(
        out -> out.write(text.getBytes(UTF_8)),
        renderer.hasIndex() ? metadata : metadata.withoutIndexFields(),
        suffix);
  }
}
