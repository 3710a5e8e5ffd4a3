package org.sensum.io.directory;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.sensum.core.task.Document;
import org.sensum.core.task.Origin;
import org.sensum.core.task.Task;

/** Migrates entries of manifest version 1, which record a task's ID but not its origin. */
final class ManifestMigration {
  /** A failure report in JSON Lines, Markdown or HTML. A summary has these characters escaped. */
  private static final Pattern FAILURE_REPORT =
      Pattern.compile("\",\"error\":\"|\n> Failed: |<p class=\"error\">Failed: ");

  private ManifestMigration() {}

  /** Sets the origin where {@code entry} implies it: a shared file, or an absolute path as ID. */
  static ManifestEntry migrateEntry(ManifestEntry entry) {
    TaskOutputMetadata metadata = entry.metadata();
    if (!metadata.origin().isEmpty()) {
      return entry;
    }
    if (entry.fileName().matches("(index|TypeSystem)(~\\d+)?\\.(html|xml)")) {
      return entry.withIdentity(OutputDirectory.SHARED_ORIGIN, "");
    }
    File input = new File(metadata.id());
    return input.isAbsolute() && input.isFile() && !metadata.cacheKey().isEmpty()
        ? entry.withIdentity(Origin.ofPath(input.toPath()).uri(), metadata.cacheKey())
        : entry;
  }

  /** Returns the cache key that version 0.1.0 computed from its {@code Task.toString()}. */
  static String computeLegacyCacheKey(Task task, String optionsFingerprint) {
    return Digests.of(
        "%s\nTask[id=%s, documents=%s, query=%s, background=%s, references=%s, language=%s, limit=%s]"
            .formatted(
                optionsFingerprint.replaceFirst(", version=[^}]*}", ", version=0.1.0}"),
                task.id(),
                formatDocuments(task.documents()),
                task.query(),
                formatDocuments(task.background()),
                task.references(),
                task.language(),
                task.limit()));
  }

  /**
   * Returns whether {@code entry} has no origin, has the task ID {@code id}, and holds nothing that
   * a replacement would lose: it has the new {@code checksum}, or only reports a failure.
   */
  static boolean isSuperseded(ManifestEntry entry, String id, String checksum, Path directory) {
    TaskOutputMetadata metadata = entry.metadata();
    try {
      return metadata.origin().isEmpty()
          && metadata.id().equals(id)
          && entry.isUnmodifiedIn(directory)
          && (entry.checksum().equals(checksum)
              || FAILURE_REPORT
                  .matcher(Files.readString(directory.resolve(entry.fileName())))
                  .find());
    } catch (IOException e) {
      return false;
    }
  }

  private static List<String> formatDocuments(List<Document> documents) {
    return documents.stream()
        .map(d ->
            "Document[id=%s, title=%s, date=%s, url=%s, text=%s, blocks=%s, pageStarts=%s]"
                .formatted(
                    d.id(), d.title(), d.date(), d.url(), d.text(), d.blocks(), d.pageStarts()))
        .toList();
  }
}
