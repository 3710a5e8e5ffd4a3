package org.sensum.benchmark;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.uima.UIMAFramework;
import org.sensum.core.SensumException;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Task;
import org.sensum.embeddings.SentenceEncoder;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.resources.ModelResource;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;
import org.sensum.runner.Method;
import org.sensum.runner.Summarizer;

/**
 * Calls the Java API for each line {@code ACTION FILE} of standard input, and then prints a line.
 * {@code summarize} and {@code compress} summarize the file's tasks, {@code split} stores their
 * sentences, and {@code encode} encodes the stored sentences.
 */
public final class WarmBenchmark {
  private final ModelResource models = ModelResource.of(UIMAFramework.newDefaultResourceManager());
  private List<String> sentences = List.of();

  private WarmBenchmark() {}

  public static void main(String[] args) {
    new WarmBenchmark().serveRequests();
  }

  private void serveRequests() {
    try (Summarizer plain = createBuilder().build();
        Summarizer compressing = createBuilder().compress(true).build();
        Summarizer splitting = createBuilder().method(Method.LEAD).build()) {
      for (String line = IO.readln(); line != null; line = IO.readln()) {
        String[] request = line.split(" ", 2);
        switch (request[0]) {
          case "summarize" -> readTasks(request[1], plain::summarize);
          case "compress" -> readTasks(request[1], compressing::summarize);
          case "split" -> readTasks(request[1], task -> storeSentences(splitting, task));
          case "encode" ->
              sentences.forEach(
                  SentenceEncoder.load(models, SentenceEncoder.DEFAULT_MODEL_LOCATION)::encode);
          default -> throw new SensumException("unknown action '" + request[0] + "'");
        }
        IO.println("done");
      }
    }
  }

  private Summarizer.Builder createBuilder() {
    return Summarizer.builder().sharedModels(models);
  }

  private void storeSentences(Summarizer summarizer, Task task) {
    sentences =
        summarizer.process(
            task, jcas -> TaskView.of(jcas).candidates().stream().map(Passage::text).toList());
  }

  private static void readTasks(String file, Consumer<Task> consumer) {
    try (Stream<PendingInput> inputs = Inputs.open(List.of(file), ReadOptions.DEFAULT)) {
      inputs.forEach(input -> {
        switch (input.read()) {
          case Task task -> consumer.accept(task);
          case Failure failure -> throw new SensumException(file + ": " + failure.error());
        }
      });
    }
  }
}
