package org.sensum.core.text;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds terminal escape sequences (ECMA-48), such as colour codes and hyperlinks. */
public final class AnsiEscapes {
  /**
   * In order: CSI, its C1 form, OSC, the other control strings, and short sequences such as
   * character set selection. The C1 forms are matched strictly, because U+009B and U+009D also
   * occur in UTF-8 text that was decoded as Latin-1.
   */
  private static final Pattern SEQUENCE =
      Pattern.compile(
          "\\e\\[[0-?]*+[ -/]*+[@-~]"
              + "|\\x9b(?:[0-?]++[ -/]*+[@-~]|[mHJK])"
              + "|(?:\\e\\]|\\x9d)\\d++;[^\\a\\e\\x9c\\x9d\\r\\n]*+(?:[\\a\\x9c]|\\e\\\\)?"
              + "|\\e[\\]PX^_][^\\a\\e\\x9c]*+(?:[\\a\\x9c]|\\e\\\\)"
              + "|\\e(?:[#%()*+][0-~]|[78=>\\\\])");

  private AnsiEscapes() {}

  /**
   * Locates the escape sequences.
   *
   * @param text any text
   * @return their spans in order
   */
  public static List<MatchResult> findAll(String text) {
    return hasIntroducer(text) ? SEQUENCE.matcher(text).results().toList() : List.of();
  }

  /**
   * Removes the escape sequences.
   *
   * @param text any text
   * @return {@code text} without the spans that {@link #findAll} returns
   */
  public static String strip(String text) {
    return hasIntroducer(text) ? SEQUENCE.matcher(text).replaceAll("") : text;
  }

  private static boolean hasIntroducer(String text) {
    return text.indexOf(0x1b) >= 0 || text.indexOf(0x9b) >= 0 || text.indexOf(0x9d) >= 0;
  }
}
