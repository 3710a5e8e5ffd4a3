package org.sensum.io.read.pdf;

import static org.sensum.core.layout.UnreadableSentences.REPLACEMENT_CHARACTER;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDSimpleFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.text.TextPosition;

/**
 * Decodes the pi fonts of one page: symbol fonts whose glyphs have the names and Unicode mappings
 * of Latin characters, so that "&lt;5 μg" would be extracted as ",5 mg". A font is recognized by
 * its name or by its glyph widths. A glyph whose symbol is unknown is unreadable.
 */
final class PiFonts {
  // In thousandths of an em. The operators of a pi font are about 830 wide.
  private static final int MAX_PUNCTUATION_WIDTH = 700;
  private static final int MAX_DIGIT_WIDTH = 800;

  private static final int MIN_WORD_LENGTH = 3;

  /** The character at each index of {@code extracted} is printed as that of {@code printed}. */
  private record Layout(Pattern fontName, String extracted, String printed) {
    static Layout of(String fontName, String extracted, String printed) {
      return new Layout(Pattern.compile("(?:\\w{6}\\+)?(?:" + fontName + ")"), extracted, printed);
    }
  }

  private static final Layout UNKNOWN_LAYOUT =
      Layout.of("AdvPi\\d|AdvPSMP\\d+|AdvMPi-\\w+|MathematicalPi-\\w+", "", "");

  /** The names that start with "Adv" are those of the 3B2 typesetting system. */
  private static final List<Layout> LAYOUTS =
      List.of(
          Layout.of(
              "AdvPS?(?:7DA6|586B)|AdvP80675|AdvMPi-One|MathematicalPi-One"
                  + "|Universal-GreekwithMathPi?",
              "12356,.#$89abm",
              "+−×=±<>≤≥°′αβμ"),
          Layout.of("AdvPS?7DB7", ",", "∼"),
          Layout.of("AdvP4C4E74", "¼þ0", "=+′"),
          Layout.of("AdvP3EAA99|AdvPS3D56D5", "abmsx", "αβμσχ"),
          Layout.of("AdvP697C", "m+", "μ+"),
          UNKNOWN_LAYOUT);

  private final Map<PDFont, Layout> layouts = new HashMap<>();

  /** Detects the pi fonts among {@code positions}, the glyphs of a page in drawing order. */
  PiFonts(List<TextPosition> positions) throws IOException {
    Set<PDFont> fonts = new HashSet<>();
    Set<PDFont> fontsWithWords = new HashSet<>();
    Set<PDFont> fontsWithWideGlyphs = new HashSet<>();
    PDFont previousFont = null;
    int letterCount = 0;
    for (TextPosition position : positions) {
      PDFont font = position.getFont();
      char character = position.getUnicode().charAt(0);
      if (!font.equals(previousFont)) {
        fonts.add(font);
        previousFont = font;
        letterCount = 0;
      }
      letterCount = Character.isLetter(character) ? letterCount + 1 : 0;
      if (letterCount == MIN_WORD_LENGTH) {
        fontsWithWords.add(font);
      } else if (isTooWide(position, character)) {
        fontsWithWideGlyphs.add(font);
      }
    }
    fontsWithWideGlyphs.removeAll(fontsWithWords);
    fontsWithWideGlyphs.forEach(font -> layouts.put(font, UNKNOWN_LAYOUT));
    for (PDFont font : fonts) {
      LAYOUTS.stream()
          .filter(layout -> layout.fontName().matcher(String.valueOf(font.getName())).matches())
          .findFirst()
          .ifPresent(layout -> layouts.put(font, layout));
    }
  }

  /** Returns the printed text of {@code position}, whose extracted text is {@code text}. */
  String decodeGlyph(TextPosition position, String text) {
    Layout layout = layouts.get(position.getFont());
    if (layout == null || !hasLatinMapping(position)) {
      return text;
    }
    int index = layout.extracted().indexOf(text);
    return String.valueOf(index < 0 ? REPLACEMENT_CHARACTER : layout.printed().charAt(index));
  }

  private static boolean isTooWide(TextPosition position, char character) throws IOException {
    boolean digit = character >= '0' && character <= '9';
    return (digit || character == ',' || character == '.')
        // The units of a Type 3 font are arbitrary.
        && position.getFont() instanceof PDSimpleFont font
        && !(font instanceof PDType3Font)
        && font.getWidth(position.getCharacterCodes()[0])
            > (digit ? MAX_DIGIT_WIDTH : MAX_PUNCTUATION_WIDTH);
  }

  /** A mapping that differs from the glyph name is the publisher's correction, and is kept. */
  private static boolean hasLatinMapping(TextPosition position) {
    String text = position.getUnicode();
    if (text.isBlank()
        || text.charAt(0) > 'ÿ'
        || !(position.getFont() instanceof PDSimpleFont font)
        || font.getEncoding() == null) {
      return false;
    }
    String glyphName = font.getEncoding().getName(position.getCharacterCodes()[0]);
    return Objects.equals(GlyphList.getAdobeGlyphList().toUnicode(glyphName), text);
  }
}
