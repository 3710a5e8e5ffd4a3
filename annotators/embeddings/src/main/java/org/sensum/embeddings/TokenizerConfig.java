package org.sensum.embeddings;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.json.JsonFactory;

/**
 * The settings of a BERT tokenizer, from a Hugging Face {@code tokenizer.json}.
 *
 * @param vocabulary the ID of each word piece
 * @param lowercase whether text is converted to lower case
 * @param stripAccents whether combining marks are removed
 * @param splitIdeographs whether each CJK ideograph is a word
 * @param startId the ID of the token before the text
 * @param endId the ID of the token after the text
 * @param unknownId the ID of a word that the vocabulary cannot spell
 */
record TokenizerConfig(
    Map<String, Integer> vocabulary,
    boolean lowercase,
    boolean stripAccents,
    boolean splitIdeographs,
    int startId,
    int endId,
    int unknownId) {
  static final String CONTINUATION_PREFIX = "##";

  /** Parses a {@code tokenizer.json}, and rejects any other tokenizer than BERT's. */
  static TokenizerConfig read(InputStream in) throws IOException {
    Map<String, Integer> vocabulary = new HashMap<>();
    Map<String, String> settings = new HashMap<>();
    try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), in)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        TokenStreamContext context = parser.streamReadContext();
        if (!token.isScalarValue() || token == JsonToken.VALUE_NULL) {
          continue;
        }
        if (context.inObject() && "vocab".equals(context.getParent().currentName())) {
          vocabulary.put(parser.currentName(), parser.getIntValue());
        } else if (context.inObject() || isPostProcessorToken(context)) {
          settings.put(context.pathAsPointer().toString(), parser.getString());
        }
      }
    } catch (JacksonException e) {
      throw new IOException("invalid JSON: " + e.getOriginalMessage());
    }
    requireSetting(settings, "/model/type", "WordPiece");
    requireSetting(settings, "/model/continuing_subword_prefix", CONTINUATION_PREFIX);
    requireSetting(settings, "/normalizer/type", "BertNormalizer");
    requireSetting(settings, "/pre_tokenizer/type", "BertPreTokenizer");
    String lowercase = settings.getOrDefault("/normalizer/lowercase", "true");
    return new TokenizerConfig(
        vocabulary,
        Boolean.parseBoolean(lowercase),
        Boolean.parseBoolean(settings.getOrDefault("/normalizer/strip_accents", lowercase)),
        Boolean.parseBoolean(settings.getOrDefault("/normalizer/handle_chinese_chars", "true")),
        getTokenId(vocabulary, getSpecialToken(settings, "cls", 0)),
        getTokenId(vocabulary, getSpecialToken(settings, "sep", 2)),
        getTokenId(vocabulary, settings.getOrDefault("/model/unk_token", "[UNK]")));
  }

  private static boolean isPostProcessorToken(TokenStreamContext context) {
    String name = context.inArray() ? context.getParent().currentName() : null;
    return "cls".equals(name) || "sep".equals(name);
  }

  /** A post-processor gives its special tokens either by {@code name} or in a template. */
  private static String getSpecialToken(
      Map<String, String> settings, String name, int templateIndex) throws IOException {
    String token =
        settings.getOrDefault(
            "/post_processor/" + name + "/0",
            settings.get("/post_processor/single/" + templateIndex + "/SpecialToken/id"));
    if (token == null) {
      throw new IOException("/post_processor defines no " + name + " token");
    }
    return token;
  }

  private static int getTokenId(Map<String, Integer> vocabulary, String token) throws IOException {
    Integer id = vocabulary.get(token);
    if (id == null) {
      throw new IOException("/model/vocab lacks the token " + token);
    }
    return id;
  }

  private static void requireSetting(Map<String, String> settings, String pointer, String expected)
      throws IOException {
    String actual = Objects.requireNonNullElse(settings.get(pointer), "no value");
    if (!actual.equals(expected)) {
      throw new IOException("%s must be %s, got %s".formatted(pointer, expected, actual));
    }
  }
}
