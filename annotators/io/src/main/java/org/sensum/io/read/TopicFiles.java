package org.sensum.io.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Task;

/**
 * Builds tasks from the DUC and TAC topic files among the inputs: one for each document set, with
 * the earlier sets of its topic as background. The documents are then not separate inputs.
 */
final class TopicFiles {
  private static final Set<String> EXTENSIONS = Set.of("xml", "sgml", "sgm");
  private static final Pattern SIGNATURE =
      Pattern.compile("(?is)\\s*+(?=<).*?<topic[\\s>].*?<(?:narr|docs)");

  private final Map<Path, List<PendingInput>> tasksByFile = new HashMap<>();
  private final ParserRegistry parsers;

  TopicFiles(List<InputFile> inputs, ParserRegistry parsers, @Nullable Charset encoding) {
    this.parsers = parsers;
    for (InputFile input : inputs) {
      List<Topic> topics = readTopics(input, encoding);
      if (!topics.isEmpty()) {
        Path file = Objects.requireNonNull(input.path());
        DocumentFileIndex fileIndex = new DocumentFileIndex(inputs, file);
        List<PendingInput> tasks = new ArrayList<>();
        topics.forEach(topic -> tasks.addAll(createTasks(topic, fileIndex)));
        tasksByFile.put(toAbsolutePath(file), tasks);
      }
    }
  }

  static boolean isTopicFile(String head) {
    return SIGNATURE.matcher(head).lookingAt();
  }

  /** Returns the tasks of a topic file, none for a topic's document, and null for other files. */
  @Nullable List<PendingInput> findReplacement(InputFile input) {
    return input.path() == null ? null : tasksByFile.get(toAbsolutePath(input.path()));
  }

  private static List<Topic> readTopics(InputFile input, @Nullable Charset encoding) {
    boolean hasTopicName =
        EXTENSIONS.contains(input.getExtension()) || input.getLowerCaseName().contains("topic");
    if (!hasTopicName || !input.isRegularFile()) {
      return List.of();
    }
    try (InputStream in = input.openStream()) {
      return isTopicFile(
              TextDecoder.decodeHead(
                  Decompressor.peekBytes(in, ParserRegistry.HEAD_BYTES), encoding))
          ? Topic.parseAll(
              TextDecoder.decodeText(Limits.readBounded(in, Limits.MAX_TEXT_BYTES), encoding))
          : List.of();
    } catch (IOException | SensumException e) {
      // The file fails again, and is reported, when it is parsed as an ordinary input.
      return List.of();
    }
  }

  private List<PendingInput> createTasks(Topic topic, DocumentFileIndex fileIndex) {
    List<PendingInput> tasks = new ArrayList<>();
    List<Path> earlierFiles = new ArrayList<>();
    for (Topic.DocumentSet set : topic.sets()) {
      List<Path> files = new ArrayList<>();
      List<String> missingIds = new ArrayList<>();
      for (String id : set.documentIds()) {
        fileIndex.findFile(id, set.id()).ifPresentOrElse(files::add, () -> missingIds.add(id));
      }
      if (set.documentIds().isEmpty()) {
        files.addAll(fileIndex.listDirectory(set.id()));
      }
      files.forEach(file -> tasksByFile.putIfAbsent(toAbsolutePath(file), List.of()));
      List<Path> background = List.copyOf(earlierFiles);
      if (files.isEmpty()) {
        tasks.add(() ->
            new Failure(
                set.id(), "no documents of this set found; add their directory to the inputs"));
        continue;
      }
      missingIds.forEach(
          id -> tasks.add(() -> new Failure(id, "document not found for set " + set.id())));
      tasks.add(
          () -> InputErrors.catchFailure(set.id(), () -> readTask(set, topic, files, background)));
      earlierFiles.addAll(files);
    }
    return tasks;
  }

  private Task readTask(
      Topic.DocumentSet set, Topic topic, List<Path> files, List<Path> background) {
    return Task.of(set.id(), readDocuments(files))
        .withQuery(topic.statement())
        .withBackground(readDocuments(background));
  }

  private List<Document> readDocuments(List<Path> files) {
    List<Document> documents = new ArrayList<>();
    for (Path file : files) {
      try (Stream<PendingInput> inputs = parsers.parseFile(InputFile.of(file))) {
        inputs.forEachOrdered(pending -> {
          switch (pending.read()) {
            case Task task -> documents.addAll(task.documents());
            case Failure failure -> throw new SensumException(failure.error());
          }
        });
      } catch (IOException | SensumException e) {
        throw new SensumException(file + ": " + InputErrors.createFailure("", e).error(), e);
      }
    }
    return documents;
  }

  private static Path toAbsolutePath(Path path) {
    return path.toAbsolutePath().normalize();
  }

  /**
   * Indexes the candidates for a topic's documents: the inputs, and the topic file's directory
   * tree.
   */
  private static final class DocumentFileIndex {
    private final Map<String, List<Path>> filesByName = new HashMap<>();
    private final Map<String, List<Path>> filesByDirectory = new HashMap<>();

    DocumentFileIndex(List<InputFile> inputs, Path topicFile) {
      Path directory = Objects.requireNonNullElse(topicFile.getParent(), Path.of(""));
      Stream.concat(
              inputs.stream().map(InputFile::path).filter(Objects::nonNull),
              new DirectoryWalker().listFiles(directory).stream())
          .map(TopicFiles::toAbsolutePath)
          .distinct()
          .forEach(this::indexFile);
    }

    private void indexFile(Path file) {
      String name = getLowerCaseName(file);
      filesByName.computeIfAbsent(name, key -> new ArrayList<>()).add(file);
      String baseName = name.replaceFirst("(?:\\.(?:txt|sgml?|xml|gz|xz|bz2))++$", "");
      if (!baseName.equals(name)) {
        filesByName.computeIfAbsent(baseName, key -> new ArrayList<>()).add(file);
      }
      filesByDirectory.computeIfAbsent(getDirectoryName(file), key -> new ArrayList<>()).add(file);
    }

    /** Topics share documents, so the copy in the directory named {@code setId} is preferred. */
    Optional<Path> findFile(String documentId, String setId) {
      List<Path> copies = filesByName.getOrDefault(documentId.toLowerCase(Locale.ROOT), List.of());
      return copies.stream()
          .filter(copy -> getDirectoryName(copy).equalsIgnoreCase(setId))
          .findFirst()
          .or(() -> copies.stream().findFirst());
    }

    List<Path> listDirectory(String setId) {
      return filesByDirectory.getOrDefault(setId.toLowerCase(Locale.ROOT), List.of());
    }

    private static String getDirectoryName(Path file) {
      return file.getParent() == null ? "" : getLowerCaseName(file.getParent());
    }

    private static String getLowerCaseName(Path path) {
      return InputFile.of(path).getLowerCaseName();
    }
  }
}
