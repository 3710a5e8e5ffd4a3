package org.sensum.io.read.pdf;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.sensum.core.text.EnglishDictionary;
import org.sensum.core.text.Whitespace;

/** Groups the glyphs of a page into lines. */
final class LineBuilder {
  private static final float MARGIN_FRACTION = 0.13f;
  private static final int MAX_MERGE_CANDIDATES = 300;
  private static final int MIN_PROSE_LINE_WORDS = 5;

  /** After a drop cap A or I: a name, or a word that is likelier than "Anew" or "Along". */
  private static final Pattern SECOND_WORD =
      Pattern.compile("\\p{Lu}\\p{Ll}|(?:am|new|long(?! the | with ))\\b");

  private LineBuilder() {}

  /**
   * Returns the lines from top to bottom. Text in another direction than the page's main one
   * follows below it if it is prose; otherwise it is a stamp, a watermark or an axis label.
   */
  static List<TextLine> buildLines(int page, List<Glyph> glyphs) {
    Map<Integer, List<Glyph>> glyphsByAngle =
        glyphs.stream().collect(groupingBy(Glyph::angle, TreeMap::new, toList()));
    List<List<Glyph>> groups =
        glyphsByAngle.values().stream().sorted(comparingInt(group -> -group.size())).toList();
    List<TextLine> lines = new ArrayList<>();
    float offset = 0;
    for (List<Glyph> group : groups) {
      int angle = group.getFirst().angle();
      boolean isMain = lines.isEmpty();
      if (angle % 90 != 0 && !isMain) {
        continue;
      }
      List<TextLine> groupLines = buildParallelLines(page, group, offset);
      boolean prose =
          groupLines.stream().anyMatch(TextLine::endsSentence)
              || groupLines.stream().filter(LineBuilder::isLong).count() > 1;
      if (angle == 0
          || (isMain && angle % 90 == 0)
          || (prose && groupLines.stream().anyMatch(LineBuilder::isLong))) {
        lines.addAll(groupLines);
        offset += 2 * group.getFirst().pageHeight();
      }
    }
    return lines;
  }

  private static boolean isLong(TextLine line) {
    return Whitespace.countWords(line.text()) >= MIN_PROSE_LINE_WORDS;
  }

  private static List<TextLine> buildParallelLines(int page, List<Glyph> glyphs, float offset) {
    List<GlyphRun> runs = mergeRuns(GutterDetector.splitRuns(buildRuns(glyphs)));
    LineNumberFilter.removeFrom(runs);
    attachDropCaps(runs);
    boolean rightToLeft =
        2 * glyphs.stream().filter(Glyph::isRightToLeft).count()
            > glyphs.stream().filter(Glyph::isLetter).count();
    return runs.stream()
        .map(run -> toTextLine(run, page, offset, rightToLeft))
        .filter(line -> !line.text().isEmpty())
        .sorted(comparingDouble(TextLine::baseline))
        .toList();
  }

  private static List<GlyphRun> buildRuns(List<Glyph> glyphs) {
    List<GlyphRun> runs = new ArrayList<>();
    for (Glyph glyph : glyphs) {
      if (runs.isEmpty() || !runs.getLast().tryAppend(glyph)) {
        runs.add(new GlyphRun(List.of(glyph)));
      }
    }
    // Right-to-left text may be drawn in either order.
    runs.stream()
        .filter(run -> run.glyphs().stream().anyMatch(Glyph::isRightToLeft))
        .forEach(GlyphRun::sortGlyphs);
    return runs;
  }

  private static List<GlyphRun> mergeRuns(List<GlyphRun> runs) {
    List<GlyphRun> merged = new ArrayList<>();
    for (GlyphRun run : runs.stream().sorted(comparingDouble(GlyphRun::left)).toList()) {
      List<GlyphRun> recent =
          merged.subList(Math.max(0, merged.size() - MAX_MERGE_CANDIDATES), merged.size());
      if (recent.stream().noneMatch(line -> line.tryMerge(run))) {
        merged.add(run);
      }
    }
    return merged;
  }

  /**
   * Moves each drop cap to the start of the top line beside it. Runs are in left-to-right order.
   */
  private static void attachDropCaps(List<GlyphRun> runs) {
    for (int i = 0; i < runs.size(); i++) {
      GlyphRun cap = runs.get(i);
      if (cap.glyphs().size() <= 2) {
        runs.subList(i + 1, Math.min(runs.size(), i + MAX_MERGE_CANDIDATES)).stream()
            .filter(run -> isBeside(cap, run.glyphs().getFirst()))
            .min(comparingDouble(run -> run.glyphs().getFirst().baseline()))
            .ifPresent(run -> attachDropCap(cap, run));
      }
    }
    runs.removeIf(run -> run.glyphs().isEmpty());
  }

  private static boolean isBeside(GlyphRun cap, Glyph glyph) {
    Glyph letter = cap.glyphs().getLast();
    float rise = letter.baseline() - glyph.baseline();
    return cap.isDropCapFor(glyph)
        && !glyph.isDigit()
        && Math.abs(glyph.left() - cap.right()) < 2 * glyph.size()
        && rise > -0.5 * glyph.size()
        && rise < 0.75 * letter.size();
  }

  private static void attachDropCap(GlyphRun cap, GlyphRun run) {
    String initial = LineText.buildText(cap, false);
    String line = LineText.buildText(run, false);
    String rest = line.split("\\P{L}", 2)[0];
    Glyph first = run.glyphs().getFirst();
    String letter = cap.glyphs().getLast().text();
    boolean isWholeWord =
        "AIO".contains(letter)
            && (first.followsSpace()
                || SECOND_WORD.matcher(line).lookingAt()
                || (EnglishDictionary.contains(rest)
                    && !EnglishDictionary.contains(letter + rest)));
    run.glyphs().set(0, first.withText(initial + (isWholeWord ? " " : "") + first.text()));
    cap.glyphs().clear();
  }

  /** Mirrors a right-to-left page, so that its columns and indents are read like any other's. */
  private static TextLine toTextLine(GlyphRun run, int page, float offset, boolean rightToLeft) {
    Glyph typical = run.findTypicalGlyph();
    List<Glyph> glyphs = run.glyphs();
    float position = typical.baseline() / typical.pageHeight();
    return new TextLine(
        LineText.buildText(run, rightToLeft),
        page,
        rightToLeft ? -run.right() : run.left(),
        rightToLeft ? -run.left() : run.right(),
        offset + typical.baseline(),
        typical.size(),
        glyphs.getFirst().bold() && glyphs.getLast().bold() && glyphs.get(glyphs.size() / 2).bold(),
        glyphs.stream().allMatch(Glyph::monospaced),
        position < MARGIN_FRACTION || position > 1 - MARGIN_FRACTION);
  }
}
