package org.sensum.io.read.pdf;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;

/** Adjacent glyphs on one baseline. */
final class GlyphRun {
  private static final float MIN_DROP_CAP_RATIO = 1.9f;

  private static final float COLUMN_GAP_EMS = 1.8f;
  private static final float MIN_GUTTER_EMS = 0.7f;

  private final List<Glyph> glyphs = new ArrayList<>();

  GlyphRun(List<Glyph> glyphs) {
    this.glyphs.addAll(glyphs);
  }

  /** Appends {@code glyph} if it continues this run, and returns whether it did. */
  boolean tryAppend(Glyph glyph) {
    Glyph last = glyphs.getLast();
    float size = Math.max(glyph.size(), last.size());
    float gap = glyph.left() - last.right();
    boolean afterBullet = glyphs.size() <= 3 && !Character.isLetterOrDigit(last.text().charAt(0));
    return Math.abs(glyph.baseline() - last.baseline()) <= 0.7 * size
        && gap >= -2 * size
        && (gap <= COLUMN_GAP_EMS * size || afterBullet)
        && !isDropCapFor(glyph)
        && (glyphs.size() <= 2 || glyph.size() < MIN_DROP_CAP_RATIO * last.size())
        && glyphs.add(glyph);
  }

  /**
   * Merges {@code other} if it is part of this line but was drawn separately, as italics often are.
   */
  boolean tryMerge(GlyphRun other) {
    Glyph first = glyphs.getFirst();
    Glyph otherFirst = other.glyphs.getFirst();
    float size = Math.max(first.size(), otherFirst.size());
    boolean sameLine =
        Math.abs(first.baseline() - otherFirst.baseline()) < 0.5 * size
            && other.left() - right() < MIN_GUTTER_EMS * Math.min(size, 1.5 * first.size())
            && !isDropCapFor(otherFirst)
            && !other.isDropCapFor(findTypicalGlyph());
    if (sameLine) {
      glyphs.addAll(other.glyphs);
      sortGlyphs();
    }
    return sameLine;
  }

  /**
   * Whether this run is a capital, perhaps after a quote, that is much larger than {@code glyph}.
   */
  boolean isDropCapFor(Glyph glyph) {
    return glyphs.size() <= 2
        && Character.isUpperCase(glyphs.getLast().text().charAt(0))
        && glyphs.getLast().size() > MIN_DROP_CAP_RATIO * glyph.size();
  }

  void sortGlyphs() {
    glyphs.sort(comparingDouble(Glyph::left));
  }

  /** Returns the mutable list of glyphs. */
  List<Glyph> glyphs() {
    return glyphs;
  }

  float left() {
    return glyphs.getFirst().left();
  }

  float right() {
    return glyphs.getLast().right();
  }

  /** Returns a glyph that is neither a superscript nor a subscript. */
  Glyph findTypicalGlyph() {
    return glyphs.stream().sorted(comparingDouble(Glyph::size)).toList().get(glyphs.size() * 2 / 3);
  }
}
