package org.sensum.core.layout;

import java.util.ArrayList;
import java.util.List;
import org.sensum.core.task.Block.Kind;
import org.sensum.core.text.Punctuation;

/** Handles sentences that a page or column break interrupts. */
final class InterruptedSentences {
  private static final int MIN_WORD_COUNT = 8;
  private static final int MAX_FRAGMENT_LENGTH = 600;

  private InterruptedSentences() {}

  /** Merges adjacent spans if the first ends and the second starts in mid-sentence. */
  static List<Span> join(List<Span> spans) {
    List<Span> joined = new ArrayList<>();
    Span previous = null;
    for (Span span : spans) {
      if (previous != null
          && endsMidSentence(previous)
          && startsMidSentence(span)
          && !areOnAdjacentLines(previous, span)) {
        joined.add(joined.removeLast().extendTo(span));
      } else {
        joined.add(span);
      }
      previous = span;
    }
    return joined;
  }

  /** Marks the two parts of a sentence as fragments if another block separates them. */
  static List<Span> markFragments(List<Span> spans) {
    List<Span> marked = new ArrayList<>();
    for (Span span : spans) {
      if (!span.kind().isProse()) {
        marked.add(span);
        continue;
      }
      int begin =
          startsMidSentence(span)
              ? SentenceBoundaries.findNextStart(span, span.begin())
              : span.begin();
      int end =
          span.endsSentence() || Punctuation.isUnpunctuatedScript(span.getLastChar())
              ? span.end()
              : SentenceBoundaries.findPreviousStart(span, span.end() - 1);
      begin = begin - span.begin() > MAX_FRAGMENT_LENGTH ? span.begin() : begin;
      end = span.end() - end > MAX_FRAGMENT_LENGTH ? span.end() : Math.max(begin, end);
      marked.add(span.sliceTo(begin).withKind(Kind.FRAGMENT));
      marked.add(span.sliceTo(end).sliceFrom(begin));
      marked.add(span.sliceFrom(end).withKind(Kind.FRAGMENT));
    }
    marked.removeIf(Span::isEmpty);
    return marked;
  }

  /** {@link LineJoiner} has already decided whether adjacent lines belong together. */
  private static boolean areOnAdjacentLines(Span first, Span second) {
    return first.text().substring(first.end(), second.begin()).matches("\\h*+(?:\\r\\n?|\\n)\\h*+");
  }

  private static boolean endsMidSentence(Span span) {
    if (!span.isParagraph()
        || span.endsSentence()
        || span.getLastChar() == ':'
        || span.getLastChar() == ';') {
      return false;
    }
    TokenStatistics statistics = TokenStatistics.of(span);
    return statistics.wordCount() >= MIN_WORD_COUNT && statistics.getLowercaseRatio() > 0.5;
  }

  private static boolean startsMidSentence(Span span) {
    return span.kind().isProse()
        && span.startsInLowerCase()
        && !span.startsWith(ListMarkers.PLAIN_TEXT);
  }
}
