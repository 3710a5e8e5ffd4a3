package org.sensum.core.layout;

import java.util.ArrayList;
import java.util.List;
import org.sensum.core.task.Block;
import org.sensum.core.task.Block.Kind;

/** Excludes the sentences that contain a character that could not be decoded. */
public final class UnreadableSentences {
  /** U+FFFD, which stands for a character that could not be decoded. */
  public static final char REPLACEMENT_CHARACTER = '\ufffd';

  private UnreadableSentences() {}

  /**
   * Splits a block at its unreadable sentences.
   *
   * @param kind the block type
   * @param text the block text
   * @return the non-empty ranges of {@code text} between the sentences that contain U+FFFD
   */
  public static List<Block> findReadableRanges(Kind kind, String text) {
    Span span = Span.trim(text, kind, 0, text.length());
    List<Span> ranges = new ArrayList<>();
    int begin = span.begin();
    for (int i = text.indexOf(REPLACEMENT_CHARACTER);
        i >= 0;
        i = text.indexOf(REPLACEMENT_CHARACTER, begin)) {
      int end = Math.max(begin, SentenceBoundaries.findPreviousStart(span, i));
      ranges.add(Span.trim(text, kind, begin, end));
      begin = SentenceBoundaries.findNextStart(span, i);
    }
    ranges.add(Span.trim(text, kind, begin, span.end()));
    return ranges.stream().filter(range -> !range.isEmpty()).map(Span::toBlock).toList();
  }
}
