package org.sensum.core.novelty;

import java.util.List;
import java.util.stream.Stream;
import org.sensum.core.novelty.SequenceDiff.Hunk;

/** The token-level diff of two sentences. */
final class TokenDiff {
  private final ComparableSentence current;
  private final ComparableSentence earlier;
  private final List<Hunk> hunks;

  TokenDiff(ComparableSentence current, ComparableSentence earlier) {
    this.current = current;
    this.earlier = earlier;
    hunks = SequenceDiff.computeHunks(earlier.getAlignmentKeys(), current.getAlignmentKeys());
  }

  List<Hunk> getHunks() {
    return hunks;
  }

  double getSimilarity() {
    int tokenCount = current.tokens.size() + earlier.tokens.size();
    return tokenCount == 0 ? 1 : 2.0 * countAlignedTokens() / tokenCount;
  }

  List<WordEdit> getEdits() {
    return hunks.stream()
        .map(hunk ->
            new WordEdit(
                earlier.getTokenText(hunk.oldBegin(), hunk.oldEnd()),
                current.getTokenText(hunk.newBegin(), hunk.newEnd())))
        .toList();
  }

  List<WordSpan> getNewSpans() {
    return hunks.stream()
        .flatMap(hunk -> locateTokens(current, hunk.newBegin(), hunk.newEnd()))
        .toList();
  }

  List<WordSpan> getOldSpans() {
    return hunks.stream()
        .flatMap(hunk -> locateTokens(earlier, hunk.oldBegin(), hunk.oldEnd()))
        .toList();
  }

  int countAlignedTokens() {
    return current.tokens.size()
        - hunks.stream().mapToInt(hunk -> hunk.newEnd() - hunk.newBegin()).sum();
  }

  private static Stream<WordSpan> locateTokens(ComparableSentence sentence, int begin, int end) {
    return begin == end
        ? Stream.empty()
        : Stream.of(
            new WordSpan(sentence.tokens.get(begin).begin(), sentence.tokens.get(end - 1).end()));
  }
}
