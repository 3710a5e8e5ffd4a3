package org.sensum.runner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.uima.resource.ResourceCreationSpecifier;
import org.apache.uima.resource.metadata.ConfigurationParameter;
import org.apache.uima.resource.metadata.ConfigurationParameterSettings;
import org.apache.uima.resource.metadata.NameValuePair;
import org.sensum.core.SensumException;

/**
 * Resolves UIMA parameter overrides by storing each value in the delegate that reads it. An
 * aggregate's value takes precedence over its delegate's, so a value left in the aggregate would
 * mask a later change to the delegate.
 */
public final class ParameterOverrides {
  private record Target(ResourceCreationSpecifier delegate, String name) {}

  private ParameterOverrides() {}

  /**
   * Returns the parameters that a component declares outside of groups.
   *
   * @param component the component
   * @return the declarations by name
   */
  public static Map<String, ConfigurationParameter> getDeclarations(
      ResourceCreationSpecifier component) {
    Map<String, ConfigurationParameter> declarations = new LinkedHashMap<>();
    for (ConfigurationParameter parameter :
        component
            .getMetaData()
            .getConfigurationParameterDeclarations()
            .getConfigurationParameters()) {
      declarations.put(parameter.getName(), parameter);
    }
    return declarations;
  }

  /** Moves the values of {@code aggregate} to the delegate parameters that they override. */
  static void propagateToDelegates(ResourceCreationSpecifier aggregate) {
    for (NameValuePair setting : getSettings(aggregate).getParameterSettings()) {
      assignDeclared(aggregate, setting.getName(), setting.getValue());
    }
  }

  /**
   * Sets a parameter after checking its name, since UIMA silently ignores a misspelled one.
   *
   * @param component the component
   * @param name the parameter name
   * @param value a value of the declared type
   * @throws SensumException if {@code component} does not declare {@code name}
   */
  public static void assignDeclared(
      ResourceCreationSpecifier component, String name, Object value) {
    Set<String> names = getDeclarations(component).keySet();
    if (!names.contains(name) && !hasGroups(component)) {
      throw new SensumException(
          "there is no parameter '%s'; choose from %s".formatted(name, String.join(", ", names)));
    }
    assign(component, name, value);
  }

  /**
   * Sets a parameter, or the delegate parameters that it overrides.
   *
   * @param component the component
   * @param name the parameter name
   * @param value a value of the declared type
   */
  public static void assign(ResourceCreationSpecifier component, String name, Object value) {
    ConfigurationParameter parameter = getDeclarations(component).get(name);
    List<Target> targets = parameter == null ? List.of() : findTargets(component, parameter);
    if (parameter == null || targets.isEmpty()) {
      getSettings(component).setParameterValue(name, value);
      return;
    }
    targets.forEach(target -> assign(target.delegate(), target.name(), value));
    getSettings(component).setParameterValue(name, null);
    parameter.setMandatory(false);
  }

  /**
   * Returns an empty list if any target is not a local delegate, such as a flow controller; UIMA
   * then applies the override.
   */
  private static List<Target> findTargets(
      ResourceCreationSpecifier aggregate, ConfigurationParameter parameter) {
    List<Target> targets = new ArrayList<>();
    for (String override : parameter.getOverrides()) {
      int slashIndex = override.indexOf('/');
      String name = override.substring(slashIndex + 1);
      ResourceCreationSpecifier delegate =
          Descriptors.getDelegates(aggregate).get(override.substring(0, Math.max(slashIndex, 0)));
      if (delegate == null || !getDeclarations(delegate).containsKey(name)) {
        return List.of();
      }
      targets.add(new Target(delegate, name));
    }
    return List.copyOf(targets);
  }

  private static boolean hasGroups(ResourceCreationSpecifier component) {
    return component
            .getMetaData()
            .getConfigurationParameterDeclarations()
            .getConfigurationGroups()
            .length
        > 0;
  }

  private static ConfigurationParameterSettings getSettings(ResourceCreationSpecifier component) {
    return component.getMetaData().getConfigurationParameterSettings();
  }
}
