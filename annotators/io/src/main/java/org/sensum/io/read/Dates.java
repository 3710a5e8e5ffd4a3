package org.sensum.io.read;

import static java.util.Comparator.comparing;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Document;
import org.sensum.core.text.Whitespace;

/** Converts dates to ISO 8601 form, so that they sort as text. */
public final class Dates {
  private static final Pattern ISO =
      Pattern.compile("\\d{4}(?:-\\d\\d(?:-\\d\\d[T ]\\d\\d:\\d\\d[\\d:.+Z-]*+)?)?");
  private static final Pattern EPOCH = Pattern.compile("(\\d{9,10})(?:\\d{3})?");
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4})(?:[-/.](\\d\\d?)[-/.](\\d\\d?)|(\\d\\d)(\\d\\d))(?!\\d)");
  private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)([-/.])(\\d\\d?)\\2(\\d{4})");
  private static final Pattern DAY_AND_NAME =
      Pattern.compile("(?<!\\d)(\\d\\d?)(?:st|nd|rd|th|\\.)?[ -](\\p{L}{3,9})\\.?,?[ -](\\d{4})");
  private static final Pattern NAME_AND_DAY =
      Pattern.compile("(\\p{L}{3,9})\\.? (\\d\\d?)(?:st|nd|rd|th)?,? (\\d{4})");
  private static final String MONTH = "(?<month>\\p{L}{3,9}|\\d\\d?)";
  private static final Pattern MONTH_AND_YEAR = Pattern.compile(MONTH + "[-/., ]++(?<year>\\d{4})");
  private static final Pattern YEAR_AND_MONTH = Pattern.compile("(?<year>\\d{4})[-/., ]++" + MONTH);
  private static final Pattern TWO_READINGS = Pattern.compile("([\\d-]{10}) or ([\\d-]{10})");

  private Dates() {}

  /**
   * Converts an unambiguous date.
   *
   * @param text a date in any supported form
   * @return the date in ISO 8601 form; null if it is missing, invalid or ambiguous, as 01/02/2024
   *     is
   */
  public static @Nullable String toIso(@Nullable String text) {
    List<String> readings = listReadings(text);
    return readings.size() == 1 ? readings.getFirst() : null;
  }

  /**
   * Lists the interpretations of a date.
   *
   * @param text a date in any supported form
   * @return no ISO 8601 date if it is missing or invalid; two, day-first and month-first, if it is
   *     ambiguous; else one
   */
  public static List<String> listReadings(@Nullable String text) {
    try {
      return text == null ? List.of() : parseDate(Whitespace.normalizeWhitespace(text));
    } catch (DateTimeException e) {
      return List.of();
    }
  }

  /**
   * Converts each date to ISO 8601. An ambiguous one keeps both readings; an invalid one is
   * removed.
   */
  static List<Document> normalizeDates(List<Document> documents) {
    return documents.stream()
        .map(document -> {
          List<String> readings = listReadings(document.date());
          return document.withDate(readings.isEmpty() ? null : String.join(" or ", readings));
        })
        .toList();
  }

  /** Rejects documents whose chronological order depends on an invalid or ambiguous date. */
  static void checkOrder(List<Document> documents) {
    record Dated(int index, Document document, List<String> readings) {}
    List<Dated> dated = new ArrayList<>();
    for (Document document : documents) {
      if (document.date() != null && !document.date().isBlank()) {
        dated.add(new Dated(dated.size(), document, listReadings(document.date())));
      }
    }
    for (Dated each : dated) {
      if (each.readings().isEmpty() && dated.size() > 1) {
        throw createDateError("invalid", each.document());
      }
    }
    List<Dated> dayFirst =
        dated.stream().sorted(comparing(each -> String.join(" or ", each.readings()))).toList();
    List<Dated> monthFirst =
        dated.stream().sorted(comparing(each -> each.readings().getLast())).toList();
    for (int i = 0; i < dated.size(); i++) {
      if (dayFirst.get(i).index() != monthFirst.get(i).index()) {
        Dated ambiguous =
            dayFirst.get(i).readings().size() > 1 ? dayFirst.get(i) : monthFirst.get(i);
        throw createDateError("ambiguous", ambiguous.document());
      }
    }
  }

  private static SensumException createDateError(String problem, Document document) {
    return new SensumException(
        "%s date '%s' of document '%s' decides the order of the documents; write it as YYYY-MM-DD"
            .formatted(problem, document.date(), document.id()));
  }

  private static List<String> parseDate(String text) {
    if (ISO.matcher(text).matches()) {
      return List.of(text.replace(' ', 'T'));
    }
    Matcher date = TWO_READINGS.matcher(text);
    if (date.matches()) {
      return List.of(date.group(1), date.group(2));
    }
    if (date.usePattern(EPOCH).matches()) {
      Instant instant = Instant.ofEpochSecond(Long.parseLong(date.group(1)));
      return List.of(LocalDate.ofInstant(instant, ZoneOffset.UTC).toString());
    }
    if (date.usePattern(YEAR_FIRST).lookingAt()) {
      int monthGroup = date.group(2) != null ? 2 : 4;
      return List.of(formatDate(date.group(1), date.group(monthGroup), date.group(monthGroup + 1)));
    }
    if (date.usePattern(YEAR_LAST).lookingAt()) {
      int first = Integer.parseInt(date.group(1));
      int second = Integer.parseInt(date.group(3));
      List<String> readings = new ArrayList<>();
      if (second <= 12) {
        readings.add(formatDate(date.group(4), date.group(3), date.group(1)));
      }
      if (second > 12 || (first <= 12 && first != second && !date.group(2).equals("."))) {
        readings.add(formatDate(date.group(4), date.group(1), date.group(3)));
      }
      return List.copyOf(readings);
    }
    if (date.usePattern(DAY_AND_NAME).find(0)) {
      return List.of(formatDate(date.group(3), date.group(2), date.group(1)));
    }
    if (date.usePattern(NAME_AND_DAY).find(0)) {
      return List.of(formatDate(date.group(3), date.group(1), date.group(2)));
    }
    if (date.usePattern(MONTH_AND_YEAR).matches() || date.usePattern(YEAR_AND_MONTH).matches()) {
      return List.of(
          YearMonth.of(Integer.parseInt(date.group("year")), parseMonth(date.group("month")))
              .toString());
    }
    return List.of();
  }

  /** Accepts a number, an English name or its prefix. */
  private static Month parseMonth(String text) {
    for (Month month : Month.values()) {
      if (month.name().startsWith(text.toUpperCase(Locale.ROOT))) {
        return month;
      }
    }
    return Month.of(text.matches("\\d+") ? Integer.parseInt(text) : 0);
  }

  private static String formatDate(String year, String month, String day) {
    return LocalDate.of(Integer.parseInt(year), parseMonth(month), Integer.parseInt(day))
        .toString();
  }
}
