package org.sensum.io.write;

import java.io.StringWriter;
import java.util.function.Consumer;
import org.sensum.core.text.Whitespace;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Writes one JSON object on one line that is safe to print on a terminal. */
public final class JsonLine {
  private static final JsonFactory FACTORY = new JsonFactory();

  private JsonLine() {}

  /**
   * Serializes an object.
   *
   * @param properties writes the object's properties
   * @return the object, without a line terminator
   */
  public static String of(Consumer<JsonGenerator> properties) {
    StringWriter line = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), line)) {
      json.writeStartObject();
      properties.accept(json);
      json.writeEndObject();
    }
    return escapeControlCharacters(line.toString());
  }

  /**
   * Escapes the characters that JSON allows in a string, but that control a terminal, reorder or
   * split a line, or have no UTF-8 encoding.
   *
   * @param json JSON on one line
   * @return equivalent JSON
   */
  public static String escapeControlCharacters(String json) {
    if (isPrintableAscii(json)) {
      return json;
    }
    StringBuilder escaped = new StringBuilder(json.length());
    json.codePoints()
        .forEach(codePoint -> {
          int type = Character.getType(codePoint);
          if (type == Character.CONTROL
              || type == Character.SURROGATE
              || type == Character.LINE_SEPARATOR
              || type == Character.PARAGRAPH_SEPARATOR
              || Whitespace.isBidiControl(codePoint)) {
            escaped.append("\\u%04X".formatted(codePoint));
          } else {
            escaped.appendCodePoint(codePoint);
          }
        });
    return escaped.toString();
  }

  private static boolean isPrintableAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }
}
