package org.sensum.io.read.json;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Input;
import org.sensum.io.read.InputErrors;
import org.sensum.io.read.Limits;
import org.sensum.io.read.PendingInput;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Parses tasks in JSON with Jackson's streaming API, which starts far sooner than databind. */
final class TaskJsonReader {
  /** Python writes NaN for a missing value, and hand-written strings contain raw tabs. */
  static final JsonFactory JSON_FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Limits.MAX_TEXT_BYTES).build())
          .build();

  private TaskJsonReader() {}

  static Input parseLine(String json, String file, int lineNumber) {
    try (JsonParser parser = JSON_FACTORY.createParser(ObjectReadContext.empty(), json)) {
      parser.nextToken();
      Object value = readValue(parser);
      if (parser.nextToken() != null) {
        throw new SensumException("line " + lineNumber + " contains more than one JSON value");
      }
      return TaskFields.parseTask(value, file, lineNumber);
    } catch (JacksonException e) {
      throw createSyntaxError(lineNumber, e);
    }
  }

  /** Parses a file that is an array of tasks, or task objects that span lines. */
  static List<PendingInput> parseAll(String json, String file) {
    List<PendingInput> inputs = new ArrayList<>();
    try (JsonParser parser = JSON_FACTORY.createParser(ObjectReadContext.empty(), json)) {
      try {
        for (JsonToken token; (token = parser.nextToken()) != null; ) {
          if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
            int lineNumber = parser.currentTokenLocation().getLineNr();
            Object value = readValue(parser);
            inputs.add(() -> TaskFields.parseTask(value, file, lineNumber));
          }
        }
      } catch (JacksonException e) {
        int lineNumber = parser.currentLocation().getLineNr();
        inputs.add(() ->
            InputErrors.createFailure(file + ":" + lineNumber, createSyntaxError(lineNumber, e)));
      }
    }
    return inputs;
  }

  private static SensumException createSyntaxError(int lineNumber, JacksonException error) {
    String cause =
        error instanceof UnexpectedEndOfInputException
            ? "unexpected end of input"
            : error.getOriginalMessage().split(": | \\(", 2)[0];
    return new SensumException("line " + lineNumber + " is not valid JSON: " + cause, error);
  }

  /** Returns a map with lower-case keys, a list, or a scalar's text. */
  private static @Nullable Object readValue(JsonParser parser) {
    if (parser.isExpectedStartObjectToken()) {
      Map<String, Object> fields = new HashMap<>();
      for (String key; (key = parser.nextName()) != null; ) {
        parser.nextToken();
        Object value = readValue(parser);
        String normalizedKey = key.strip().toLowerCase(Locale.ROOT);
        if (value != null && (key.equals(normalizedKey) || !fields.containsKey(normalizedKey))) {
          fields.put(normalizedKey, value);
        }
      }
      return fields;
    }
    if (parser.isExpectedStartArrayToken()) {
      List<Object> elements = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        Object element = readValue(parser);
        if (element != null) {
          elements.add(element);
        }
      }
      return elements;
    }
    return parser.hasToken(JsonToken.VALUE_NULL) || parser.isNaN() ? null : parser.getString();
  }
}
