package org.sensum.core.text;

/** Regular English plurals, for messages. */
public final class Plurals {
  private Plurals() {}

  /**
   * Formats a count with its noun.
   *
   * @param count the number of items
   * @param noun a regular noun in the singular
   * @return for example "1 tag", "2 tags" or "3 communities"
   */
  public static String formatCount(long count, String noun) {
    return count + " " + (count == 1 ? noun : noun.replaceFirst("(?<![aeiou])y$", "ie") + "s");
  }
}
