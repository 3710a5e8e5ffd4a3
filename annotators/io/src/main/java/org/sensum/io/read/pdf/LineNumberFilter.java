package org.sensum.io.read.pdf;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Removes line numbers: an arithmetic sequence in a column of its own, beside running text. */
final class LineNumberFilter {
  private static final Set<Integer> STEPS = Set.of(1, 5, 10);
  private static final int MIN_SEQUENCE_LENGTH = 3;
  private static final int MAX_DIGIT_COUNT = 5;
  private static final int MIN_PROSE_GLYPHS = 25;
  private static final int MAX_TEXT_DISTANCE_EMS = 6;

  private LineNumberFilter() {}

  private record LineNumber(GlyphRun run, List<Glyph> digits, int value) {
    float left() {
      return digits.getFirst().left();
    }

    float right() {
      return digits.getLast().right();
    }

    float baseline() {
      return digits.getFirst().baseline();
    }
  }

  static void removeFrom(List<GlyphRun> runs) {
    List<LineNumber> candidates = new ArrayList<>();
    for (GlyphRun run : runs) {
      addCandidate(run, run.glyphs(), candidates);
      if (!run.glyphs().stream().allMatch(Glyph::isDigit)) {
        addCandidate(run, run.glyphs().reversed(), candidates);
      }
    }
    List<LineNumber> lineNumbers = new ArrayList<>();
    for (List<LineNumber> column :
        ReadingOrder.splitAtGaps(candidates, LineNumber::left, LineNumber::right)) {
      column.sort(comparingDouble(LineNumber::baseline));
      int begin = 0;
      for (int i = 1; i <= column.size(); i++) {
        if (i == column.size()
            || !STEPS.contains(column.get(i).value() - column.get(i - 1).value())) {
          List<LineNumber> sequence = column.subList(begin, i);
          if (sequence.size() >= MIN_SEQUENCE_LENGTH && isBesideProse(sequence, runs)) {
            lineNumbers.addAll(sequence);
          }
          begin = i;
        }
      }
    }
    lineNumbers.forEach(number -> number.run().glyphs().removeAll(number.digits()));
    runs.removeIf(run -> run.glyphs().isEmpty());
  }

  /** Adds the number that {@code glyphs} starts with, if a wide gap follows and it is no year. */
  private static void addCandidate(GlyphRun run, List<Glyph> glyphs, List<LineNumber> candidates) {
    int count = 0;
    boolean separated = false;
    while (!separated && count < MAX_DIGIT_COUNT && glyphs.get(count).isDigit()) {
      count++;
      separated = count == glyphs.size() || isWideGap(glyphs.get(count - 1), glyphs.get(count));
    }
    if (separated) {
      List<Glyph> digits =
          glyphs.stream().limit(count).sorted(comparingDouble(Glyph::left)).toList();
      int value = Integer.parseInt(digits.stream().map(Glyph::text).collect(joining()));
      if (value < 1800 || value > 2200) {
        candidates.add(new LineNumber(run, digits, value));
      }
    }
  }

  private static boolean isWideGap(Glyph digit, Glyph other) {
    float gap = Math.max(other.left() - digit.right(), digit.left() - other.right());
    return gap > (digit.monospaced() ? 0.7 : 0.4) * digit.size();
  }

  private static boolean isBesideProse(List<LineNumber> sequence, List<GlyphRun> runs) {
    LineNumber last = sequence.getLast();
    float size = last.digits().getFirst().size();
    int neighborCount = 0;
    int proseCount = 0;
    boolean hasWrappedSentence = false;
    for (GlyphRun run : runs) {
      float baseline = run.glyphs().getFirst().baseline();
      if (baseline < sequence.getFirst().baseline() - size
          || baseline > last.baseline() + size
          || run.left() > last.right() + MAX_TEXT_DISTANCE_EMS * size
          || run.right() < last.left() - MAX_TEXT_DISTANCE_EMS * size) {
        continue;
      }
      List<Glyph> letters = run.glyphs().stream().filter(Glyph::isLetter).toList();
      if (letters.stream().anyMatch(g -> g.left() < last.right() && last.left() < g.right())) {
        return false;
      }
      boolean prose = letters.size() >= MIN_PROSE_GLYPHS;
      neighborCount += run.left() > last.right() || run.right() < last.left() || prose ? 1 : 0;
      proseCount += prose ? 1 : 0;
      hasWrappedSentence |= prose && !Character.isUpperCase(letters.getFirst().text().charAt(0));
    }
    return hasWrappedSentence && 2 * proseCount > neighborCount;
  }
}
