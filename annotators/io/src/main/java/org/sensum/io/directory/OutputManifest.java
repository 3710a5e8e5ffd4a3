package org.sensum.io.directory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.regex.Pattern;
import org.sensum.core.SensumException;

/**
 * The hidden JSON Lines file that lists the files that Sensum wrote to a directory. It is also the
 * lock that serializes runs, so it is modified in place and never replaced. Not thread-safe.
 */
final class OutputManifest implements AutoCloseable {
  static final String FILE_NAME = ".sensum-ledger";
  private static final String HEADER = "{\"sensumLedger\":2}";
  private static final Pattern NEWER_HEADER = Pattern.compile("\\{\"sensumLedger\":(?![12]})\\d+}");

  private final FileChannel channel;

  /** Keyed by case-folded file name, in the order of the latest write or reuse. */
  private final SequencedMap<String, ManifestEntry> entries = new LinkedHashMap<>();

  private boolean hasLegacyEntries;

  private OutputManifest(FileChannel channel) {
    this.channel = channel;
  }

  /** Opens or creates the manifest, and calls {@code onWait} if another process holds its lock. */
  static OutputManifest open(Path directory, Runnable onWait) throws IOException {
    FileChannel channel =
        FileChannel.open(directory.resolve(FILE_NAME), CREATE, READ, WRITE, NOFOLLOW_LINKS);
    try {
      if (channel.tryLock() == null) {
        onWait.run();
        channel.lock();
      }
      return new OutputManifest(channel).load(directory);
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  /** Reads a manifest that this process has not locked: closing the file would release the lock. */
  static List<ManifestEntry> readEntries(Path directory) throws IOException {
    try (FileChannel channel = FileChannel.open(directory.resolve(FILE_NAME), READ)) {
      return new OutputManifest(channel).load(directory).getEntries();
    }
  }

  List<ManifestEntry> getEntries() {
    return List.copyOf(entries.values());
  }

  /** Returns whether an entry was read that version 1 wrote. */
  boolean hasLegacyEntries() {
    return hasLegacyEntries;
  }

  Optional<ManifestEntry> findEntry(String fileName) {
    return Optional.ofNullable(entries.get(FileNames.foldCase(fileName)));
  }

  void append(ManifestEntry entry) throws IOException {
    // The leading line feed keeps the entry apart from a truncated previous line.
    write((channel.position() == 0 ? HEADER : "") + "\n" + entry.toJson());
    moveToEnd(entry);
  }

  void moveToEnd(ManifestEntry entry) {
    entries.putLast(FileNames.foldCase(entry.fileName()), entry);
  }

  /**
   * Replaces the log by one line for each of {@code liveEntries}. A backup is appended before the
   * start of the file is overwritten, so a kill at any point loses no entry.
   */
  void compact(List<ManifestEntry> liveEntries) throws IOException {
    write("\n");
    long logSize = channel.position();
    long compactedSize = writeSnapshot(logSize, liveEntries);
    if (compactedSize > logSize) {
      // The first backup overlaps the range that is about to be overwritten.
      writeSnapshot(channel.position(), liveEntries);
    }
    channel.truncate(writeSnapshot(0, liveEntries));
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private OutputManifest load(Path directory) throws IOException {
    // Not closed, because that would close the channel and release the lock.
    BufferedReader reader =
        new BufferedReader(new InputStreamReader(Channels.newInputStream(channel), UTF_8));
    for (String line = reader.readLine(); line != null; line = reader.readLine()) {
      if (NEWER_HEADER.matcher(line).matches()) {
        throw new SensumException(
            directory.resolve(FILE_NAME) + " was written by a newer version of Sensum: " + line);
      }
      ManifestEntry.parse(line)
          .filter(entry -> !isUncommitted(entry, directory))
          .ifPresent(this::moveToEnd);
    }
    hasLegacyEntries = entries.values().stream().anyMatch(e -> e.metadata().origin().isEmpty());
    return this;
  }

  /**
   * Detects a kill between logging {@code entry} and replacing the previous version of its file.
   */
  private boolean isUncommitted(ManifestEntry entry, Path directory) {
    return findEntry(entry.fileName())
        .filter(old -> !old.checksum().equals(entry.checksum()) && old.isUnmodifiedIn(directory))
        .isPresent();
  }

  /** Returns the number of bytes written. */
  private long writeSnapshot(long position, List<ManifestEntry> snapshot) throws IOException {
    channel.position(position);
    write(HEADER);
    for (ManifestEntry entry : snapshot) {
      write("\n" + entry.toJson());
    }
    write("\n");
    return channel.position() - position;
  }

  private void write(String text) throws IOException {
    ByteBuffer bytes = UTF_8.encode(text);
    while (bytes.hasRemaining()) {
      channel.write(bytes);
    }
  }
}
