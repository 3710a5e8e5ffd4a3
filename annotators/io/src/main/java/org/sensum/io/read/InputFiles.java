package org.sensum.io.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Origin;
import org.sensum.core.task.Task;

/**
 * Streams the inputs in files and directories, with one file open at a time. {@code flatMap} cannot
 * do this: its iterator buffers each inner stream, which may be a JSON Lines file of any size.
 */
final class InputFiles {
  private final Deque<QueuedFile> queue = new ArrayDeque<>();
  private final ParserRegistry parsers;
  private final TopicFiles topics;
  private Stream<PendingInput> openStream = Stream.empty();
  private @Nullable Iterator<PendingInput> openInputs;
  private @Nullable Origin openOrigin;
  private int inMemoryTaskCount;

  /** An input, with the location (a file or directory that the user named) that it was found in. */
  record LocatedInput(String location, PendingInput pending) {}

  /** A file to parse or, if {@code error} is not null, a location to report. */
  private record QueuedFile(String location, InputFile file, @Nullable String error) {}

  private InputFiles(List<InputFile> locations, ReadOptions options) {
    locations.forEach(this::enqueueLocation);
    parsers = new ParserRegistry(options);
    topics =
        new TopicFiles(queue.stream().map(QueuedFile::file).toList(), parsers, options.encoding());
  }

  /** Lists the directories at once, so that files which appear during a run are not read. */
  static Stream<LocatedInput> openAll(List<InputFile> locations, ReadOptions options) {
    InputFiles files = new InputFiles(locations, options);
    return Stream.generate(files::findNext)
        .takeWhile(Objects::nonNull)
        .onClose(() -> files.openStream.close());
  }

  /** Returns the origin of the task that merges {@code locations}; null if one of them has none. */
  static @Nullable Origin resolveMergedOrigin(List<InputFile> locations) {
    List<Origin> origins = new ArrayList<>();
    for (InputFile location : locations) {
      Origin origin = location.resolveOrigin();
      if (origin == null) {
        return null;
      }
      origins.add(origin);
    }
    return origins
        .getFirst()
        .withFragment(
            "together="
                + Origin.computeDigest(
                    String.join(" ", origins.stream().map(Origin::uri).toList())));
  }

  private void enqueueLocation(InputFile named) {
    String location = named.id();
    Path path = named.path();
    if (path == null || !Files.isDirectory(path)) {
      boolean invalid = path == null && named.content() == null && !location.equals("-");
      queue.add(
          new QueuedFile(
              location, named, invalid ? "no such file: the path is empty or invalid" : null));
      return;
    }
    DirectoryWalker walker = new DirectoryWalker();
    List<Path> files = walker.listFiles(path);
    files.forEach(file -> queue.add(new QueuedFile(location, InputFile.of(file), null)));
    if (files.isEmpty()) {
      String error =
          walker.hasSkippedOutputs()
              ? "the directory contains only Sensum's output files; to read them, name them"
              : "the directory contains no files";
      queue.add(new QueuedFile(location, named, error));
    }
  }

  private @Nullable LocatedInput findNext() {
    while (!queue.isEmpty()) {
      QueuedFile current = queue.element();
      InputFile file = current.file();
      try {
        if (current.error() != null) {
          throw new SensumException(current.error());
        }
        if (openInputs == null) {
          openOrigin = file.resolveOrigin();
          List<PendingInput> topicTasks = topics.findReplacement(file);
          openStream = topicTasks != null ? topicTasks.stream() : parsers.parseFile(file);
          openInputs = openStream.iterator();
        }
        if (openInputs.hasNext()) {
          if (file.content() != null) {
            Limits.checkCount(
                ++inMemoryTaskCount, Limits.MAX_IN_MEMORY_TASKS, "tasks in a request");
          }

          return locateInput(current, openInputs.next(), openOrigin);
        }
        closeCurrentFile();
      } catch (IOException
          | RuntimeException
          | VirtualMachineError
          | LinkageError
          | ServiceConfigurationError e) {
        closeCurrentFile();
        return locateInput(
            current, () -> InputErrors.createFailure(file.id(), e), file.resolveOrigin());
      }
    }
    return null;
  }

  private void closeCurrentFile() {
    queue.remove();
    openInputs = null;
    openStream.close();
  }

  private static LocatedInput locateInput(
      QueuedFile queued, PendingInput pending, @Nullable Origin fileOrigin) {
    InputFile file = queued.file();
    return new LocatedInput(
        queued.location(),
        () -> addOrigin(InputErrors.catchFailure(file.id(), pending::read), file, fileOrigin));
  }

  private static Input addOrigin(Input input, InputFile file, @Nullable Origin fileOrigin) {
    Origin origin = fileOrigin;
    String id = input.id();
    if (origin != null && !id.equals(file.id())) {
      // A generated ID begins with the path as it was typed, which must not reach the origin.
      String prefix = file.id() + ":";
      origin =
          origin.withFragment(
              id.startsWith(prefix) ? "line=" + id.substring(prefix.length()) : "id=" + id);
    }
    return switch (input) {
      case Task task -> task.withOrigin(origin);
      case Failure failure -> new Failure(id, failure.error(), origin);
    };
  }
}
