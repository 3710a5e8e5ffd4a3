package org.sensum.io.write.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Text with inline markup.
 *
 * @param marks in text order; where two overlap, the first applies
 */
record MarkedText(String text, List<Mark> marks) {
  /** A range of the text, and the name of the HTML element that encloses it. */
  record Mark(String element, int begin, int end) {}

  /** The template model of a range; {@code element} is empty for unmarked text. */
  record Segment(String element, String text) {}

  static MarkedText of(String text) {
    return new MarkedText(text, List.of());
  }

  /** Returns a copy that also has {@code otherMarks}. */
  MarkedText addMarks(List<Mark> otherMarks) {
    return new MarkedText(
        text,
        Stream.concat(otherMarks.stream(), marks.stream())
            .sorted(Comparator.comparingInt(Mark::begin))
            .toList());
  }

  List<Segment> getSegments() {
    return getSegments(0, text.length());
  }

  /** Splits the text from {@code begin} to the exclusive {@code end} at the marks' boundaries. */
  List<Segment> getSegments(int begin, int end) {
    List<Segment> segments = new ArrayList<>();
    int offset = begin;
    for (Mark mark : marks) {
      int markBegin = Math.max(offset, mark.begin());
      int markEnd = Math.min(end, mark.end());
      if (markBegin < markEnd) {
        segments.add(new Segment("", text.substring(offset, markBegin)));
        segments.add(new Segment(mark.element(), text.substring(markBegin, markEnd)));
        offset = markEnd;
      }
    }
    segments.add(new Segment("", text.substring(offset, end)));
    return segments;
  }
}
