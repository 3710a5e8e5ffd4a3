package org.sensum.io.read.json;

import java.io.StringWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.Comment;
import org.sensum.core.task.Cue;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Task;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;

/** Serializes a task as a line that {@link JsonLinesParser} reads back as the same task. */
public final class TaskJsonWriter {
  private final JsonGenerator json;

  private TaskJsonWriter(JsonGenerator json) {
    this.json = json;
  }

  /**
   * Serializes an input.
   *
   * @param input a task, or a failure, which is written as its ID and error
   * @return one JSON object, without a line terminator
   */
  public static String toJsonLine(Input input) {
    StringWriter line = new StringWriter();
    try (JsonGenerator json =
        TaskJsonReader.JSON_FACTORY.createGenerator(ObjectWriteContext.empty(), line)) {
      json.writeStartObject();
      json.writeStringProperty("id", input.id());
      switch (input) {
        case Failure failure -> json.writeStringProperty("error", failure.error());
        case Task task -> new TaskJsonWriter(json).writeTask(task);
      }
      json.writeEndObject();
    }
    return line.toString();
  }

  private void writeTask(Task task) {
    if (task.documents().size() == 1
        && task.comments().isEmpty()
        && task.documents().getFirst().id().equals(task.id())) {
      writeDocument(task.documents().getFirst());
    } else {
      writeDocuments("documents", task.documents());
      writeComments(task.comments());
    }
    writeString("query", task.query());
    if (!task.background().isEmpty()) {
      writeDocuments("background", task.background());
    }
    writeStrings("references", task.references());
    writeStrings(TaskFields.NOTICES_KEY, task.notices());
    if (!task.answers().isEmpty()) {
      json.writeArrayPropertyStart("answers");
      task.answers().forEach(span -> json.writeArray(new int[] {span.begin(), span.end()}, 0, 2));
      json.writeEndArray();
    }
    writeString("language", task.language());
    writeString("method", task.method());
    Limit limit = task.limit();
    if (limit != null) {
      json.writeObjectPropertyStart("limit");
      json.writeName(limit.unit().label());
      json.writeNumber(limit.formatAmount());
      json.writeEndObject();
    }
  }

  private void writeDocuments(String key, List<Document> documents) {
    json.writeArrayPropertyStart(key);
    for (Document document : documents) {
      json.writeStartObject();
      writeString("id", document.id());
      writeDocument(document);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writeDocument(Document document) {
    writeString("title", document.title());
    writeString("date", document.date());
    writeString("url", document.url());
    writeString("text", document.text());
    if (!document.blocks().isEmpty()) {
      LayoutJson.writeLayout(document, json);
    }
    writeStrings("page_labels", document.pageLabels());
    if (!document.cues().isEmpty()) {
      json.writeArrayPropertyStart("cues");
      for (Cue cue : document.cues()) {
        json.writeStartObject();
        json.writeNumberProperty("begin", cue.begin());
        writeString("speaker", cue.speaker());
        writeString("time", cue.time());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    if (document.annotations() != null) {
      writeString("xmi", document.annotations().toXmi());
    }
    writeComments(document.comments());
  }

  private void writeComments(List<Comment> comments) {
    if (!comments.isEmpty()) {
      json.writeArrayPropertyStart("comments");
      for (Comment comment : comments) {
        json.writeStartObject();
        writeString("user", comment.user());
        writeString("text", comment.text());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
  }

  private void writeStrings(String key, List<String> values) {
    if (!values.isEmpty()) {
      json.writeName(key);
      json.writeArray(values.toArray(String[]::new), 0, values.size());
    }
  }

  private void writeString(String key, @Nullable String value) {
    if (value != null) {
      json.writeStringProperty(key, value);
    }
  }
}
