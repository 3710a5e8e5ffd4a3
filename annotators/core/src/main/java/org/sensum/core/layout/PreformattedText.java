package org.sensum.core.layout;

import java.util.regex.Pattern;

/** Tells prose from code. Standards, licences and mail archives have preformatted paragraphs. */
public final class PreformattedText {
  private static final Pattern BLANK_LINE = Pattern.compile("\n\\s*\n");
  private static final Pattern CODE_LINE = Pattern.compile("(?m)^ *+(?:[#$]|/[/*]|>>>)|[{}]| = ");
  private static final Pattern SENTENCE_END = Pattern.compile("\\p{L}{2}[.!?](?:\\s|$)|。");

  private PreformattedText() {}

  /**
   * Classifies preformatted text.
   *
   * @param preformatted text whose paragraphs are separated by blank lines
   * @return whether more than a quarter of it is paragraphs of sentences
   */
  public static boolean isProse(String preformatted) {
    int proseLength =
        BLANK_LINE
            .splitAsStream(preformatted)
            .filter(part -> SENTENCE_END.matcher(part).find() && !CODE_LINE.matcher(part).find())
            .filter(part -> countSymbols(part) < 0.03 * part.length())
            .mapToInt(String::length)
            .sum();
    return proseLength > Math.max(60, preformatted.length() / 4);
  }

  private static long countSymbols(String content) {
    return content.chars().filter(c -> "[]<>=_\\/|*();:".indexOf(c) >= 0).count();
  }
}
