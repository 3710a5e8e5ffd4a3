package org.sensum.core.layout;

import java.util.regex.Pattern;

/** The markers that start a list item. */
public final class ListMarkers {
  /** A regular expression for a symbol that is only ever a bullet, with any space after it. */
  public static final String BULLET = "[•●▪◦■‣∙·➢►▶✓❖]\\h*+";

  /** A regular expression for a dash, "1.", "(2)", "b)" or "(iv)", with the space after it. */
  public static final String DASH_OR_ENUMERATOR =
      "(?:[-–]|\\d{1,2}\\.|\\(?(?:\\d{1,2}|[a-z]|[ivx]{2,4})\\))\\h++";

  /** Any marker of plain text, where "*" and "+" are bullets and not footnotes or operators. */
  public static final Pattern PLAIN_TEXT =
      Pattern.compile(BULLET + "|" + DASH_OR_ENUMERATOR + "|[*+]\\h++");

  private ListMarkers() {}
}
