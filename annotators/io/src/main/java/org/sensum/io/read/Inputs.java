package org.sensum.io.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.SensumException;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;
import org.sensum.core.text.Language;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.DocumentLanguages;
import org.sensum.io.read.InputFiles.LocatedInput;

/** Reads files, directories and standard input as tasks. */
public final class Inputs {
  private Inputs() {}

  /**
   * Finds the inputs as the stream is consumed. This call itself reads {@code options.seen()} and,
   * if {@code options.together()}, all of {@code locations}.
   *
   * @param locations files, directories, and {@code -} for standard input
   * @param options how inputs become tasks
   * @return the inputs in order, as a stream that must be closed. If {@code options.together()}, a
   *     failure for each unreadable input, and then one task of all the others
   * @throws SensumException if the query is blank, the language is unknown, or a seen input is
   *     unreadable or too long
   */
  public static Stream<PendingInput> open(List<String> locations, ReadOptions options) {
    return openFiles(
        locations.stream().map(InputFile::of).toList(),
        options.seen().stream().map(InputFile::of).toList(),
        options);
  }

  /**
   * Reads files that are in memory as {@link #open} reads those on disk. It never accesses the file
   * system, whatever their names and content are.
   *
   * @param files the inputs, with at most 10,000 tasks
   * @param seenFiles replaces {@code options.seen()}, which is ignored
   * @param options how inputs become tasks
   * @return the inputs in order, as a stream that must be closed
   * @throws SensumException in the same cases as {@link #open}
   */
  public static Stream<PendingInput> openInMemory(
      List<InMemoryFile> files, List<InMemoryFile> seenFiles, ReadOptions options) {
    return openFiles(
        files.stream().map(InputFile::of).toList(),
        seenFiles.stream().map(InputFile::of).toList(),
        options);
  }

  private static Stream<PendingInput> openFiles(
      List<InputFile> locations, List<InputFile> seenLocations, ReadOptions options) {
    if (options.query() != null && options.query().isBlank()) {
      throw new SensumException("query must not be blank, got '" + options.query() + "'");
    }
    if (options.language() != null) {
      Language.of(options.language());
    }
    List<Document> seen = readSeenDocuments(seenLocations, options);
    Limits.TextCounter seenSize = new Limits.TextCounter();
    seen.forEach(document -> seenSize.addText(document.text()));
    Stream<PendingInput> inputs =
        options.together()
            ? readTogether(locations, options).stream().map(input -> () -> input)
            : InputFiles.openAll(locations, options).map(LocatedInput::pending);
    return inputs.map(pending -> () -> completeInput(pending.read(), seen, seenSize, options));
  }

  /**
   * Applies the options and limits to a parser's result, as {@link #open} does. It never throws.
   *
   * @param input the parser's result
   * @param options of which the query and the language apply
   * @return the task with ISO 8601 dates and, unless its documents differ, their language, or a
   *     failure
   */
  public static Input completeInput(Input input, ReadOptions options) {
    return completeInput(input, List.of(), new Limits.TextCounter(), options);
  }

  private static Input completeInput(
      Input input, List<Document> seen, Limits.TextCounter seenSize, ReadOptions options) {
    try {
      return switch (input) {
        case Failure failure -> failure;
        case Task task -> completeTask(task, seen, seenSize.copy(), options);
      };
    } catch (RuntimeException | OutOfMemoryError e) {
      return Failure.of(input, InputErrors.createFailure(input.id(), e).error());
    }
  }

  private static Task completeTask(
      Task task, List<Document> seen, Limits.TextCounter counter, ReadOptions options) {
    List<Document> background = Stream.concat(task.background().stream(), seen.stream()).toList();
    Stream.concat(task.documents().stream(), task.background().stream())
        .forEach(document -> counter.addText(document.text()));
    task.getActiveComments().forEach(comment -> counter.addText(comment.text()));
    Dates.checkOrder(task.documents());
    String language =
        Language.isSpecified(options.language()) ? options.language() : task.language();
    return task.withDocuments(Dates.normalizeDates(task.documents()))
        .withBackground(Dates.normalizeDates(background))
        .withQuery(options.query() != null ? options.query() : task.query())
        .withLanguage(
            Language.isSpecified(language)
                ? language
                : DocumentLanguages.detectCommonLanguage(task.documents()));
  }

  /** An update summary that ignored a seen input would present old content as new. */
  private static List<Document> readSeenDocuments(List<InputFile> locations, ReadOptions options) {
    List<Document> seen = new ArrayList<>();
    readEagerly(
        locations,
        options,
        (_, input) -> {
          switch (input) {
            case Task task -> seen.addAll(task.documents());
            case Failure failure ->
                throw new SensumException(
                    "cannot read --seen (seenLocation) '%s': %s"
                        .formatted(failure.id(), failure.error()));
          }
        });
    return seen;
  }

  private static List<Input> readTogether(List<InputFile> locations, ReadOptions options) {
    List<Input> results = new ArrayList<>();
    List<Map.Entry<String, Task>> tasks = new ArrayList<>();
    try {
      readEagerly(
          locations,
          options,
          (location, input) -> {
            switch (input) {
              case Task task -> tasks.add(Map.entry(location, task));
              case Failure failure -> results.add(failure);
            }
          });
    } catch (SensumException e) {
      results.add(
          new Failure(
              locations.getFirst().id(),
              SensumException.findMessage(e),
              InputFiles.resolveMergedOrigin(locations)));
      return results;
    }
    if (!tasks.isEmpty()) {
      // The summary is named after the first location that can contribute a sentence to it.
      String id =
          tasks.stream()
              .filter(entry -> hasText(entry.getValue()))
              .findFirst()
              .orElse(tasks.getFirst())
              .getKey();
      results.add(
          mergeTasks(id, tasks.stream().map(Map.Entry::getValue).toList())
              .withOrigin(InputFiles.resolveMergedOrigin(locations)));
    }
    return results;
  }

  private static boolean hasText(Task task) {
    return task.documents().stream()
        .anyMatch(document -> Whitespace.countWords(document.text()) > 0);
  }

  private static Task mergeTasks(String id, List<Task> tasks) {
    Task first = tasks.getFirst();
    return Task.of(id, tasks.stream().flatMap(task -> task.documents().stream()).toList())
        .withQuery(
            tasks.stream().map(Task::query).filter(Objects::nonNull).findFirst().orElse(null))
        .withBackground(
            tasks.stream().flatMap(task -> task.background().stream()).distinct().toList())
        .withComments(tasks.stream().flatMap(task -> task.comments().stream()).toList())
        .withReferences(tasks.size() == 1 ? first.references() : List.of())
        .withAnswers(tasks.size() == 1 ? first.answers() : List.of())
        .withLanguage(findCommonValue(tasks, Task::language))
        .withMethod(findCommonValue(tasks, Task::method))
        .withLimit(findCommonValue(tasks, Task::limit))
        .withNotices(
            tasks.stream()
                .flatMap(task -> task.notices().stream().map(notice -> task.id() + ": " + notice))
                .toList());
  }

  /** Returns the value that all tasks have, or null if they differ. */
  private static <T> @Nullable T findCommonValue(
      List<Task> tasks, Function<Task, @Nullable T> property) {
    return tasks.stream().map(property).distinct().count() == 1
        ? property.apply(tasks.getFirst())
        : null;
  }

  /** Parses in parallel, and stops as soon as the inputs together exceed the task limits. */
  private static void readEagerly(
      List<InputFile> locations, ReadOptions options, BiConsumer<String, Input> consumer) {
    if (locations.isEmpty()) {
      return;
    }
    Limits.TextCounter counter = new Limits.TextCounter();
    try (Stream<LocatedInput> inputs = InputFiles.openAll(locations, options)) {
      OrderedParallelExecutor.run(
          inputs,
          options.threads(),
          located -> Map.entry(located.location(), located.pending().read()),
          entry -> {
            if (entry.getValue() instanceof Task task) {
              task.documents().forEach(document -> counter.addText(document.text()));
            }
            consumer.accept(entry.getKey(), entry.getValue());
          });
    }
  }
}
