package org.sensum.io.read.office;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;

/** Maps the codes of symbol fonts to Unicode. In the Symbol font, "m" is displayed as "µ". */
final class SymbolFonts {
  /** Symbol codes are stored either as they are or in the private-use block U+F000 to U+F0FF. */
  private static final int PRIVATE_USE_BASE = 0xf000;

  private static final String WINGDINGS_CODES = "JLo¨ßàáâçèûüýþ";
  private static final String WINGDINGS_CHARACTERS = "☺☹☐☐←→↑↓←→✗✓☒☑";

  private SymbolFonts() {}

  /** Returns {@code text} as it is displayed in {@code font}. Other dingbats become bullets. */
  static String decode(String text, String font) {
    String name = font.toLowerCase(Locale.ROOT);
    boolean symbol = name.equals("symbol");
    if (!symbol && !name.startsWith("wingdings") && !name.equals("webdings")) {
      return text;
    }
    StringBuilder decoded = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int code = (c & 0xff00) == PRIVATE_USE_BASE ? c - PRIVATE_USE_BASE : c;
      if (code > 0xff || code <= ' ' || code == 0xa0) {
        decoded.append((char) code);
      } else if (symbol) {
        String glyphName = SymbolEncoding.INSTANCE.getName(code);
        decoded.append(
            requireNonNullElse(GlyphList.getAdobeGlyphList().toUnicode(glyphName), "\ufffd"));
      } else {
        int index = name.equals("wingdings") ? WINGDINGS_CODES.indexOf(code) : -1;
        decoded.append(index < 0 ? '•' : WINGDINGS_CHARACTERS.charAt(index));
      }
    }
    return decoded.toString();
  }
}
