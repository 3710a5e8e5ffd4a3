package org.sensum.runner.senses;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.SensumException;
import org.sensum.core.senses.CorpusCounts;
import org.sensum.core.senses.InductionSettings;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;
import org.sensum.core.text.Language;
import org.sensum.engines.senses.ContentWords;
import org.sensum.engines.senses.SenseBaseWriter;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;
import org.sensum.runner.Descriptors;
import org.sensum.runner.Parameters;
import org.sensum.runner.Pipeline;

/** The steps of building a sense base that need a pipeline. The others are in core.senses. */
public final class SenseBuild {
  private static final String ENGINE_KEY = "SenseBase";

  private SenseBuild() {}

  /**
   * Returns the default induction settings with overrides applied.
   *
   * @param overrides values of {@link SenseBaseWriter} parameters, by parameter path such as {@code
   *     SenseBase.window}
   * @return the settings
   * @throws SensumException if a parameter path or value is invalid
   */
  public static InductionSettings createSettings(Map<String, String> overrides) {
    try {
      AnalysisEngineDescription writer =
          createEngineDescription(SenseBaseWriter.class, SenseBaseWriter.PARAM_TARGET_LOCATION, "");
      overrides.forEach(Parameters.of(Map.of(ENGINE_KEY, writer))::set);
      return SenseBaseWriter.readSettings(writer);
    } catch (ResourceInitializationException e) {
      throw new SensumException(SensumException.findMessage(e), e);
    }
  }

  /**
   * Creates the tagging pipeline.
   *
   * @return a pipeline that adds sentences, tokens, part-of-speech tags and lemmas
   */
  public static Pipeline createTagger() {
    return Pipeline.of(Descriptors.readByName("org.sensum.parts.tags"));
  }

  /**
   * Tags a corpus, and merges in saved counts.
   *
   * @param corpus paths of documents, as for {@code summarize}, and of saved counts
   * @param language an ISO 639 code, or null for that of the first input; inputs in another
   *     language fail
   * @param threadCount the number of tagging threads
   * @param onInput called with each input in order, as a task or a failure
   * @return the merged counts
   * @throws SensumException if the corpus has no readable text
   */
  public static CorpusCounts countCorpus(
      List<String> corpus, @Nullable String language, int threadCount, Consumer<Input> onInput) {
    CountsAccumulator accumulator = new CountsAccumulator(language);
    List<String> countsFiles =
        corpus.stream().filter(name -> CorpusCounts.isSavedAt(Path.of(name))).toList();
    countsFiles.forEach(name -> accumulator.add(CorpusCounts.load(Path.of(name))));
    List<String> texts = corpus.stream().filter(name -> !countsFiles.contains(name)).toList();
    if (!texts.isEmpty()) {
      try (Stream<PendingInput> inputs =
              Inputs.open(texts, new ReadOptions(null, false, List.of(), language));
          Pipeline tagger = createTagger()) {
        OrderedParallelExecutor.run(
            inputs,
            threadCount,
            input -> tagInput(input.read(), tagger),
            part -> onInput.accept(accumulator.add(part)));
      }
    }
    if (accumulator.counts == null || accumulator.counts.documentCount() == 0) {
      throw new SensumException("no text to induce senses from in the corpus " + corpus);
    }
    return accumulator.counts;
  }

  /**
   * Runs a step in a fork-join pool of its own, which its parallel streams then use.
   *
   * @param <T> the result type
   * @param threadCount the parallelism of the pool
   * @param step the computation
   * @return the result of {@code step}
   */
  public static <T> T runWithParallelism(int threadCount, Supplier<T> step) {
    try (ForkJoinPool pool = new ForkJoinPool(threadCount)) {
      return pool.submit(step::get).join();
    }
  }

  private record TaggedInput(Input input, @Nullable CorpusCounts counts) {}

  private static TaggedInput tagInput(Input input, Pipeline tagger) {
    try {
      return new TaggedInput(
          input,
          input instanceof Task task ? tagger.process(task, ContentWords::countWords) : null);
    } catch (SensumException e) {
      return new TaggedInput(new Failure(input.id(), SensumException.findMessage(e)), null);
    }
  }

  private static final class CountsAccumulator {
    private @Nullable CorpusCounts counts;

    CountsAccumulator(@Nullable String language) {
      counts =
          Language.isSpecified(language) ? new CorpusCounts(Language.of(language).getCode()) : null;
    }

    void add(CorpusCounts part) {
      if (counts == null) {
        counts = part;
      } else {
        counts.merge(part);
      }
    }

    Input add(TaggedInput part) {
      try {
        if (part.counts() != null && part.counts().documentCount() > 0) {
          add(part.counts());
        }
        return part.input();
      } catch (SensumException e) {
        return new Failure(part.input().id(), SensumException.findMessage(e));
      }
    }
  }
}
