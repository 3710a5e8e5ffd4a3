package org.sensum.evaluation;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sensum.core.social.SocialCollector.Fitted;
import org.sensum.core.social.SocialModel;
import org.sensum.core.task.Task;
import org.sensum.io.read.PendingInput;
import org.sensum.runner.social.SocialPass;

/** Builds the social models of one set, once per distinct settings. */
final class SocialModelCache {
  private static final String PARAMETER_PREFIX = SocialPass.ENGINE + ".";

  private final Map<Map<String, String>, SocialModel> modelsBySettings = new HashMap<>();
  private final List<Path> bookmarks;
  private final List<Task> tasks;
  private final Evaluator options;

  SocialModelCache(List<Path> bookmarks, List<Task> tasks, Evaluator options) {
    this.bookmarks = bookmarks;
    this.tasks = tasks;
    this.options = options;
  }

  static boolean isSocialModelParameter(String path) {
    return path.startsWith(PARAMETER_PREFIX);
  }

  static boolean isUsedBy(MethodVariant variant) {
    return variant.usesBookmarks() && variant.method().readsBookmarks();
  }

  /** Returns the model for {@code variant}, or null if it uses no bookmarks. */
  @Nullable SocialModel getModel(MethodVariant variant) {
    if (bookmarks.isEmpty() || !isUsedBy(variant)) {
      return null;
    }
    Map<String, String> settings = new HashMap<>(variant.settings());
    settings
        .keySet()
        .removeIf(
            path -> !isSocialModelParameter(path) && !path.matches("(Layout|Segmenter)\\..*"));
    if (options.seed() != null) {
      settings.putIfAbsent(PARAMETER_PREFIX + "seed", options.seed().toString());
    }
    return modelsBySettings.computeIfAbsent(settings, this::buildModel);
  }

  private SocialModel buildModel(Map<String, String> settings) {
    Fitted fitted =
        new SocialPass(bookmarks, settings, options.threadCount())
            .buildModel(tasks.stream().<PendingInput>map(task -> () -> task));
    fitted.notices().forEach(options.noticeListener());
    return fitted.model();
  }
}
