package org.sensum.core.compression;

import java.util.Locale;

/**
 * A span that can be deleted from a sentence. It includes its punctuation and the space on one
 * side, so the concatenation of the remaining text is well-formed.
 *
 * @param begin an offset into the sentence's text
 * @param end the exclusive end offset
 */
public record Deletion(int begin, int end, Kind kind) {
  /** The construction that a deletion removes. */
  public enum Kind {
    DATELINE,
    CITATION,
    PARENTHESIS,
    APPOSITION,
    CLAUSE;

    public String getLabel() {
      return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the kind with {@code label}. Any other label is an unspecified {@link #CLAUSE}. */
    public static Kind ofLabel(String label) {
      for (Kind kind : values()) {
        if (kind.getLabel().equals(label)) {
          return kind;
        }
      }
      return CLAUSE;
    }

    /** Returns whether the span is about the text's origin, and states nothing itself. */
    public boolean isMetadata() {
      return this == DATELINE || this == CITATION;
    }
  }

  boolean overlaps(Deletion other) {
    return begin < other.end && other.begin < end;
  }

  int getLength() {
    return end - begin;
  }
}
