package org.sensum.io.write;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.sensum.core.task.Task;
import org.sensum.io.directory.ManifestEntry;
import org.sensum.io.directory.OutputDirectory;
import org.sensum.io.directory.TaskOutputMetadata;

/** A sink that writes one file per task, and can reuse the files of an earlier run. */
public abstract class DirectorySink implements OutputSink {
  final OutputDirectory directory;
  final String suffix;
  private final Consumer<String> notices;

  DirectorySink(Path directory, String suffix, Consumer<String> notices) {
    this.directory = OutputDirectory.open(directory, notices);
    this.suffix = suffix;
    this.notices = notices;
  }

  /**
   * Prevents this run from replacing one of its own inputs.
   *
   * @param input a path from the command line
   */
  public final void protectInput(String input) {
    directory.protectInput(input);
  }

  /**
   * Calls {@link OutputDirectory#adoptOutputs} for this sink's files. Thread-safe.
   *
   * @param task the task
   * @param key its identity
   * @param optionsFingerprint the options that its cache key includes
   * @return whether {@link #findCachedOutput} can succeed
   */
  public final boolean adoptOutputs(Task task, TaskOutputMetadata key, String optionsFingerprint) {
    return directory.adoptOutputs(task, key, optionsFingerprint, suffix);
  }

  /**
   * Looks for an up-to-date output. Call it in input order, in place of a commit.
   *
   * @param key the identity of the task
   * @return the file that a commit would replace, if it has the same cache key
   */
  public Optional<ManifestEntry> findCachedOutput(TaskOutputMetadata key) {
    return directory
        .findPreviousOutput(key, suffix)
        .filter(entry -> entry.metadata().cacheKey().equals(key.cacheKey()));
  }

  /**
   * Keeps an earlier output as this run's output.
   *
   * @param entry a result of {@link #findCachedOutput}
   */
  public void reuse(ManifestEntry entry) {
    directory.reuse(entry, suffix);
  }

  /** Returns a commit that keeps the last good output of a failed task, or else runs a fallback. */
  final Runnable keepPreviousOutput(TaskOutputMetadata failure, Runnable fallback) {
    return () ->
        directory
            .findPreviousOutput(failure, suffix)
            .filter(entry -> entry.metadata().error() == null)
            .ifPresentOrElse(
                entry -> {
                  directory.reuse(entry, suffix);
                  notices.accept(
                      failure.id() + ": kept " + directory.resolve(entry) + " from an earlier run");
                },
                fallback);
  }

  @Override
  public void finish() {
    directory.compactManifest();
  }

  @Override
  public final void close() {
    directory.close();
  }
}
