package org.sensum.io.read.json;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Answer;
import org.sensum.core.task.Comment;
import org.sensum.core.task.Cue;
import org.sensum.core.task.Document;
import org.sensum.core.task.DocumentAnnotations;
import org.sensum.core.task.Input;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Task;
import org.sensum.core.text.Whitespace;
import org.sensum.io.read.InputErrors;

/** A JSON object, read as a task or as one of its documents. */
record TaskFields(Map<?, ?> fields) {
  /** Not "notices", which a user's own data may have. */
  static final String NOTICES_KEY = "parser_notices";

  /** Returns the task, or a failure with its ID and line number. */
  static Input parseTask(@Nullable Object value, String file, int lineNumber) {
    String defaultId = file + ":" + lineNumber;
    String id =
        value instanceof Map<?, ?> map
                && map.get("id") instanceof String explicitId
                && !explicitId.isBlank()
            ? explicitId
            : defaultId;
    return InputErrors.catchFailure(
        id,
        () -> {
          try {
            return of(value, "a task").toTask(id);
          } catch (SensumException e) {
            throw new SensumException("line " + lineNumber + ": " + e.getMessage(), e);
          }
        });
  }

  static TaskFields of(@Nullable Object value, String subject) {
    if (value instanceof Map<?, ?> map) {
      return new TaskFields(map);
    }
    throw new SensumException(subject + " must be a JSON object, got " + describeValue(value));
  }

  /** Returns the value, or null if it is missing or blank. */
  @Nullable String getString(String key) {
    String value = fields.containsKey(key) ? asString(fields.get(key), key) : "";
    return value.isBlank() ? null : value;
  }

  /** A single value counts as a list of one element. */
  List<?> getList(String key) {
    Object value = fields.get(key);
    return value instanceof List<?> list ? list : value == null ? List.of() : List.of(value);
  }

  private static String asString(@Nullable Object value, String key) {
    if (value instanceof String string) {
      return string;
    }
    throw new SensumException("\"" + key + "\" must be a string, got " + describeValue(value));
  }

  private static String describeValue(@Nullable Object value) {
    return switch (value) {
      case null -> "null";
      case Map<?, ?> _ -> "an object";
      case List<?> _ -> "an array";
      default -> "a scalar";
    };
  }

  private Task toTask(String id) {
    boolean multiDocument =
        !getList("documents").isEmpty()
            || (fields.containsKey("documents") && !fields.containsKey("text"));
    if (multiDocument && getString("text") != null) {
      throw new SensumException("a task has \"text\" or \"documents\", not both");
    }
    return new Task(
        id,
        multiDocument ? parseDocuments("documents", id + "#") : List.of(toDocument(id)),
        getString("query"),
        parseDocuments("background", id + "#seen"),
        getList("references").stream().map(value -> asString(value, "references")).toList(),
        parseAnswers(),
        getString("language"),
        getString("method"),
        parseLimit(),
        null,
        Stream.concat(
                getList(NOTICES_KEY).stream()
                    .map(value -> Whitespace.normalizeWhitespace(value.toString())),
                Stream.concat(describeMisplacedLimits(), describeUnreadableComments()))
            .toList(),
        multiDocument ? parseComments() : List.of());
  }

  private @Nullable Limit parseLimit() {
    if (!fields.containsKey("limit")) {
      return null;
    }
    if (!(fields.get("limit") instanceof Map<?, ?> limit)) {
      throw new SensumException(
          "\"limit\" must be an object such as {\"words\": 50}, got "
              + describeValue(fields.get("limit")));
    }
    Map<String, String> amounts = new HashMap<>();
    limit.forEach((unit, amount) ->
        amounts.put(unit.toString(), amount instanceof String text ? text : describeValue(amount)));
    // A null struct in Parquet has no fields.
    return amounts.isEmpty() ? null : Limit.parse(amounts);
  }

  /** A top-level "words" is no limit, because data sets use that key for the length of the text. */
  private Stream<String> describeMisplacedLimits() {
    return Stream.of(Limit.Unit.values())
        .map(Limit.Unit::label)
        .filter(unit ->
            !fields.containsKey("limit")
                && fields.get(unit) instanceof String amount
                && amount.matches("[\\d.]{1,12}"))
        .map(unit ->
            "\"%1$s\" is ignored; a length limit is written \"limit\": {\"%1$s\": %2$s}"
                .formatted(unit, fields.get(unit)));
  }

  /** Any shape but offset pairs, such as SQuAD's, is another tool's field and is ignored. */
  private List<Answer> parseAnswers() {
    List<Answer> answers = new ArrayList<>();
    for (Object value : getList("answers")) {
      if (!(value instanceof List<?> pair
          && pair.size() == 2
          && pair.stream().allMatch(offset -> offset.toString().matches("-?\\d{1,9}")))) {
        return List.of();
      }
      answers.add(
          new Answer(
              Integer.parseInt(pair.getFirst().toString()),
              Integer.parseInt(pair.getLast().toString())));
    }
    return List.copyOf(answers);
  }

  private List<Document> parseDocuments(String key, String idPrefix) {
    List<Document> documents = new ArrayList<>();
    for (Object value : getList(key)) {
      String defaultId = idPrefix + (documents.size() + 1);
      documents.add(
          value instanceof String text
              ? Document.of(defaultId, text)
              : of(value, "a document").toDocument(defaultId));
    }
    return documents;
  }

  private Document toDocument(String defaultId) {
    if (!fields.containsKey("text")) {
      throw new SensumException("\"text\" is missing");
    }
    Document document =
        new Document(
            Objects.requireNonNullElse(getString("id"), defaultId),
            getString("title"),
            getString("date"),
            getString("url"),
            asString(fields.get("text"), "text"));
    if (fields.get(LayoutJson.KEY) instanceof Map<?, ?> layout) {
      document = LayoutJson.readLayout(new TaskFields(layout), document);
    }
    // Without a valid layout, the text was edited or the keys are another tool's.
    if (!document.blocks().isEmpty()) {
      document =
          document
              .withPageLabels(
                  getList("page_labels").stream()
                      .map(label -> asString(label, "page_labels"))
                      .toList())
              .withCues(parseCues(document.text().length()));
    }
    document = document.withComments(parseComments());
    return fields.get("xmi") instanceof String xmi && xmi.startsWith("<")
        ? document.withAnnotations(new DocumentAnnotations.Serialized(xmi))
        : document;
  }

  /** Any other shape, such as a comment count, is another tool's field and is ignored. */
  private List<Comment> parseComments() {
    if (fields.get("comments") instanceof String scalar && scalar.matches("[\\d.]+|true|false")) {
      return List.of();
    }
    List<Comment> comments = new ArrayList<>();
    for (Object value : getList("comments")) {
      Map<?, ?> comment = value instanceof Map<?, ?> map ? map : Map.of("text", value);
      if (comment.get("text") instanceof String text && !text.isBlank()) {
        comments.add(new Comment(parseUser(comment.get("user")), text));
      }
    }
    return List.copyOf(comments);
  }

  /** Web APIs give the user as an object. */
  private static @Nullable String parseUser(@Nullable Object user) {
    return switch (user) {
      case String name when !name.isBlank() -> name;
      case Map<?, ?> map ->
          Stream.of("login", "name", "id")
              .map(key -> parseUser(map.get(key)))
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(null);
      case null, default -> null;
    };
  }

  private Stream<String> describeUnreadableComments() {
    return getList("comments").stream().anyMatch(value -> !(value instanceof String))
            && parseComments().isEmpty()
        ? Stream.of("\"comments\" is ignored: expected strings or objects with a \"text\" string")
        : Stream.empty();
  }

  private List<Cue> parseCues(int textLength) {
    List<Cue> cues = new ArrayList<>();
    for (Object value : getList("cues")) {
      TaskFields cue = of(value, "a cue");
      String offset = String.valueOf(cue.getString("begin"));
      int begin = offset.matches("\\d{1,9}") ? Integer.parseInt(offset) : -1;
      int minBegin = cues.isEmpty() ? 0 : cues.getLast().begin();
      if (begin < minBegin || begin > textLength) {
        throw new SensumException(
            "\"begin\" of a cue must be in [%d, %d], got %s"
                .formatted(minBegin, textLength, offset));
      }
      cues.add(new Cue(begin, cue.getString("speaker"), cue.getString("time")));
    }
    return cues;
  }
}
