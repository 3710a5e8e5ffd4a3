package org.sensum.io.write.html;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.DateTimeException;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sensum.core.text.Whitespace;

/** Formats numbers, dates, identifiers and lists for the report. */
final class DisplayFormats {
  private static final MathContext SCORE_DIGITS = new MathContext(3);
  private static final int MAX_LIST_SIZE = 12;

  /** The forms of a date, with any UTC offset. An ambiguous date is two of them. */
  private static final DateTimeFormatter STORED_DATE =
      DateTimeFormatter.ofPattern("uuuu-MM[-dd['T'HH:mm[:ss][.SSS][XXX]]]", Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private static final DateTimeFormatter DISPLAYED_DATE =
      DateTimeFormatter.ofPattern("[d ]MMMM uuuu[, HH:mm][ O]", Locale.ENGLISH);

  private DisplayFormats() {}

  static String formatNumber(int count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  static String formatCount(int count, String noun) {
    return formatNumber(count) + " " + noun + (count == 1 ? "" : "s");
  }

  static String formatScore(double value) {
    if (!Double.isFinite(value)) {
      return String.valueOf(value);
    }
    BigDecimal exact = BigDecimal.valueOf(value);
    BigDecimal rounded = value == Math.rint(value) ? exact : exact.round(SCORE_DIGITS);
    return rounded.stripTrailingZeros().toPlainString();
  }

  /** Formats an ISO 8601 {@code date} as in "7 April 2031". Other text is only normalized. */
  static String formatDate(@Nullable String date) {
    return date == null
        ? ""
        : Arrays.stream(Whitespace.normalizeWhitespace(date).split(" or ", -1))
            .map(DisplayFormats::formatIsoDate)
            .collect(joining(" or "));
  }

  private static String formatIsoDate(String date) {
    try {
      return DISPLAYED_DATE.format(STORED_DATE.parse(date));
    } catch (DateTimeException e) {
      return date;
    }
  }

  /** Returns {@code text} on one line, with an ellipsis for any excess code points. */
  static String truncateText(String text, int maxCodePoints) {
    String line = Whitespace.normalizeWhitespace(text);
    return line.codePointCount(0, line.length()) <= maxCodePoints
        ? line
        : line.substring(0, line.offsetByCodePoints(0, maxCodePoints)) + "…";
  }

  /** Splits an identifier, such as senseRelevance or NOUN_COMPLEMENT, into lower-case words. */
  static String formatLabel(String name) {
    return Whitespace.normalizeWhitespace(name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|_", " "))
        .toLowerCase(Locale.ROOT);
  }

  /** Joins up to {@code MAX_LIST_SIZE} of {@code names}, and appends the count of the others. */
  static String formatList(List<String> names) {
    int omittedCount = names.size() - MAX_LIST_SIZE;
    return Whitespace.normalizeWhitespace(
            String.join(", ", names.subList(0, Math.min(names.size(), MAX_LIST_SIZE))))
        + (omittedCount > 0 ? " and " + formatNumber(omittedCount) + " more" : "");
  }
}
