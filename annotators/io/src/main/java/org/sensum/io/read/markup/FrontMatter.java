package org.sensum.io.read.markup;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.dataformat.toml.TomlMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * The YAML or TOML metadata at the start of a Markdown document.
 *
 * @param fields the parsed metadata; missing if there is none or it is invalid
 * @param end the offset at which the document's content begins
 */
record FrontMatter(JsonNode fields, int end) {
  /** The first line that is not a comment must be a key, or the delimiter is a thematic break. */
  private static final Pattern BLOCK =
      Pattern.compile(
          "\\s*+(---|\\+\\+\\+)\\h*+\\R(?=(?:\\s*+#.*+){0,100}+\\s*+(?:[\\w\"'.-]++\\h*+[:=]"
              + "|[\\w ]{1,30}+:|\\[))((?s:.*?))(?m:^(?:\\1|\\.\\.\\.)\\h*+$)");

  static FrontMatter parse(String markdown) {
    FrontMatter none = new FrontMatter(MissingNode.getInstance(), 0);
    Matcher block = BLOCK.matcher(markdown);
    if (!block.lookingAt()) {
      return none;
    }
    boolean isToml = block.group(1).equals("+++");
    String content = block.group(2);
    try {
      JsonNode fields =
          isToml ? TomlMapper.shared().readTree(content) : YAMLMapper.shared().readTree(content);
      return fields.isObject() ? new FrontMatter(fields, block.end()) : none;
    } catch (JacksonException _) {
      // Invalid metadata, such as a title with an unquoted colon, is still not prose.
      boolean hasParagraphs = content.lines().anyMatch(String::isBlank);
      return isToml || !hasParagraphs ? new FrontMatter(none.fields, block.end()) : none;
    }
  }

  /** Returns the scalar value of the top-level {@code key}, or null if there is none. */
  @Nullable String getString(String key) {
    JsonNode value = fields.path(key);
    return value.isString() || value.isNumber() ? value.asString() : null;
  }
}
