// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.segment;

import java.util.ArrayList;
import java.util.List;
import org.sensum.core.text.Punctuation;

/** Splits overlong sentences into segments short enough for a summary. */
final class LongSentenceSplitter {
  private static final int MAX_WORD_COUNT = 100;
  private static final int MAX_UNTERMINATED_WORD_COUNT = 60;
  private static final int MIN_SEGMENT_WORD_COUNT = 12;
  private static final int MAX_SEGMENT_WORD_COUNT = 40;

  private LongSentenceSplitter() {}

  static List<List<WhitespaceToken>> split(List<WhitespaceToken> sentence) {
    if (sentence.size() <= MAX_UNTERMINATED_WORD_COUNT
        || (sentence.size() <= MAX_WORD_COUNT && isTerminated(sentence))) {
      return List.of(sentence);
    }
    List<List<WhitespaceToken>> segments = new ArrayList<>();
    int from = 0;
    while (sentence.size() - from > MAX_SEGMENT_WORD_COUNT) {
      int bestIndex = from + MIN_SEGMENT_WORD_COUNT;
      int lastIndex =
          Math.min(from + MAX_SEGMENT_WORD_COUNT, sentence.size() - MIN_SEGMENT_WORD_COUNT);
      for (int index = bestIndex + 1; index <= lastIndex; index++) {
        if (scoreSplitPoint(sentence, index) >= scoreSplitPoint(sentence, bestIndex)) {
          bestIndex = index;
        }
      }
      segments.add(sentence.subList(from, bestIndex));
      from = bestIndex;
    }
    segments.add(sentence.subList(from, sentence.size()));
    return List.copyOf(segments);
  }

  private static boolean isTerminated(List<WhitespaceToken> sentence) {
    WhitespaceToken rawToken = sentence.getLast();
    int lastIndex = rawToken.findLastBeforeClosers();
    return lastIndex < 0
        || Punctuation.isTerminator(rawToken.text().charAt(lastIndex))
        || rawToken.getLastChar() == ':';
  }

  /** Scores a split before token {@code index}; higher is better. */
  private static int scoreSplitPoint(List<WhitespaceToken> sentence, int index) {
    WhitespaceToken before = sentence.get(index - 1);
    WhitespaceToken after = sentence.get(index);
    if (!Character.isLetterOrDigit(after.getFirstChar())) {
      return 0;
    }
    int punctuationScore =
        switch (before.getLastChar()) {
          case '.', '!', '?', ';', '；' -> 6;
          case ':', '：' -> 4;
          case ',', '，', '،' -> 3;
          default -> 0;
        };
    boolean isClauseStarter =
        SentenceBoundaryLexicon.isClauseStarter(after.text())
            && !SentenceBoundaryLexicon.isClauseStarter(before.text());
    int lineBreakScore =
        after.precedingLineBreakCount() == 0
            ? 0
            : Character.isUpperCase(after.getFirstChar()) ? 5 : 1;
    return (before.end() < after.begin() ? 2 : 1)
        + punctuationScore
        + lineBreakScore
        + (isClauseStarter ? 2 : 0);
  }
}
