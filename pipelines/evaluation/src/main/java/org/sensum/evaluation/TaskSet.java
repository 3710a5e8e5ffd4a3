package org.sensum.evaluation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.SensumException;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Task;
import org.sensum.core.text.Whitespace;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;

/**
 * A data set for evaluation or training.
 *
 * @param name the name in reports
 * @param inputs files and directories, as {@code summarize} accepts them
 * @param limit the summary length; null for the length of each task's references
 * @param bookmarks bookmark files for the set's documents
 * @param maxTaskCount the number of tasks after which the inputs are ignored
 */
public record TaskSet(
    String name,
    List<String> inputs,
    @Nullable Limit limit,
    List<Path> bookmarks,
    long maxTaskCount) {

  /**
   * Creates a set of all the tasks of {@code inputs}.
   *
   * @param name the name in reports
   * @param inputs files and directories
   * @param limit the summary length; null for the length of each task's references
   * @param bookmarks bookmark files for the set's documents
   */
  public TaskSet(String name, List<String> inputs, @Nullable Limit limit, List<Path> bookmarks) {
    this(name, inputs, limit, bookmarks, Long.MAX_VALUE);
  }

  public TaskSet {
    inputs = List.copyOf(inputs);
    bookmarks = List.copyOf(bookmarks);
  }

  /**
   * {@return all tasks of the set in input order, without their blank references}
   *
   * @param options how the inputs are read
   * @param threadCount the number of inputs that are parsed concurrently
   * @throws SensumException at the first input that cannot be read
   */
  public List<Task> readTasks(ReadOptions options, int threadCount) {
    List<Task> tasks = new ArrayList<>();
    try (Stream<PendingInput> pending = Inputs.open(inputs, options)) {
      OrderedParallelExecutor.run(
          pending.limit(maxTaskCount),
          threadCount,
          PendingInput::read,
          input -> {
            switch (input) {
              case Failure failure ->
                  throw new SensumException(failure.id() + ": " + failure.error());
              case Task task -> tasks.add(removeBlankReferences(task));
            }
          });
    }
    return tasks;
  }

  private static Task removeBlankReferences(Task task) {
    return task.withReferences(
        task.references().stream().filter(text -> Whitespace.countWords(text) > 0).toList());
  }

  /**
   * {@return the task without its own method, and with this set's limit, or with the mean word
   * count of its references}
   *
   * @param task a task of this set
   * @throws SensumException if the set has no limit and the task no references
   */
  public Task applyLimit(Task task) {
    if (limit != null) {
      return task.withMethod(null).withLimit(limit);
    }
    double wordCount =
        task.references().stream()
            .mapToInt(Whitespace::countWords)
            .average()
            .orElseThrow(() ->
                new SensumException(task.id() + ": --reference-length requires \"references\""));
    return task.withMethod(null).withLimit(Limit.words(Math.max(1, (int) Math.round(wordCount))));
  }

  String describeLimit() {
    if (limit == null) {
      return "the references' length";
    }
    return limit.unit() == Limit.Unit.RATIO
        ? limit.amount() + " of the words"
        : (int) limit.amount() + " " + limit.unit().label();
  }
}
