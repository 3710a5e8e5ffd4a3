package org.sensum.io.directory;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Maps task IDs to file names that are unique in a run and valid on Linux, macOS and Windows. */
final class FileNames {
  private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");

  /** At 4 bytes per code point, a stem, a number and a suffix fit in 255 bytes. */
  private static final int MAX_STEM_CODE_POINTS = 56;

  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}._-]+");
  private static final Pattern LEADING_PUNCTUATION = Pattern.compile("^[._-]+");
  private static final Pattern WINDOWS_DEVICE =
      Pattern.compile("(?i)^(?=(con|prn|aux|nul|com\\d|lpt\\d)(\\.|$))");

  private final Set<String> reservedNames = new HashSet<>();

  /** The last number used for each stem, so that n equal IDs cost O(n). */
  private final Map<String, Integer> lastNumbers = new HashMap<>();

  /** Returns the name from the last path segment of {@code id}. */
  static String getPreferredName(String id, String suffix) {
    return toStem(SEPARATOR.splitAsStream(id).reduce((_, next) -> next).orElse(id)) + suffix;
  }

  /** Tries the preferred name, then the whole {@code id}, then the whole ID with a number. */
  String findAvailableName(String id, String suffix, Predicate<String> isAvailable) {
    Predicate<String> isFree = name -> !isReserved(name) && isAvailable.test(name);
    String stem = toStem(id);
    String name = getPreferredName(id, suffix);
    if (!isFree.test(name)) {
      name = stem + suffix;
    }
    String series = foldCase(stem + suffix);
    for (int number = lastNumbers.getOrDefault(series, 2); !isFree.test(name); number++) {
      name = stem + "~" + number + suffix;
      lastNumbers.put(series, number);
    }
    return name;
  }

  void reserve(String name) {
    reservedNames.add(foldCase(name));
  }

  boolean isReserved(String name) {
    return reservedNames.contains(foldCase(name));
  }

  /** Maps names that are equal on a case-insensitive file system to the same string. */
  static String foldCase(String name) {
    return name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  private static String toStem(String text) {
    String stem = UNSAFE.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)).replaceAll("_");
    if (!isEncodable(stem)) {
      stem = stem.replaceAll("\\P{ASCII}+", "_");
    }
    stem = LEADING_PUNCTUATION.matcher(stem).replaceFirst("");
    if (stem.codePointCount(0, stem.length()) > MAX_STEM_CODE_POINTS) {
      stem = stem.substring(0, stem.offsetByCodePoints(0, MAX_STEM_CODE_POINTS));
    }
    return stem.isEmpty() ? "document" : WINDOWS_DEVICE.matcher(stem).replaceFirst("_");
  }

  /** In the POSIX locale, Java supports only ASCII file names. */
  private static boolean isEncodable(String name) {
    try {
      return Path.of(name).getNameCount() > 0;
    } catch (InvalidPathException e) {
      return false;
    }
  }
}
