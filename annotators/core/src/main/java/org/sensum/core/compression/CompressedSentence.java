package org.sensum.core.compression;

import java.util.ArrayList;
import java.util.List;
import org.sensum.core.text.Whitespace;

/**
 * A sentence with some spans deleted.
 *
 * @param text the whole sentence, as it is in its document
 * @param deletions disjoint, in text order
 */
public record CompressedSentence(String text, List<Deletion> deletions) {
  /** A range of offsets into the sentence's text; {@code end} is exclusive. */
  public record Range(int begin, int end) {}

  /** Returns the non-empty ranges between the deletions. */
  public List<Range> getKeptRanges() {
    List<Range> ranges = new ArrayList<>();
    int begin = 0;
    for (Deletion deletion : deletions) {
      ranges.add(new Range(begin, deletion.begin()));
      begin = deletion.end();
    }
    ranges.add(new Range(begin, text.length()));
    return ranges.stream().filter(range -> range.begin() < range.end()).toList();
  }

  /** Returns the concatenation of the kept ranges, with normalized whitespace. */
  public String getKeptText() {
    return getKeptText(0, text.length());
  }

  CompressedSentence restoreDeletion(Deletion deletion) {
    return new CompressedSentence(
        text, deletions.stream().filter(other -> !other.equals(deletion)).toList());
  }

  /** Returns the kept text between the offsets {@code begin} and {@code end}. */
  String getKeptText(int begin, int end) {
    StringBuilder kept = new StringBuilder();
    for (Range range : getKeptRanges()) {
      kept.append(text, Math.clamp(range.begin(), begin, end), Math.clamp(range.end(), begin, end));
    }
    return Whitespace.normalizeWhitespace(kept);
  }
}
