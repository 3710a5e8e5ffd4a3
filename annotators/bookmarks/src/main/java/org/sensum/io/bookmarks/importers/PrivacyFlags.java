package org.sensum.io.bookmarks.importers;

import java.util.Locale;
import java.util.Set;

/** Interprets the "private" and "shared" flags. An unknown value means private. */
final class PrivacyFlags {
  private static final Set<String> FALSE_VALUES = Set.of("", "0", "no", "n", "false");
  private static final Set<String> TRUE_VALUES = Set.of("", "1", "yes", "y", "true");

  private PrivacyFlags() {}

  /** Each flag is empty if the export does not have it. */
  static boolean isPrivate(String privateFlag, String sharedFlag) {
    return !FALSE_VALUES.contains(privateFlag.strip().toLowerCase(Locale.ROOT))
        || !TRUE_VALUES.contains(sharedFlag.strip().toLowerCase(Locale.ROOT));
  }
}
