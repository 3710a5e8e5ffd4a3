package org.sensum.io.read.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.sensum.core.SensumException;
import org.sensum.core.task.Block;
import org.sensum.core.task.Document;
import tools.jackson.core.JsonGenerator;

/**
 * A document's blocks and pages in JSON, so that an extracted task is summarized as its file is.
 */
final class LayoutJson {
  static final String KEY = "layout";

  /** Version 2 adds the list item types. A layout without them is written as version 1. */
  private static final List<String> VERSIONS = List.of("1", "2");

  private LayoutJson() {}

  static void writeLayout(Document document, JsonGenerator json) {
    json.writeObjectPropertyStart(KEY);
    boolean hasListItem = document.blocks().stream().anyMatch(block -> block.kind().isListItem());
    json.writeNumberProperty("version", hasListItem ? 2 : 1);
    json.writeStringProperty("check", computeChecksum(document));
    json.writeArrayPropertyStart("blocks");
    for (Block block : document.blocks()) {
      json.writeStartArray();
      json.writeString(block.kind().name().toLowerCase(Locale.ROOT));
      json.writeNumber(block.begin());
      json.writeNumber(block.end());
      json.writeEndArray();
    }
    json.writeEndArray();
    if (!document.pageStarts().isEmpty()) {
      json.writeArrayPropertyStart("pages");
      for (int start : document.pageStarts()) {
        json.writeNumber(start);
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  /** Ignores a layout whose checksum differs: that of an edited text, or another tool's field. */
  static Document readLayout(TaskFields layout, Document document) {
    if (!computeChecksum(document).equals(layout.fields().get("check"))) {
      return document;
    }
    if (!VERSIONS.contains(String.valueOf(layout.getString("version")))) {
      throw new SensumException(
          "\"layout\" has version %s, expected %s: it was written by a newer Sensum"
              .formatted(layout.getString("version"), String.join(" or ", VERSIONS)));
    }
    try {
      OffsetReader blockOffsets = new OffsetReader(document);
      List<Block> blocks = new ArrayList<>();
      for (Object value : layout.getList("blocks")) {
        if (!(value instanceof List<?> parts) || parts.size() != 3) {
          throw new IllegalArgumentException("a block must be [kind, begin, end], got " + value);
        }
        Block.Kind kind = Block.Kind.valueOf(parts.getFirst().toString().toUpperCase(Locale.ROOT));
        blocks.add(
            new Block(
                kind,
                blockOffsets.readOffset(parts.get(1)),
                blockOffsets.readOffset(parts.get(2))));
      }
      List<Integer> pages =
          layout.getList("pages").stream().map(new OffsetReader(document)::readOffset).toList();
      return new Document(
          document.id(),
          document.title(),
          document.date(),
          document.url(),
          document.text(),
          blocks,
          pages);
    } catch (IllegalArgumentException e) {
      throw new SensumException("invalid \"layout\": " + e.getMessage(), e);
    }
  }

  private static String computeChecksum(Document document) {
    return Integer.toHexString(document.text().hashCode());
  }

  /** Reads offsets, which must be within the text and non-decreasing. */
  private static final class OffsetReader {
    private final int textLength;
    private int previousOffset;

    OffsetReader(Document document) {
      textLength = document.text().length();
    }

    int readOffset(Object value) {
      int offset = Integer.parseInt(value.toString());
      if (offset < previousOffset || offset > textLength) {
        throw new IllegalArgumentException(
            "offset must be in [%d, %d], got %d".formatted(previousOffset, textLength, offset));
      }
      previousOffset = offset;
      return offset;
    }
  }
}
