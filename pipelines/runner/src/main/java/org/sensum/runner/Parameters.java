package org.sensum.runner;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.uima.resource.ResourceCreationSpecifier;
import org.apache.uima.resource.metadata.ConfigurationParameter;
import org.sensum.core.SensumException;
import org.sensum.engines.select.CoverageSelector;

/**
 * Sets the parameters of a pipeline, by parameter path: {@code Engine.parameter}. An engine is
 * identified by its delegate key, or by {@code Outer.Inner} where nested aggregates repeat a key. A
 * name without an engine is a parameter of the pipeline itself.
 */
public final class Parameters {
  /** Every component, by its path of delegate keys. */
  private final Map<List<String>, ResourceCreationSpecifier> components = new LinkedHashMap<>();

  private Parameters() {}

  /**
   * Indexes the parameters of a pipeline.
   *
   * @param pipeline a description that {@link Descriptors} has read; {@link #set} modifies it
   * @return its parameters
   */
  public static Parameters of(ResourceCreationSpecifier pipeline) {
    Parameters parameters = new Parameters();
    parameters.addComponent(List.of(), pipeline);
    return parameters;
  }

  /**
   * Indexes the parameters of several components.
   *
   * @param componentsByName the components by engine name; {@link #set} modifies them
   * @return their parameters
   */
  public static Parameters of(Map<String, ResourceCreationSpecifier> componentsByName) {
    Parameters parameters = new Parameters();
    componentsByName.forEach(
        (name, component) -> parameters.addComponent(List.of(name), component));
    return parameters;
  }

  /**
   * Tests whether a parameter is declared.
   *
   * @param engine a delegate key, or "" for the pipeline itself
   * @param parameter the parameter name
   * @return whether {@code engine} exists and declares {@code parameter}
   */
  public boolean isDeclared(String engine, String parameter) {
    return findPaths(engine).stream()
        .anyMatch(path -> getDeclarations(path).containsKey(parameter));
  }

  /**
   * Tests whether {@link #set} finds a parameter.
   *
   * @param parameterPath {@code Engine.parameter}, or the name of a parameter of the pipeline
   * @return whether the engine exists and declares the parameter
   */
  public boolean isDeclared(String parameterPath) {
    return isDeclared(getEngineKey(parameterPath), getParameterName(parameterPath));
  }

  private static String getEngineKey(String parameterPath) {
    return parameterPath.substring(0, Math.max(parameterPath.lastIndexOf('.'), 0));
  }

  private static String getParameterName(String parameterPath) {
    return parameterPath.substring(parameterPath.lastIndexOf('.') + 1);
  }

  /**
   * Sets one parameter.
   *
   * @param parameterPath {@code Engine.parameter}, or the name of a parameter of the pipeline
   * @param value parsed as the declared type; commas separate the values of a list
   * @throws SensumException if the engine, parameter or value is invalid; it lists the choices
   */
  public void set(String parameterPath, String value) {
    String engine = getEngineKey(parameterPath);
    String name = getParameterName(parameterPath);
    List<List<String>> paths = findPaths(engine);
    if (paths.size() > 1) {
      throw createError(parameterPath, "several engines are called " + engine, formatPaths(paths));
    }
    boolean isDeclared = !paths.isEmpty() && getDeclarations(paths.getFirst()).containsKey(name);
    if (!isDeclared && engine.isEmpty() && components.size() > 1) {
      throw createError(parameterPath, "write Engine." + name, formatPaths(components.keySet()));
    }
    if (paths.isEmpty()) {
      throw createError(
          parameterPath, "there is no engine '" + engine + "'", formatPaths(components.keySet()));
    }
    Map<String, ConfigurationParameter> declared = getDeclarations(paths.getFirst());
    ConfigurationParameter parameter = declared.get(name);
    if (parameter == null) {
      throw createError(parameterPath, "there is no parameter '" + name + "'", declared.keySet());
    }
    List<String> path = paths.getFirst();
    // The first stage selects the finalists for a limit, so it must get the selector's limit too.
    if (!path.isEmpty()
        && List.of("words", "sentences", "ratio", "characters").contains(name)
        && CoverageSelector.class.getName().equals(getComponent(path).getImplementationName())) {
      List<String> parent = path.subList(0, path.size() - 1);
      path =
          components.containsKey(parent) && getDeclarations(parent).containsKey(name)
              ? parent
              : path;
    }
    ParameterOverrides.assign(
        getComponent(path), name, ParameterValues.parse(parameterPath, parameter, value));
  }

  private void addComponent(List<String> path, ResourceCreationSpecifier component) {
    components.put(path, component);
    Descriptors.getDelegates(component)
        .forEach((key, delegate) ->
            addComponent(Stream.concat(path.stream(), Stream.of(key)).toList(), delegate));
  }

  private List<List<String>> findPaths(String engine) {
    List<List<String>> exactMatches =
        components.keySet().stream().filter(path -> formatPath(path).equals(engine)).toList();
    return !exactMatches.isEmpty()
        ? exactMatches
        : components.keySet().stream()
            .filter(path -> formatPath(path).endsWith("." + engine))
            .toList();
  }

  private ResourceCreationSpecifier getComponent(List<String> path) {
    return Objects.requireNonNull(components.get(path));
  }

  private Map<String, ConfigurationParameter> getDeclarations(List<String> path) {
    return ParameterOverrides.getDeclarations(getComponent(path));
  }

  private static String formatPath(List<String> path) {
    return String.join(".", path);
  }

  private static List<String> formatPaths(Collection<List<String>> paths) {
    return paths.stream().filter(path -> !path.isEmpty()).map(Parameters::formatPath).toList();
  }

  private static SensumException createError(
      String parameterPath, String reason, Collection<String> choices) {
    return new SensumException(
        "cannot set %s: %s%s"
            .formatted(
                parameterPath,
                reason,
                choices.isEmpty() ? "" : "; choose from " + String.join(", ", choices)));
  }
}
