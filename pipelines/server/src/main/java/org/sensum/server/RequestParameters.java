package org.sensum.server;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Limit;
import org.sensum.io.read.ReadOptions;
import org.sensum.runner.Method;

/**
 * The options of a request, from its query string and its form fields. An empty value is absent.
 */
final class RequestParameters {
  /** No parameter names a path or a URL: {@code filename} only labels the body. */
  static final List<String> NAMES =
      List.of(
          "format",
          "explain",
          "method",
          "words",
          "sentences",
          "ratio",
          "characters",
          "query",
          "together",
          "compress",
          "language",
          "filename",
          "encoding",
          "text-column");

  private final Map<String, String> values = new HashMap<>();

  void addValue(String name, String value) {
    if (!NAMES.contains(name)) {
      throw new SensumException(
          "unknown parameter '%s'; choose from %s".formatted(name, String.join(", ", NAMES)));
    }
    String previous = value.isBlank() ? null : values.put(name, value);
    if (previous != null) {
      throw new SensumException(
          "parameter '%s' is given twice: '%s' and '%s'".formatted(name, previous, value));
    }
  }

  @Nullable String getString(String name) {
    return values.get(name);
  }

  ResponseFormat getFormat() {
    ResponseFormat format = ResponseFormat.parse(values.getOrDefault("format", "json"));
    return getFlag("explain") ? format.withExplanation() : format;
  }

  @Nullable String getMethodLabel() {
    String label = values.get("method");
    return label == null ? null : Method.ofLabel(label).label();
  }

  @Nullable Limit getLimit() {
    Map<String, String> amounts = new HashMap<>(values);
    amounts.keySet().retainAll(Stream.of(Limit.Unit.values()).map(Limit.Unit::label).toList());
    return amounts.isEmpty() ? null : Limit.parse(amounts);
  }

  /**
   * Returns the options for one thread, with {@code defaultEncoding} unless the request names one.
   */
  ReadOptions getReadOptions(@Nullable String defaultEncoding) {
    return new ReadOptions(
            values.get("query"),
            getFlag("together"),
            List.of(),
            values.get("language"),
            null,
            values.get("text-column"),
            1)
        .withEncoding(values.containsKey("encoding") ? values.get("encoding") : defaultEncoding);
  }

  boolean hasValue(String name) {
    return values.containsKey(name);
  }

  boolean getFlag(String name) {
    return switch (values.getOrDefault(name, "false").toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default ->
          throw new SensumException(
              "%s must be true or false, got '%s'".formatted(name, values.get(name)));
    };
  }
}
