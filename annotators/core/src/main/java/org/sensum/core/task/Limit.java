package org.sensum.core.task;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;

/**
 * The maximum length of a summary.
 *
 * @param unit what is counted
 * @param amount the maximum: at least 1, or in (0, 1] for a ratio
 */
public record Limit(Unit unit, double amount) {
  /** 100 words. */
  public static final Limit DEFAULT = words(100);

  private static final Pattern NUMBER =
      Pattern.compile("-?+(?:\\d++(?:\\.\\d++)?+|\\.\\d++)(?:[eE][-+]?+\\d++)?+");

  /** What a limit counts. A ratio is a fraction of the input's words. */
  public enum Unit {
    WORDS,
    SENTENCES,
    RATIO,
    CHARACTERS;

    /**
     * Names the unit in options and in the CAS.
     *
     * @return the name in lower case
     */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Parses a label.
     *
     * @param label a result of {@link #label}
     * @return the unit
     */
    public static Unit ofLabel(String label) {
      return valueOf(label.toUpperCase(Locale.ROOT));
    }
  }

  /** Rejects an {@code amount} that is out of range with a {@link SensumException}. */
  public Limit {
    if (unit == Unit.RATIO && !(amount > 0 && amount <= 1)) {
      throw new SensumException("ratio must be above 0 and at most 1, got " + amount);
    }
    if (unit != Unit.RATIO && !(amount >= 1)) {
      throw new SensumException(unit.label() + " must be at least 1, got " + (long) amount);
    }
  }

  /**
   * Creates a limit from mutually exclusive options.
   *
   * @param words the maximum word count, or null
   * @param sentences the maximum sentence count, or null
   * @param ratio the maximum fraction of the input's words, or null
   * @param characters the maximum character count, or null
   * @return the one limit that is not null, or {@link #DEFAULT}
   * @throws SensumException if several are given
   */
  public static Limit oneOf(
      @Nullable Integer words,
      @Nullable Integer sentences,
      @Nullable Double ratio,
      @Nullable Integer characters) {
    if (Stream.of(words, sentences, ratio, characters).filter(Objects::nonNull).count() > 1) {
      throw new SensumException(
          "give only one of --words, --sentences, --ratio and --characters, got %s, %s, %s and %s"
              .formatted(words, sentences, ratio, characters)
              .replace("null", "none"));
    }
    if (ratio != null) {
      return ratio(ratio);
    }
    if (sentences != null) {
      return sentences(sentences);
    }
    if (characters != null) {
      return characters(characters);
    }
    return words != null ? words(words) : DEFAULT;
  }

  /**
   * Parses a limit from a JSON object or from request parameters.
   *
   * @param amountByUnit one entry: the label of a unit, and a decimal number
   * @return the limit
   * @throws SensumException if there is not exactly one entry, or it is invalid
   */
  public static Limit parse(Map<String, String> amountByUnit) {
    List<String> labels = Stream.of(Unit.values()).map(Unit::label).toList();
    if (amountByUnit.size() != 1 || !labels.containsAll(amountByUnit.keySet())) {
      throw new SensumException(
          "a limit must have exactly one of %s, got %s"
              .formatted(String.join(", ", labels), new TreeMap<>(amountByUnit)));
    }
    Map.Entry<String, String> entry = amountByUnit.entrySet().iterator().next();
    Unit unit = Unit.ofLabel(entry.getKey());
    String text = entry.getValue().strip();
    double amount = NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    if (Double.isNaN(amount) || (unit != Unit.RATIO && amount != (int) amount)) {
      throw new SensumException(
          "%s must be %s, got '%s'"
              .formatted(unit.label(), unit == Unit.RATIO ? "a number" : "a 32-bit integer", text));
    }
    return new Limit(unit, amount);
  }

  /** {@return the amount as a decimal number without an exponent or trailing zeros} */
  public String formatAmount() {
    return BigDecimal.valueOf(amount).stripTrailingZeros().toPlainString();
  }

  /**
   * Limits the Unicode code points of {@link Result#text}: those of the sentences, with normalized
   * whitespace, and one separator between each two sentences. Citations are not counted.
   *
   * @param count the maximum code point count, at least 1
   * @return the limit
   */
  public static Limit characters(int count) {
    return new Limit(Unit.CHARACTERS, count);
  }

  /**
   * Limits the words.
   *
   * @param count the maximum word count, at least 1
   * @return the limit
   */
  public static Limit words(int count) {
    return new Limit(Unit.WORDS, count);
  }

  /**
   * Limits the sentences.
   *
   * @param count the maximum sentence count, at least 1
   * @return the limit
   */
  public static Limit sentences(int count) {
    return new Limit(Unit.SENTENCES, count);
  }

  /**
   * Limits the length relative to the input.
   *
   * @param fraction the maximum fraction of the input's words, in (0, 1]
   * @return the limit
   */
  public static Limit ratio(double fraction) {
    return new Limit(Unit.RATIO, fraction);
  }
}
