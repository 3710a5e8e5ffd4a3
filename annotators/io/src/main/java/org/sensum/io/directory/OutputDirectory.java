package org.sensum.io.directory;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.toSet;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.AtomicFileWriter.Content;
import org.sensum.core.task.Task;

/**
 * A directory that this process has locked for writing. It replaces only a file that Sensum wrote,
 * for the same input, and that is unmodified since; it deletes no output. A file is staged under a
 * hidden name and committed by an atomic rename. Thread-safe.
 */
public final class OutputDirectory implements AutoCloseable {
  /** The origin of a file that belongs to no single task, such as an index. */
  public static final String SHARED_ORIGIN = "shared";

  /** A file lock belongs to the process, so all writers to one directory share an instance. */
  private static final Map<Path, OutputDirectory> OPEN_DIRECTORIES = new HashMap<>();

  private static final String STAGED_NAME_FORMAT = ".sensum-%s.draft";

  private final Path path;
  private final Path displayPath;
  private final OutputManifest manifest;
  private final Consumer<String> notices;
  private final FileNames fileNames = new FileNames();
  private final PreviousOutputs previousOutputs;
  private int referenceCount;
  private long stagedCount;
  private boolean closed;

  private OutputDirectory(Path path, Path displayPath, Consumer<String> notices)
      throws IOException {
    this.path = path;
    this.displayPath = displayPath;
    this.notices = notices;
    manifest =
        OutputManifest.open(
            path, () -> notices.accept("waiting for another run that writes to " + displayPath));
    previousOutputs =
        new PreviousOutputs(
            manifest.getEntries().stream().map(ManifestMigration::migrateEntry).toList());
  }

  /**
   * Creates a directory if necessary and locks it, waiting for any other process that writes to it.
   *
   * @param directory the path as the user gave it
   * @param notices receives messages for the user
   * @return the open directory, which the caller must close
   */
  public static OutputDirectory open(Path directory, Consumer<String> notices) {
    synchronized (OPEN_DIRECTORIES) {
      try {
        Path realPath =
            (Files.isDirectory(directory) ? directory : Files.createDirectories(directory))
                .toRealPath();
        OutputDirectory instance = OPEN_DIRECTORIES.get(realPath);
        if (instance == null) {
          instance = new OutputDirectory(realPath, directory, notices);
          OPEN_DIRECTORIES.put(realPath, instance);
          instance.deleteStagedFiles();
        }
        instance.referenceCount++;
        return instance;
      } catch (IOException e) {
        throw new OutputException(directory, e);
      }
    }
  }

  /**
   * Lists the files that Sensum wrote to a directory, whether or not they were edited since.
   *
   * @param directory any directory
   * @return the file names; empty if the directory has no readable manifest
   */
  public static Set<String> listOutputFiles(Path directory) {
    if (!Files.isRegularFile(directory.resolve(OutputManifest.FILE_NAME), NOFOLLOW_LINKS)) {
      return Set.of();
    }
    synchronized (OPEN_DIRECTORIES) {
      try {
        OutputDirectory instance = OPEN_DIRECTORIES.get(directory.toRealPath());
        return (instance == null ? OutputManifest.readEntries(directory) : instance.listEntries(""))
            .stream().map(ManifestEntry::fileName).collect(toSet());
      } catch (IOException | SensumException e) {
        return Set.of();
      }
    }
  }

  /**
   * Lists the outputs that exist.
   *
   * @param suffix the end of the file names
   * @return the entries of earlier runs, then those of this run in input order
   */
  public synchronized List<ManifestEntry> listEntries(String suffix) {
    return manifest.getEntries().stream()
        .filter(entry -> entry.fileName().endsWith(suffix) && exists(entry.fileName()))
        .toList();
  }

  /**
   * Prevents this run from replacing one of its own inputs.
   *
   * @param input a path from the command line; ignored unless it is a file in this directory
   */
  public synchronized void protectInput(String input) {
    try {
      Path file = Path.of(input).toRealPath();
      if (path.equals(file.getParent())) {
        fileNames.reserve(file.getFileName().toString());
      }
    } catch (IOException | InvalidPathException e) {
      // The reader reports an input that does not exist.
    }
  }

  /**
   * Assigns to a task the outputs that were computed from the same text and options, and whose
   * origin is not recorded (manifest version 1) or no longer exists (a moved input).
   *
   * @param task the task
   * @param key its origin and cache key
   * @param optionsFingerprint the options that the cache key includes
   * @param suffix the end of the file name
   * @return whether an earlier output now has the origin and cache key of {@code key}
   */
  public synchronized boolean adoptOutputs(
      Task task, TaskOutputMetadata key, String optionsFingerprint, String suffix) {
    boolean isCached = previousOutputs.adopt(key.cacheKey(), key, suffix);
    return isCached
        || (manifest.hasLegacyEntries()
            && previousOutputs.adopt(
                ManifestMigration.computeLegacyCacheKey(task, optionsFingerprint), key, suffix));
  }

  /**
   * Finds the file that the next commit for a task would replace.
   *
   * @param key the ID and origin of the task
   * @param suffix the end of the file name
   * @return an unmodified output of an earlier run for the same input, if there is one
   */
  public synchronized Optional<ManifestEntry> findPreviousOutput(
      TaskOutputMetadata key, String suffix) {
    return previousOutputs.findFirst(
        key,
        suffix,
        entry -> !fileNames.isReserved(entry.fileName()) && entry.isUnmodifiedIn(path));
  }

  /**
   * Finds the name that a commit would give to a file now, so that other files can link to it.
   *
   * @param key the ID and origin of the file
   * @param suffix the end of its name
   * @return the name of its earlier output, or else the first available name
   */
  public synchronized String findFileName(TaskOutputMetadata key, String suffix) {
    return findPreviousOutput(key, suffix)
        .map(ManifestEntry::fileName)
        .orElseGet(() -> fileNames.findAvailableName(key.id(), suffix, name -> !exists(name)));
  }

  /**
   * Keeps an earlier output as this run's output.
   *
   * @param entry a result of {@link #findPreviousOutput}
   * @param suffix the end of its file name
   */
  public synchronized void reuse(ManifestEntry entry, String suffix) {
    manifest.moveToEnd(entry);
    reserveName(entry, suffix);
  }

  /**
   * Writes a file under a hidden name.
   *
   * @param content the bytes of the file
   * @param metadata the task that it belongs to
   * @param suffix the end of its final name
   * @return the commit, which gives the file its final name; run commits in input order
   */
  public Runnable stage(Content content, TaskOutputMetadata metadata, String suffix) {
    try {
      Path file = createStagedFile();
      try (OutputStream out =
          new BufferedOutputStream(Files.newOutputStream(file, WRITE), 1 << 16)) {
        content.writeTo(out);
      }
      String checksum = Digests.of(file);
      return () -> commit(file, checksum, metadata, suffix);
    } catch (IOException e) {
      throw new OutputException(displayPath, e);
    }
  }

  /**
   * Resolves an output's path.
   *
   * @param entry the output
   * @return its path under the directory as the user gave it
   */
  public Path resolve(ManifestEntry entry) {
    return displayPath.resolve(entry.fileName());
  }

  /** Rewrites the manifest with one line for each output that exists. */
  public synchronized void compactManifest() {
    try {
      manifest.compact(listEntries(""));
    } catch (IOException e) {
      throw new OutputException(displayPath, e);
    }
  }

  /** The last writer to close deletes uncommitted files and releases the lock. */
  @Override
  public void close() {
    synchronized (OPEN_DIRECTORIES) {
      if (--referenceCount == 0) {
        OPEN_DIRECTORIES.remove(path);
        release();
      }
    }
  }

  /** Logs the entry before the rename, so that a kill never leaves an unlisted output. */
  private synchronized void commit(
      Path stagedFile, String checksum, TaskOutputMetadata metadata, String suffix) {
    // The manifest lookup ignores letter case, so that the directory can be copied anywhere.
    Predicate<String> isAvailable =
        name ->
            manifest
                .findEntry(name)
                .filter(old -> exists(old.fileName()))
                .map(old ->
                    old.fileName().equals(name)
                        && ManifestMigration.isSuperseded(old, metadata.id(), checksum, path))
                .orElseGet(() -> !exists(name));
    String fileName =
        findPreviousOutput(metadata, suffix)
            .map(ManifestEntry::fileName)
            .orElseGet(() -> fileNames.findAvailableName(metadata.id(), suffix, isAvailable));
    ManifestEntry entry = new ManifestEntry(fileName, checksum, metadata);
    try {
      manifest.append(entry);
      Files.move(stagedFile, path.resolve(fileName), ATOMIC_MOVE);
    } catch (IOException e) {
      throw new OutputException(resolve(entry), e);
    }
    reserveName(entry, suffix);
  }

  /** Warns if the name under which the user would look holds something else from before. */
  private void reserveName(ManifestEntry entry, String suffix) {
    fileNames.reserve(entry.fileName());
    String preferredName = FileNames.getPreferredName(entry.metadata().id(), suffix);
    if (!fileNames.isReserved(preferredName) && exists(preferredName)) {
      notices.accept(
          "%s: the output is %s, because %s was edited or was not written for this input"
              .formatted(entry.metadata().id(), resolve(entry), preferredName));
    }
  }

  private boolean exists(String fileName) {
    try {
      return Files.exists(path.resolve(fileName), NOFOLLOW_LINKS);
    } catch (InvalidPathException e) {
      // A non-ASCII name in the POSIX locale: its entry must survive this run.
      return true;
    }
  }

  private synchronized void release() {
    closed = true;
    try (manifest) {
      deleteStagedFiles();
    } catch (IOException e) {
      throw new OutputException(displayPath, e);
    }
  }

  private synchronized Path createStagedFile() throws IOException {
    if (closed) {
      throw new IOException("the output directory is closed");
    }
    Path file = path.resolve(STAGED_NAME_FORMAT.formatted(++stagedCount));
    return Files.write(file, new byte[0], CREATE_NEW);
  }

  private void deleteStagedFiles() throws IOException {
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(path, STAGED_NAME_FORMAT.formatted("[0-9]*"))) {
      for (Path file : files) {
        Files.deleteIfExists(file);
      }
    }
  }
}
