package org.sensum.core;

/** Range checks of numeric parameters. A failure names the parameter and its value. */
public final class ParameterRanges {
  private ParameterRanges() {}

  /**
   * Checks that a value is in [0, 1].
   *
   * @param name the parameter name that the user sets
   * @param value its value
   * @throws SensumException if {@code value} is out of range or NaN
   */
  public static void requireFraction(String name, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw new SensumException(name + " must be in [0, 1], got " + value);
    }
  }

  /**
   * Checks that a value is finite and not below a minimum.
   *
   * @param name the parameter name that the user sets
   * @param value its value
   * @param min the inclusive minimum
   * @throws SensumException if {@code value} is out of range or NaN
   */
  public static void requireAtLeast(String name, Number value, int min) {
    if (!Double.isFinite(value.doubleValue()) || value.doubleValue() < min) {
      throw new SensumException(name + " must be >= " + min + ", got " + value);
    }
  }
}
