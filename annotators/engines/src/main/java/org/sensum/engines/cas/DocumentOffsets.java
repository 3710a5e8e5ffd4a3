package org.sensum.engines.cas;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.uima.jcas.tcas.Annotation;
import org.sensum.core.task.TextSpan;
import org.sensum.type.RemovedText;

/** Maps spans of a CAS to offsets into the original text of their document. */
final class DocumentOffsets {
  /** An offset or a length, in UTF-16 code units and in code points. */
  record Offset(int codeUnits, int codePoints) {}

  private final NavigableMap<Integer, Offset> removedLengths = new TreeMap<>();

  /** The CAS offset of the second code unit of each surrogate pair. */
  private final int[] lowSurrogateOffsets;

  DocumentOffsets(String casText, List<RemovedText> removals) {
    boolean hasPairs = casText.codePointCount(0, casText.length()) < casText.length();
    lowSurrogateOffsets =
        IntStream.range(1, hasPairs ? casText.length() : 0)
            .filter(i -> Character.isSurrogatePair(casText.charAt(i - 1), casText.charAt(i)))
            .toArray();
    for (RemovedText removed : removals) {
      removedLengths.merge(
          removed.getBegin(),
          new Offset(removed.getCumulativeLength(), removed.getCumulativeCodePoints()),
          (first, second) -> first.codeUnits() > second.codeUnits() ? first : second);
    }
  }

  TextSpan mapSpan(Annotation span, Source source) {
    Offset begin = mapBegin(span.getBegin(), source);
    Offset end = mapEnd(span.getEnd(), source);
    return new TextSpan(begin.codeUnits(), end.codeUnits(), begin.codePoints(), end.codePoints());
  }

  /** Maps the begin of a span, to the offset after any text that was removed there. */
  Offset mapBegin(int casOffset, Source source) {
    return mapOffset(casOffset, casOffset, source);
  }

  /** Maps the end of a span, to the offset before any text that was removed there. */
  Offset mapEnd(int casOffset, Source source) {
    return mapOffset(casOffset, casOffset - 1, source);
  }

  private Offset mapOffset(int casOffset, int lastRemovalOffset, Source source) {
    Map.Entry<Integer, Offset> entry = removedLengths.floorEntry(lastRemovalOffset);
    Offset removed =
        entry == null || entry.getKey() < source.begin() ? new Offset(0, 0) : entry.getValue();
    int length = casOffset - source.begin();
    int pairCount = countPairsBefore(casOffset) - countPairsBefore(source.begin());
    return new Offset(length + removed.codeUnits(), length - pairCount + removed.codePoints());
  }

  private int countPairsBefore(int casOffset) {
    int index = Arrays.binarySearch(lowSurrogateOffsets, casOffset);
    return index >= 0 ? index : -index - 1;
  }
}
