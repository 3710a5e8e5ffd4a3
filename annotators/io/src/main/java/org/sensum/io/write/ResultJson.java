package org.sensum.io.write;

import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Outcome;
import org.sensum.core.task.Result;
import org.sensum.core.task.TextSpan;
import tools.jackson.core.JsonGenerator;

/** Serializes a result or a failure as JSON. */
public final class ResultJson {
  private ResultJson() {}

  /**
   * Serializes an outcome.
   *
   * @param outcome a result or a failure
   * @return one JSON object, without a line terminator
   */
  public static String of(Outcome outcome) {
    return of(outcome, _ -> {});
  }

  /** Serializes an outcome, followed by the properties that {@code extraProperties} writes. */
  static String of(Outcome outcome, Consumer<JsonGenerator> extraProperties) {
    return JsonLine.of(json -> {
      json.writeStringProperty("id", outcome.id());
      switch (outcome) {
        case Result result -> writeResult(json, result);
        case Failure failure -> json.writeStringProperty("error", failure.error());
      }
      extraProperties.accept(json);
    });
  }

  private static void writeResult(JsonGenerator json, Result result) {
    json.writeStringProperty("method", result.method());
    json.writeNumberProperty("words", result.words());
    json.writeArrayPropertyStart("sentences");
    for (ChosenSentence sentence : result.sentences()) {
      writeSentence(json, sentence);
    }
    json.writeEndArray();
    if (!result.notices().isEmpty()) {
      json.writeArrayPropertyStart("notices");
      result.notices().forEach(json::writeString);
      json.writeEndArray();
    }
  }

  private static void writeIfPresent(JsonGenerator json, String key, @Nullable String value) {
    if (value != null) {
      json.writeStringProperty(key, value);
    }
  }

  private static void writeOffsets(JsonGenerator json, TextSpan span) {
    json.writeNumberProperty("begin", span.begin());
    json.writeNumberProperty("end", span.end());
    json.writeNumberProperty("codePointBegin", span.codePointBegin());
    json.writeNumberProperty("codePointEnd", span.codePointEnd());
  }

  private static void writeSentence(JsonGenerator json, ChosenSentence sentence) {
    json.writeStartObject();
    json.writeStringProperty("text", sentence.text());
    json.writeStringProperty("document", sentence.document());
    writeOffsets(
        json,
        new TextSpan(
            sentence.begin(), sentence.end(), sentence.codePointBegin(), sentence.codePointEnd()));
    if (!sentence.kept().isEmpty()) {
      json.writeArrayPropertyStart("kept");
      for (TextSpan span : sentence.kept()) {
        json.writeStartObject();
        writeOffsets(json, span);
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    if (sentence.page() != null) {
      json.writeNumberProperty("page", sentence.page());
    }
    writeIfPresent(json, "pageLabel", sentence.pageLabel());
    writeIfPresent(json, "speaker", sentence.speaker());
    writeIfPresent(json, "time", sentence.time());
    json.writeNumberProperty("rank", sentence.rank());
    json.writeNumberProperty("score", sentence.score());
    json.writeObjectPropertyStart("parts");
    for (Map.Entry<String, Double> part : sentence.parts().entrySet()) {
      json.writeNumberProperty(part.getKey(), part.getValue());
    }
    json.writeEndObject();
    json.writeEndObject();
  }
}
