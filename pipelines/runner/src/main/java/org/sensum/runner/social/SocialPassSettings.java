package org.sensum.runner.social;

import static org.sensum.io.bookmarks.SocialContextWriter.PARAM_COMMUNITIES;
import static org.sensum.io.bookmarks.SocialContextWriter.PARAM_CONTEXTS;
import static org.sensum.io.bookmarks.SocialContextWriter.PARAM_INCLUDE_PRIVATE;
import static org.sensum.io.bookmarks.SocialContextWriter.PARAM_LINK_BALANCE;
import static org.sensum.io.bookmarks.SocialContextWriter.PARAM_MAX_ROUNDS;
import static org.sensum.io.bookmarks.SocialContextWriter.PARAM_PROFILE_SHARE;
import static org.sensum.io.bookmarks.SocialContextWriter.PARAM_SEED;
import static org.sensum.io.bookmarks.SocialContextWriter.PARAM_TAG_CLUSTERS;
import static org.sensum.io.bookmarks.SocialContextWriter.PARAM_WIDENED_TAGS;
import static org.sensum.io.bookmarks.SocialContextWriter.PARAM_WIDENED_TAG_WEIGHT;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.resource.metadata.ConfigurationParameterSettings;
import org.jspecify.annotations.Nullable;
import org.sensum.core.bookmarks.Bookmarks;
import org.sensum.core.social.ContextDiscovery;
import org.sensum.core.social.TripartiteClustering;
import org.sensum.io.bookmarks.SocialContextWriter;
import org.sensum.io.bookmarks.importers.BookmarkFiles;
import org.sensum.runner.Descriptors;
import org.sensum.runner.Parameters;

/**
 * The settings of a {@link SocialPass}, also for callers that distribute its steps. The descriptor
 * of {@link SocialContextWriter} supplies the parameters' names, types and defaults.
 *
 * @param overrides values by {@code Engine.parameter}; those of the second pass are ignored
 */
public record SocialPassSettings(Map<String, String> overrides) implements Serializable {
  private static final String PREFIX = SocialPass.ENGINE + ".";

  /**
   * Combines command-line options.
   *
   * @param overrides the values of {@code --set}, which take precedence
   * @param seed the value of {@code --seed}, if any
   * @param includePrivate the value of {@code --include-private}
   * @return the settings
   */
  public static SocialPassSettings of(
      Map<String, String> overrides, @Nullable Long seed, boolean includePrivate) {
    Map<String, String> values = new HashMap<>(overrides);
    values.putIfAbsent(PREFIX + PARAM_INCLUDE_PRIVATE, String.valueOf(includePrivate));
    if (seed != null) {
      values.putIfAbsent(PREFIX + PARAM_SEED, seed.toString());
    }
    return new SocialPassSettings(values);
  }

  /** {@return the configured aggregate that splits documents into sentences} */
  public AnalysisEngineDescription createSegmenterDescription() {
    AnalysisEngineDescription aggregate = Descriptors.readByName("org.sensum.parts.sentences");
    applyOverrides(
        Parameters.of(aggregate),
        aggregate.getDelegateAnalysisEngineSpecifiersWithImports().keySet());
    return aggregate;
  }

  /** {@return the configured clustering step} */
  public ContextDiscovery createDiscovery() {
    ConfigurationParameterSettings values = resolveWriterParameters();
    return new ContextDiscovery(
        new TripartiteClustering(
            (int) values.getParameterValue(PARAM_CONTEXTS),
            (int) values.getParameterValue(PARAM_COMMUNITIES),
            (int) values.getParameterValue(PARAM_TAG_CLUSTERS),
            (double) values.getParameterValue(PARAM_LINK_BALANCE),
            (int) values.getParameterValue(PARAM_MAX_ROUNDS),
            (long) values.getParameterValue(PARAM_SEED)),
        (double) values.getParameterValue(PARAM_PROFILE_SHARE),
        (int) values.getParameterValue(PARAM_WIDENED_TAGS),
        (double) values.getParameterValue(PARAM_WIDENED_TAG_WEIGHT));
  }

  /**
   * Reads bookmarks, with the private ones if {@code SocialModel.includePrivate} is set.
   *
   * @param paths bookmark files and directories
   * @return their bookmarks
   */
  public Bookmarks readBookmarks(List<Path> paths) {
    return BookmarkFiles.read(
        paths, (boolean) resolveWriterParameters().getParameterValue(PARAM_INCLUDE_PRIVATE));
  }

  private ConfigurationParameterSettings resolveWriterParameters() {
    AnalysisEngineDescription writer = Descriptors.readByName(SocialContextWriter.class.getName());
    applyOverrides(Parameters.of(Map.of(SocialPass.ENGINE, writer)), List.of(SocialPass.ENGINE));
    return writer.getMetaData().getConfigurationParameterSettings();
  }

  private void applyOverrides(Parameters parameters, Collection<String> engineKeys) {
    overrides.forEach((path, value) -> {
      if (engineKeys.contains(path.split("\\.", 2)[0])) {
        parameters.set(path, value);
      }
    });
  }
}
