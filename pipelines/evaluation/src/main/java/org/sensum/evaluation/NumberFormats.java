package org.sensum.evaluation;

import java.util.Locale;
import org.sensum.evaluation.statistics.Estimate;

/** Locale-independent number formats for report tables. */
public final class NumberFormats {
  private NumberFormats() {}

  /**
   * {@return the value in fixed-point notation, or "-" if it is not finite}
   *
   * @param value the number to format
   * @param decimalCount the number of digits after the decimal point
   */
  public static String formatDecimal(double value, int decimalCount) {
    return Double.isFinite(value)
        ? String.format(Locale.ROOT, "%." + decimalCount + "f", value)
        : "-";
  }

  /**
   * {@return the estimate as "1.00 [0.90, 1.10]", or "-" if it is undefined}
   *
   * @param estimate the estimate to format
   */
  public static String formatEstimate(Estimate estimate) {
    return Double.isFinite(estimate.value())
        ? "%s [%s, %s]"
            .formatted(
                formatDecimal(estimate.value(), 2),
                formatDecimal(estimate.low(), 2),
                formatDecimal(estimate.high(), 2))
        : "-";
  }

  /**
   * {@return the estimate with an explicit sign}
   *
   * @param difference the estimate to format
   */
  public static String formatDifference(Estimate difference) {
    return (difference.value() >= 0 ? "+" : "") + formatEstimate(difference);
  }
}
