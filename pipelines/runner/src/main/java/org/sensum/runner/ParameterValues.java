package org.sensum.runner;

import java.lang.reflect.Array;
import java.util.Locale;
import java.util.function.Function;
import org.apache.uima.resource.metadata.ConfigurationParameter;
import org.sensum.core.SensumException;

/** Parses text as a value of a UIMA parameter's declared type. */
final class ParameterValues {
  private record ValueType(Class<?> type, String expected, Function<String, Object> parser) {}

  private ParameterValues() {}

  /** The values of a list are separated by commas. */
  static Object parse(String parameterPath, ConfigurationParameter parameter, String text) {
    ValueType valueType = getValueType(parameter.getType());
    try {
      if (!parameter.isMultiValued()) {
        return valueType.parser().apply(text);
      }
      String[] items = text.isEmpty() ? new String[0] : text.split(",", -1);
      Object values = Array.newInstance(valueType.type(), items.length);
      for (int i = 0; i < items.length; i++) {
        Array.set(values, i, valueType.parser().apply(items[i].strip()));
      }
      return values;
    } catch (IllegalArgumentException e) {
      throw new SensumException(
          "cannot set %s: expected %s, got '%s'"
              .formatted(parameterPath, valueType.expected(), text),
          e);
    }
  }

  private static ValueType getValueType(String type) {
    return switch (type) {
      case ConfigurationParameter.TYPE_BOOLEAN ->
          new ValueType(Boolean.class, "true or false", ParameterValues::parseBoolean);
      case ConfigurationParameter.TYPE_INTEGER ->
          new ValueType(Integer.class, "an integer", Integer::valueOf);
      case ConfigurationParameter.TYPE_LONG ->
          new ValueType(Long.class, "an integer", Long::valueOf);
      case ConfigurationParameter.TYPE_FLOAT ->
          new ValueType(Float.class, "a number", text -> requireFinite(Float.valueOf(text)));
      case ConfigurationParameter.TYPE_DOUBLE ->
          new ValueType(Double.class, "a number", text -> requireFinite(Double.valueOf(text)));
      default -> new ValueType(String.class, "a string", text -> text);
    };
  }

  private static Boolean parseBoolean(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default -> throw new IllegalArgumentException(text);
    };
  }

  private static Number requireFinite(Number number) {
    if (!Double.isFinite(number.doubleValue())) {
      throw new IllegalArgumentException(number.toString());
    }
    return number;
  }
}
