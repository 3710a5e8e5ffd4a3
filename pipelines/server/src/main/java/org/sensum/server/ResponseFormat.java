package org.sensum.server;

import java.util.Arrays;
import org.sensum.core.SensumException;
import org.sensum.io.write.Format;

/**
 * The format of a response: an output format of the command, or {@code json}.
 *
 * @param isSingleResult true for {@code json}, which is JSON Lines with exactly one line
 */
record ResponseFormat(Format format, boolean isSingleResult) {
  static ResponseFormat parse(String name) {
    if (name.equalsIgnoreCase("json")) {
      return new ResponseFormat(Format.JSONL, true);
    }
    try {
      return new ResponseFormat(Format.of(name), false);
    } catch (SensumException e) {
      throw new SensumException(
          "format must be json or one of %s, got '%s'"
              .formatted(Arrays.toString(Format.values()), name),
          e);
    }
  }

  ResponseFormat withExplanation() {
    if (format != Format.JSONL && format != Format.EXPLANATION) {
      throw new SensumException("explain needs format json or jsonl, got '" + format + "'");
    }
    return new ResponseFormat(Format.EXPLANATION, isSingleResult);
  }

  String getContentType() {
    return switch (format) {
      case TEXT -> Reply.PLAIN_TEXT;
      case JSONL, EXPLANATION -> isSingleResult ? Reply.JSON : "application/x-ndjson";
      case MARKDOWN -> "text/markdown;charset=utf-8";
      case HTML -> Reply.HTML;
    };
  }

  /** Returns whether a response in this format can list failed inputs beside results. */
  boolean canReportFailures() {
    return !isSingleResult && format != Format.TEXT;
  }
}
