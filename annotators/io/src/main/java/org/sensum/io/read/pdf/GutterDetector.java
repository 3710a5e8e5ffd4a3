package org.sensum.io.read.pdf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Separates narrowly spaced columns that were drawn row by row. */
final class GutterDetector {
  private static final float MIN_GUTTER_EMS = 0.8f;
  private static final float MIN_MONOSPACED_GUTTER_EMS = 1.5f;
  private static final float MAX_ROW_DISTANCE_EMS = 8;
  private static final int MIN_ROW_COUNT = 3;
  private static final int MAX_LIST_MARKER_LENGTH = 6;

  private GutterDetector() {}

  /** Splits runs at each wide gap that ends where text also starts in the neighboring rows. */
  static List<GlyphRun> splitRuns(List<GlyphRun> runs) {
    Map<Integer, NavigableSet<Float>> baselinesByStart = new HashMap<>();
    for (GlyphRun run : runs) {
      for (int i = 0; i < run.glyphs().size(); i++) {
        Glyph glyph = run.glyphs().get(i);
        if (i == 0 || followsWideGap(run.glyphs(), i)) {
          baselinesByStart
              .computeIfAbsent(getKey(glyph), _ -> new TreeSet<>())
              .add(glyph.baseline());
        }
      }
    }
    List<GlyphRun> parts = new ArrayList<>();
    for (GlyphRun run : runs) {
      List<Glyph> glyphs = run.glyphs();
      int begin = 0;
      for (int i = 1; i < glyphs.size(); i++) {
        Glyph glyph = glyphs.get(i);
        float distance = MAX_ROW_DISTANCE_EMS * glyph.size();
        boolean afterMarker = i <= MAX_LIST_MARKER_LENGTH && !glyphs.get(i - 1).isLetter();
        if (!afterMarker
            && followsWideGap(glyphs, i)
            && baselinesByStart
                    .getOrDefault(getKey(glyph), new TreeSet<>())
                    .subSet(glyph.baseline() - distance, glyph.baseline() + distance)
                    .size()
                >= MIN_ROW_COUNT) {
          parts.add(new GlyphRun(glyphs.subList(begin, i)));
          begin = i;
        }
      }
      parts.add(new GlyphRun(glyphs.subList(begin, glyphs.size())));
    }
    return parts;
  }

  /** Returns the left edge in quarter points. */
  private static int getKey(Glyph glyph) {
    return Math.round(4 * glyph.left());
  }

  private static boolean followsWideGap(List<Glyph> glyphs, int index) {
    Glyph glyph = glyphs.get(index);
    return glyph.left() - glyphs.get(index - 1).right()
        > (glyph.monospaced() ? MIN_MONOSPACED_GUTTER_EMS : MIN_GUTTER_EMS) * glyph.size();
  }
}
