package org.sensum.io.bookmarks.importers;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.sensum.core.bookmarks.Bookmarks;
import org.sensum.core.text.Whitespace;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.json.JsonMapper;

/** Parses Pinboard's export: an array of objects with an href and space-separated tags. */
final class PinboardJson {
  private PinboardJson() {}

  static void read(String json, String user, Bookmarks bookmarks) throws IOException {
    try (MappingIterator<JsonNode> entries =
        JsonMapper.shared().readerFor(JsonNode.class).readValues(json)) {
      for (int number = 1; entries.hasNext(); number++) {
        Map<String, JsonNode> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        entries.next().forEachEntry((name, value) -> fields.put(name.strip(), value));
        if (!fields.containsKey("href")) {
          throw new IOException(
              "not a Pinboard export: entry %d has no href; from a browser, export HTML"
                  .formatted(number));
        }
        JsonNode tags = fields.get("tags");
        bookmarks.addPage(
            user,
            getText(fields, "href"),
            tags != null && tags.isArray()
                ? tags.valueStream().map(tag -> tag.asString("")).toList()
                : List.of(Whitespace.normalizeWhitespace(getText(fields, "tags")).split(" ")),
            PrivacyFlags.isPrivate(getText(fields, "private"), getText(fields, "shared")));
      }
    } catch (JacksonException e) {
      // Jackson's own message quotes the input, which may be private.
      throw new IOException(
          "invalid JSON"
              + (e.getLocation() == null ? "" : " on line " + e.getLocation().getLineNr()));
    }
  }

  private static String getText(Map<String, JsonNode> fields, String name) {
    JsonNode value = fields.get(name);
    return value == null || value.isNull() ? "" : value.asString(value.toString());
  }
}
