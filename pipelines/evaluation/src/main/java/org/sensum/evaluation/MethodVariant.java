package org.sensum.evaluation;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sensum.runner.Method;

/**
 * A method with parameter overrides.
 *
 * @param name the name in reports
 * @param method the method to run
 * @param settings values by parameter path, such as {@code Random.seed}
 * @param model a ranking model that replaces the evaluator's; null for none
 * @param usesBookmarks whether the method receives the set's bookmarks
 * @param isOracle whether the sentences are selected by their ROUGE-2 against the references
 */
public record MethodVariant(
    String name,
    Method method,
    Map<String, String> settings,
    @Nullable Path model,
    boolean usesBookmarks,
    boolean isOracle)
    implements EvaluatedSystem {

  /** The greedy ROUGE-2 oracle. */
  public static final MethodVariant ORACLE =
      new MethodVariant("oracle", Method.LEAD, Map.of(), null, false, true);

  /**
   * {@return the method with its default settings}
   *
   * @param method the method to run
   */
  public static MethodVariant of(Method method) {
    return new MethodVariant(method.label(), method, Map.of(), null, true, false);
  }

  /**
   * {@return a copy with another name}
   *
   * @param name the name in reports
   */
  public MethodVariant withName(String name) {
    return new MethodVariant(name, method, settings, model, usesBookmarks, isOracle);
  }

  /**
   * {@return a copy with one more parameter override}
   *
   * @param path a parameter path, such as {@code Random.seed}
   * @param value the value as text
   */
  public MethodVariant withSetting(String path, String value) {
    Map<String, String> merged = new LinkedHashMap<>(settings);
    merged.put(path, value);
    return new MethodVariant(name, method, merged, model, usesBookmarks, isOracle);
  }

  /**
   * {@return a copy with another ranking model}
   *
   * @param model the model file
   */
  public MethodVariant withModel(Path model) {
    return new MethodVariant(name, method, settings, model, usesBookmarks, isOracle);
  }

  /** {@return a copy that ignores the set's bookmarks} */
  public MethodVariant withoutBookmarks() {
    return new MethodVariant(name, method, settings, model, false, isOracle);
  }
}
