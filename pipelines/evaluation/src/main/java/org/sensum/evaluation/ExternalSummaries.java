package org.sensum.evaluation;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.IoErrorMessages;
import org.sensum.core.task.Task;
import org.sensum.evaluation.SystemOutput.Failed;
import org.sensum.evaluation.SystemOutput.Span;
import org.sensum.evaluation.SystemOutput.Summary;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.json.JsonMapper;

/** Summaries that are read from a file, by task ID. */
public final class ExternalSummaries implements EvaluatedSystem {
  private final Path file;
  private final Map<String, SystemOutput> outputsByTaskId = new HashMap<>();

  private ExternalSummaries(Path file) {
    this.file = file;
  }

  /**
   * {@return the summaries in a file}
   *
   * @param file JSON Lines of {@code {"id", "summary"}}, or of Sensum's results
   * @throws SensumException if the file is unreadable or malformed
   */
  public static ExternalSummaries read(Path file) {
    ExternalSummaries summaries = new ExternalSummaries(file);
    try (MappingIterator<JsonNode> records =
        JsonMapper.shared().readerFor(JsonNode.class).readValues(Files.readAllBytes(file))) {
      while (records.hasNextValue()) {
        summaries.addRecord(records.nextValue(), records.currentLocation().getLineNr());
      }
    } catch (JacksonException e) {
      int line = e.getLocation() == null ? -1 : e.getLocation().getLineNr();
      throw summaries.createError("invalid JSON" + (line < 1 ? "" : " in line " + line));
    } catch (IOException e) {
      throw summaries.createError(IoErrorMessages.describe(e));
    }
    return summaries;
  }

  @Override
  public String name() {
    return file.toString();
  }

  SystemOutput getOutput(Task task) {
    return outputsByTaskId.getOrDefault(task.id(), new Failed("no summary with this id"));
  }

  private void addRecord(JsonNode record, int line) {
    if (!record.hasNonNull("id")) {
      throw createError("line " + line + " has no \"id\"");
    }
    String id = record.get("id").asString("");
    JsonNode summary = record.path(record.has("summary") ? "summary" : "sentences");
    SystemOutput output =
        record.hasNonNull("error")
            ? new Failed(record.get("error").asString(""))
            : new Summary(parseText(summary, line), parseSpans(summary));
    if (outputsByTaskId.put(id, output) != null) {
      throw createError("duplicate id '" + id + "' in line " + line);
    }
  }

  private String parseText(JsonNode summary, int line) {
    if (summary.isArray()) {
      return summary.valueStream().map(part -> parseText(part, line)).collect(joining("\n"));
    }
    JsonNode text = summary.isObject() ? summary.path("text") : summary;
    if (!text.isString()) {
      throw createError("line " + line + " has no text under \"summary\" or \"sentences\"");
    }
    return text.asString();
  }

  private static @Nullable List<Span> parseSpans(JsonNode sentences) {
    List<Span> spans =
        sentences
            .valueStream()
            .filter(sentence -> sentence.path("begin").isInt() && sentence.path("end").isInt())
            .map(sentence -> new Span(sentence.get("begin").asInt(), sentence.get("end").asInt()))
            .toList();
    return sentences.isArray() && spans.size() == sentences.size() ? spans : null;
  }

  private SensumException createError(String cause) {
    return new SensumException("cannot read --summaries " + file + ": " + cause);
  }
}
