package org.sensum.io.directory;

import java.io.File;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The outputs of earlier runs, indexed by input and by cache key. Not thread-safe. */
final class PreviousOutputs {
  /** The order in which tasks with equal origins were named: a, a~2, ..., a~10. */
  private static final Comparator<ManifestEntry> NAMING_ORDER =
      Comparator.comparingInt((ManifestEntry entry) -> entry.fileName().length())
          .thenComparing(ManifestEntry::fileName);

  private final Map<String, NavigableSet<ManifestEntry>> entriesByInput = new HashMap<>();
  private final Map<String, List<ManifestEntry>> entriesByCacheKey = new HashMap<>();

  PreviousOutputs(List<ManifestEntry> entries) {
    for (ManifestEntry entry : entries) {
      getCandidates(entry.metadata(), entry.fileName()).add(entry);
      entriesByCacheKey
          .computeIfAbsent(entry.metadata().cacheKey(), _ -> new ArrayList<>(1))
          .add(entry);
    }
  }

  /** Returns the first usable output of the input {@code key}, and discards those before it. */
  Optional<ManifestEntry> findFirst(
      TaskOutputMetadata key, String suffix, Predicate<ManifestEntry> isUsable) {
    NavigableSet<ManifestEntry> candidates = getCandidates(key, suffix);
    while (!candidates.isEmpty() && !isUsable.test(candidates.first())) {
      candidates.removeFirst();
    }
    return candidates.stream().findFirst();
  }

  /**
   * Gives the identity {@code key} to the outputs with {@code cacheKey} that belong to no other
   * input, and returns whether there are any.
   */
  boolean adopt(String cacheKey, TaskOutputMetadata key, String suffix) {
    boolean isFound = false;
    for (ManifestEntry entry : entriesByCacheKey.getOrDefault(cacheKey, List.of())) {
      String origin = entry.metadata().origin();
      if (entry.fileName().endsWith(suffix)
          && (origin.equals(key.origin()) || isOrphaned(origin))) {
        if (getCandidates(entry.metadata(), suffix).remove(entry)) {
          getCandidates(key, suffix).add(entry.withIdentity(key.origin(), key.cacheKey()));
        }
        isFound = true;
      }
    }
    return isFound;
  }

  /**
   * The key has the preferred name, so that a symbolic link and its target keep their own files.
   */
  private NavigableSet<ManifestEntry> getCandidates(TaskOutputMetadata key, String fileName) {
    String extension = fileName.substring(fileName.lastIndexOf('.') + 1);
    return entriesByInput.computeIfAbsent(
        key.origin() + "\n" + FileNames.getPreferredName(key.id(), "." + extension),
        _ -> new TreeSet<>(NAMING_ORDER));
  }

  private static boolean isOrphaned(String origin) {
    try {
      return origin.isEmpty() || !new File(URI.create(origin.replaceFirst("#.*", ""))).exists();
    } catch (IllegalArgumentException notAFileUri) {
      return false;
    }
  }
}
