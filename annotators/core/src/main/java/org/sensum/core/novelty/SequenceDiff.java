package org.sensum.core.novelty;

import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import java.util.ArrayList;
import java.util.List;

/** Myers's difference algorithm, with a bound on its running time. */
final class SequenceDiff {
  /** If more elements than this lie between the common prefix and suffix, they are one hunk. */
  private static final int MAX_ELEMENT_COUNT = 20_000;

  /** A range of the old sequence that a range of the new one replaces. Either can be empty. */
  record Hunk(int oldBegin, int oldEnd, int newBegin, int newEnd) {}

  private SequenceDiff() {}

  /** Returns the hunks in order. No two are adjacent. */
  static <T> List<Hunk> computeHunks(List<T> oldElements, List<T> newElements) {
    int begin = 0;
    int oldEnd = oldElements.size();
    int newEnd = newElements.size();
    while (begin < Math.min(oldEnd, newEnd)
        && oldElements.get(begin).equals(newElements.get(begin))) {
      begin++;
    }
    while (begin < Math.min(oldEnd, newEnd)
        && oldElements.get(oldEnd - 1).equals(newElements.get(newEnd - 1))) {
      oldEnd--;
      newEnd--;
    }
    if (oldEnd + newEnd - 2 * begin > MAX_ELEMENT_COUNT) {
      return List.of(new Hunk(begin, oldEnd, begin, newEnd));
    }
    List<Hunk> hunks = new ArrayList<>();
    for (Change change :
        new MyersDiffWithLinearSpace<T>()
            .computeDiff(
                oldElements.subList(begin, oldEnd), newElements.subList(begin, newEnd), null)) {
      Hunk hunk =
          new Hunk(
              begin + change.startOriginal,
              begin + change.endOriginal,
              begin + change.startRevised,
              begin + change.endRevised);
      if (!hunks.isEmpty() && hunks.getLast().oldEnd() == hunk.oldBegin()) {
        Hunk previous = hunks.removeLast();
        hunk = new Hunk(previous.oldBegin(), hunk.oldEnd(), previous.newBegin(), hunk.newEnd());
      }
      hunks.add(hunk);
    }
    return List.copyOf(hunks);
  }
}
