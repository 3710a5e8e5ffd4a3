package org.sensum.io.directory;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * The record of one file that Sensum wrote. It uses Jackson's streaming API, because databind would
 * load 1,100 more classes at the start of every run with an output directory.
 *
 * @param fileName the name of the file in the output directory
 * @param checksum the digest of the bytes that were written
 * @param metadata the task that the file belongs to
 */
public record ManifestEntry(String fileName, String checksum, TaskOutputMetadata metadata) {
  private static final JsonFactory JSON = new JsonFactory();

  /** Returns whether the file in {@code directory} still has the bytes that were written. */
  boolean isUnmodifiedIn(Path directory) {
    try {
      Path file = directory.resolve(fileName);
      return Files.isRegularFile(file, NOFOLLOW_LINKS) && Digests.of(file).equals(checksum);
    } catch (IOException | InvalidPathException e) {
      return false;
    }
  }

  ManifestEntry withIdentity(String origin, String cacheKey) {
    TaskOutputMetadata old = metadata;
    return new ManifestEntry(
        fileName,
        checksum,
        new TaskOutputMetadata(
            old.id(), origin, cacheKey, old.title(), old.excerpt(), old.notices(), old.error()));
  }

  String toJson() {
    StringWriter line = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), line)) {
      json.writeStartObject()
          .writeStringProperty("file", fileName)
          .writeStringProperty("checksum", checksum)
          .writeStringProperty("id", metadata.id())
          .writeStringProperty("origin", metadata.origin())
          .writeStringProperty("recipe", metadata.cacheKey())
          .writeStringProperty("title", metadata.title())
          .writeStringProperty("excerpt", metadata.excerpt())
          .writeStringProperty("error", metadata.error())
          .writeArrayPropertyStart("notices");
      metadata.notices().forEach(json::writeString);
      json.writeEndArray().writeEndObject();
    }
    return line.toString();
  }

  /** Returns empty for a truncated or corrupt {@code line}. */
  static Optional<ManifestEntry> parse(String line) {
    Map<String, String> fields = new HashMap<>();
    List<String> notices = new ArrayList<>();
    try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), line)) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token == JsonToken.VALUE_STRING && json.streamReadContext().inArray()) {
          notices.add(json.getString());
        } else if (token == JsonToken.VALUE_STRING) {
          fields.put(json.currentName(), json.getString());
        }
      }
    } catch (JacksonException e) {
      return Optional.empty();
    }
    TaskOutputMetadata metadata =
        new TaskOutputMetadata(
            fields.getOrDefault("id", ""),
            fields.getOrDefault("origin", ""),
            fields.getOrDefault("recipe", ""),
            fields.getOrDefault("title", ""),
            fields.getOrDefault("excerpt", ""),
            List.copyOf(notices),
            fields.get("error"));
    return Optional.ofNullable(fields.get("file"))
        .filter(name -> name.matches("[^/\\\\:\0]+"))
        .map(name -> new ManifestEntry(name, fields.getOrDefault("checksum", ""), metadata));
  }
}
