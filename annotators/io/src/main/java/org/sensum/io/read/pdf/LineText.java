package org.sensum.io.read.pdf;

import java.text.Bidi;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.sensum.core.text.AnsiEscapes;
import org.sensum.core.text.Superscripts;
import org.sensum.core.text.Whitespace;

/** Converts the glyphs of a line to text: word spaces, superscripts and logical order. */
final class LineText {
  private static final float WORD_GAP_EMS = 0.14f;
  private static final int MIN_LETTER_SPACED_GAPS = 5;
  private static final int MARK_CONTEXT_LENGTH = 16;
  private static final Pattern REFERENCE_MARK =
      Pattern.compile("[\\d*∗†‡§¶\\[(][\\d*∗†‡§¶\\[\\](),;–−‑ -]*+|[a-z](?:,[a-z])++");
  private static final Pattern BEFORE_REFERENCE_MARK =
      Pattern.compile("(?:\\p{L}{3}|\\p{L}{2}[)\\]]|\\d\\d\\)|\\S ?[.,;:!?”’\"%。，、][)”’\"]*+) ?$");
  private static final Pattern BEFORE_EXPONENT =
      Pattern.compile(
          "(?:\\b(?:\\p{L}*met(?:er|re)s?|miles?|inch(?:es)?|feet|foot|yards?|sec|sin|cos|tan|log"
              + "|[Cc]hi)|[(\\[][^()]*[+−=/][^()]*[)\\]])$");
  private static final Pattern MISDIRECTED_BRACKET =
      Pattern.compile("(?<=\\S)[(\\[](?=[\\s.,،؛:]|$)|(?<=^|\\s)[)\\]](?=[\\p{L}\\d])");
  private static final Pattern INVISIBLE = Pattern.compile("[\u200b\ufeff]|\u00ad(?!$)");
  private static final Pattern SYMBOL_BULLET = Pattern.compile("^\ufffd (?=\\p{L})");

  private LineText() {}

  static String buildText(GlyphRun run, boolean rightToLeftPage) {
    List<Glyph> glyphs = run.glyphs();
    Glyph typical = run.findTypicalGlyph();
    boolean[] startsWord = findWordStarts(glyphs);
    List<String> tokens = new ArrayList<>();
    for (int begin = 0, end = 1; begin < glyphs.size(); begin = end++) {
      int shift = getBaselineShift(glyphs.get(begin), typical);
      String text = glyphs.get(begin).text();
      if (shift != 0) {
        StringBuilder script = new StringBuilder(text);
        while (end < glyphs.size() && getBaselineShift(glyphs.get(end), typical) == shift) {
          script.append(glyphs.get(end++).text());
        }
        text = script.toString();
        boolean prefixesWord =
            end < glyphs.size() && !startsWord[end] && glyphs.get(end).isLetter();
        // A superscript that prefixes a word is a mass number, as in ¹⁴C.
        if (shift > 0 && !(prefixesWord && startsWord[begin]) && isReferenceMark(text, tokens)) {
          continue;
        }
        text = shift > 0 ? Superscripts.toSuperscript(text) : Superscripts.toSubscript(text);
      }
      if (startsWord[begin]) {
        tokens.add(" ");
      }
      tokens.add(text);
    }
    String text =
        glyphs.stream().anyMatch(Glyph::isRightToLeft)
            ? toLogicalOrder(tokens, rightToLeftPage)
            : String.join("", tokens);
    text =
        Whitespace.normalizeWhitespace(INVISIBLE.matcher(AnsiEscapes.strip(text)).replaceAll(""));
    return Normalizer.normalize(
        SYMBOL_BULLET.matcher(text).replaceFirst("• "), Normalizer.Form.NFC);
  }

  /** Returns 1 for a superscript, -1 for a subscript, and otherwise 0. */
  private static int getBaselineShift(Glyph glyph, Glyph typical) {
    float rise = (typical.baseline() - glyph.baseline()) / typical.size();
    boolean small = glyph.size() < 0.88 * typical.size();
    if (rise > (small ? 0.18 : 0.28) && (small || glyph.isDigit())) {
      return 1;
    }
    return small && rise < -0.08 ? -1 : 0;
  }

  /** A superscript after a word or punctuation is a reference; after a unit it is an exponent. */
  private static boolean isReferenceMark(String superscript, List<String> precedingTokens) {
    int count = precedingTokens.size();
    String context =
        String.join("", precedingTokens.subList(Math.max(0, count - MARK_CONTEXT_LENGTH), count));
    return REFERENCE_MARK.matcher(superscript).matches()
        && BEFORE_REFERENCE_MARK.matcher(context).find()
        && !(superscript.matches("[23]") && BEFORE_EXPONENT.matcher(context).find());
  }

  private static boolean[] findWordStarts(List<Glyph> glyphs) {
    int count = glyphs.size();
    float[] gaps = new float[count];
    boolean[] startsWord = new boolean[count];
    float right = glyphs.getFirst().right();
    for (int i = 1; i < count; i++) {
      Glyph glyph = glyphs.get(i);
      gaps[i] = (glyph.left() - right) / Math.max(glyph.size(), glyphs.get(i - 1).size());
      startsWord[i] = gaps[i] > WORD_GAP_EMS;
      // A combining mark lies within its base glyph.
      right = Math.max(right, glyph.right());
    }
    for (int begin = 1, end = 1; begin < count; begin = ++end) {
      while (end < count && gaps[end] > WORD_GAP_EMS / 2) {
        end++;
      }
      if (end - begin >= Math.min(MIN_LETTER_SPACED_GAPS, Math.max(3, count - 1))
          && 3 * glyphs.subList(begin, end).stream().filter(Glyph::isLetter).count()
              >= 2L * (end - begin)) {
        float[] sortedGaps = Arrays.copyOfRange(gaps, begin, end);
        Arrays.sort(sortedGaps);
        float letterSpacing = sortedGaps[sortedGaps.length / 2];
        for (int i = begin; i < end; i++) {
          // The outer gaps of a letter-spaced word separate it from normally spaced words.
          boolean outer = (i == begin && i > 1) || (i == end - 1 && end < count);
          startsWord[i] &=
              (outer && glyphs.get(i).isLetter()) || gaps[i] > letterSpacing + WORD_GAP_EMS;
        }
      }
    }
    for (int i = 1; i < count; i++) {
      Glyph glyph = glyphs.get(i);
      startsWord[i] |=
          glyph.followsSpace()
              && (gaps[i] > WORD_GAP_EMS / 2 || glyph.isLetter() || glyph.isDigit());
    }
    return startsWord;
  }

  /** Reorders whole tokens, because the letters of a ligature are already in logical order. */
  private static String toLogicalOrder(List<String> tokens, boolean rightToLeftPage) {
    StringBuilder initials = new StringBuilder();
    tokens.forEach(token -> initials.append(token.charAt(0)));
    Bidi bidi =
        new Bidi(
            initials.toString(),
            rightToLeftPage ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_LEFT_TO_RIGHT);
    byte[] levels = new byte[tokens.size()];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (byte) bidi.getLevelAt(i);
    }
    String[] reordered = tokens.toArray(String[]::new);
    Bidi.reorderVisually(levels, 0, reordered, 0, reordered.length);
    // Producers differ in whether a mirrored bracket maps to its shape or to its meaning.
    return MISDIRECTED_BRACKET
        .matcher(String.join("", reordered))
        .replaceAll(match -> String.valueOf(")(][".charAt("()[]".indexOf(match.group()))));
  }
}
