package org.sensum.core.text;

import java.util.regex.Pattern;

/** Converts superscript and subscript formatting to plain text, so that 10⁵ does not become 105. */
public final class Superscripts {
  private static final String SUPERSCRIPT_BASES = "0123456789+-−–=()abcdefghijklmnoprstuvwxyz";
  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ";
  private static final String SUBSCRIPT_BASES = "0123456789+-−–=()aehijklmnoprstuvx";
  private static final String SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ";

  /** English ordinal suffixes, trademark signs and symbols mean the same on the baseline. */
  private static final Pattern BASELINE_EQUIVALENT =
      Pattern.compile("(?i:st|nd|rd|th)|[^\\p{L}\\d+−–-]*+");

  private Superscripts() {}

  /**
   * Converts a superscript. The caller omits footnote and citation marks.
   *
   * @param text the whole raised text, such as {@code -3}
   * @return Unicode superscript characters if all exist, else {@code ^(text)}; {@code text} itself
   *     if it is an English ordinal suffix or a symbol. Surrounding whitespace is preserved.
   */
  public static String toSuperscript(String text) {
    return text.strip().equals("TM")
        ? text.replace("TM", "™")
        : convert(text, SUPERSCRIPT_BASES, SUPERSCRIPTS, '^');
  }

  /**
   * Converts a subscript.
   *
   * @param text the whole lowered text, such as {@code 2}
   * @return Unicode subscript characters if all exist, else {@code _(text)}. Surrounding whitespace
   *     is preserved.
   */
  public static String toSubscript(String text) {
    return convert(text, SUBSCRIPT_BASES, SUBSCRIPTS, '_');
  }

  private static String convert(String text, String bases, String replacements, char operator) {
    String content = text.replace('\u00a0', ' ').strip();
    if (content.isEmpty() || (operator == '^' && BASELINE_EQUIVALENT.matcher(content).matches())) {
      return text;
    }
    StringBuilder converted = new StringBuilder();
    if (content.chars().allMatch(c -> bases.indexOf(c) >= 0)) {
      content.chars().forEach(c -> converted.append(replacements.charAt(bases.indexOf(c))));
    } else {
      converted.append(operator).append('(').append(content).append(')');
    }
    return text.replace('\u00a0', ' ').replace(content, converted);
  }
}
