package org.sensum.runner.social;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.SensumException;
import org.sensum.core.bookmarks.Bookmarks;
import org.sensum.core.social.ContextDiscovery;
import org.sensum.core.social.SocialCollector;
import org.sensum.core.social.SocialCollector.Fitted;
import org.sensum.core.social.SocialModelFile;
import org.sensum.core.social.StemmedDocument;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.social.Stems;
import org.sensum.io.read.PendingInput;
import org.sensum.runner.Pipeline;

/**
 * The first pass of summarizing with bookmarks. It builds the social model that {@link
 * org.sensum.runner.Summarizer.Builder#socialModel} takes, for the same documents.
 */
public final class SocialPass {
  /** The engine key in a parameter path such as {@code SocialModel.profileShare}. */
  public static final String ENGINE = "SocialModel";

  private final List<Path> bookmarkPaths;
  private final SocialPassSettings settings;
  private final int threadCount;

  /**
   * Configures a pass.
   *
   * @param bookmarkPaths bookmark files and directories
   * @param overrides values by {@code Engine.parameter}; those of the second pass are ignored
   * @param threadCount the number of threads that parse and segment the inputs
   */
  public SocialPass(List<Path> bookmarkPaths, Map<String, String> overrides, int threadCount) {
    this.bookmarkPaths = List.copyOf(bookmarkPaths);
    this.settings = new SocialPassSettings(Map.copyOf(overrides));
    this.threadCount = threadCount;
  }

  /**
   * Builds the model and saves it.
   *
   * @param inputs the whole collection
   * @param target the model file to create or replace
   * @return the messages about the bookmarks, for the user
   */
  public List<String> run(Stream<PendingInput> inputs, Path target) {
    Fitted fitted = buildModel(inputs);
    SocialModelFile.save(fitted.model(), target);
    return fitted.notices();
  }

  /**
   * Builds the model in memory.
   *
   * @param inputs the whole collection
   * @return the model and the messages about the bookmarks
   */
  public Fitted buildModel(Stream<PendingInput> inputs) {
    ContextDiscovery discovery = settings.createDiscovery();
    Bookmarks bookmarks = settings.readBookmarks(bookmarkPaths);
    SocialCollector collector = new SocialCollector(bookmarks.getAll());
    try (Pipeline segmenter = Pipeline.of(settings.createSegmenterDescription())) {
      OrderedParallelExecutor.run(
          inputs,
          threadCount,
          input -> stemDocuments(input, segmenter),
          documents -> documents.forEach(collector::add));
    }
    Fitted fitted = collector.fit(discovery);
    return new Fitted(
        fitted.model(),
        Stream.concat(bookmarks.getNotices().stream(), fitted.notices().stream()).toList());
  }

  /**
   * Segments and stems one input.
   *
   * @param input a task or a failure
   * @param segmenter a pipeline of {@link SocialPassSettings#createSegmenterDescription}
   * @return the task's documents; none if the input fails, which the second pass reports
   */
  public static List<StemmedDocument> stemDocuments(PendingInput input, Pipeline segmenter) {
    try {
      return input.read() instanceof Task task
          ? segmenter.process(task, jcas -> Stems.readStemmedDocuments(TaskView.of(jcas)))
          : List.of();
    } catch (SensumException _) {
      return List.of();
    }
  }
}
