package org.sensum.runner.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.SensumException;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Task;
import org.sensum.io.directory.ManifestEntry;
import org.sensum.io.directory.OutputException;
import org.sensum.io.directory.TaskOutputMetadata;
import org.sensum.io.read.PendingInput;
import org.sensum.io.write.AnnotatedTask;
import org.sensum.io.write.DirectorySink;
import org.sensum.io.write.OutputSink;
import org.sensum.type.Summary;

/** Runs inputs through a pipeline in parallel, and writes their outputs in input order. */
public final class BatchRunner {
  /** The signature of {@code Pipeline.process} and {@code Summarizer.process}. */
  @FunctionalInterface
  public interface TaskProcessor {
    /**
     * Annotates a task.
     *
     * @param task the task
     * @param stage reads the annotated CAS
     * @return the result of {@code stage}
     */
    PendingWrite process(Task task, Function<JCas, PendingWrite> stage);
  }

  /** The staged outputs of one input. */
  @FunctionalInterface
  public interface PendingWrite {
    /** {@return the metadata of the input, after writing its outputs} */
    TaskOutputMetadata commit();
  }

  private final TaskProcessor processor;
  private final List<OutputSink> sinks;
  private final List<DirectorySink> directorySinks = new ArrayList<>();
  private final String optionsFingerprint;
  private final boolean resume;

  /**
   * Creates a runner for one batch.
   *
   * @param processor the pipeline
   * @param sinks the outputs, which the caller closes
   * @param optionsFingerprint everything besides the task on which an output depends
   * @param resume whether to reuse up-to-date files; ignored unless every sink is a directory
   */
  public BatchRunner(
      TaskProcessor processor, List<OutputSink> sinks, String optionsFingerprint, boolean resume) {
    this.processor = processor;
    this.sinks = List.copyOf(sinks);
    this.optionsFingerprint = optionsFingerprint;
    for (OutputSink sink : sinks) {
      if (sink instanceof DirectorySink directorySink) {
        directorySinks.add(directorySink);
      }
    }
    this.resume = resume && !sinks.isEmpty() && directorySinks.size() == sinks.size();
  }

  /**
   * Runs the batch. An error of one input becomes its failure; an error of a sink is thrown.
   *
   * @param inputs the inputs
   * @param threadCount the number of tasks to process concurrently
   * @param writeExecutor runs each write synchronously, for example with a progress bar hidden
   * @param listener receives the notices and the error of each input, in input order
   */
  public void run(
      Stream<PendingInput> inputs,
      int threadCount,
      Executor writeExecutor,
      Consumer<TaskOutputMetadata> listener) {
    OrderedParallelExecutor.run(
        inputs,
        threadCount,
        input ->
            switch (input.read()) {
              case Task task -> prepareTask(task);
              case Failure failure -> stageFailure(failure);
            },
        write -> writeExecutor.execute(() -> listener.accept(write.commit())));
    writeExecutor.execute(() -> sinks.forEach(OutputSink::finish));
  }

  private PendingWrite prepareTask(Task task) {
    TaskOutputMetadata key =
        directorySinks.isEmpty()
            ? TaskOutputMetadata.of(task.id(), "", "")
            : AnnotatedTask.identify(task, optionsFingerprint);
    boolean isCached = resume;
    for (DirectorySink sink : directorySinks) {
      isCached &= sink.adoptOutputs(task, key, optionsFingerprint);
    }
    return isCached
        ? () -> reuseOutputs(key).orElseGet(() -> processTask(task, key).commit())
        : processTask(task, key);
  }

  /** Returns empty if a cached file was edited, or if tasks with equal IDs were reordered. */
  private Optional<TaskOutputMetadata> reuseOutputs(TaskOutputMetadata key) {
    List<ManifestEntry> entries =
        directorySinks.stream().flatMap(sink -> sink.findCachedOutput(key).stream()).toList();
    if (entries.size() < directorySinks.size()) {
      return Optional.empty();
    }
    for (int i = 0; i < entries.size(); i++) {
      directorySinks.get(i).reuse(entries.get(i));
    }
    return Optional.of(entries.getFirst().metadata());
  }

  private PendingWrite processTask(Task task, TaskOutputMetadata key) {
    try {
      return processor.process(
          task,
          jcas -> {
            AnnotatedTask annotated =
                jcas.select(Summary.class).isEmpty()
                    ? new AnnotatedTask(jcas, null, key)
                    : AnnotatedTask.readSummary(jcas, key);
            return stage(annotated.metadata(), sink -> sink.stage(annotated));
          });
    } catch (OutputException e) {
      throw e;
    } catch (OutOfMemoryError e) {
      return stageFailure(Failure.of(task, MemoryBudget.describeOutOfMemory()));
    } catch (RuntimeException | StackOverflowError e) {
      return stageFailure(Failure.of(task, SensumException.findMessage(e)));
    }
  }

  private PendingWrite stageFailure(Failure failure) {
    return stage(AnnotatedTask.identify(failure), sink -> sink.stage(failure));
  }

  private PendingWrite stage(TaskOutputMetadata metadata, Function<OutputSink, Runnable> stage) {
    List<Runnable> commits = sinks.stream().map(stage).toList();
    return () -> {
      commits.forEach(Runnable::run);
      return metadata;
    };
  }
}
