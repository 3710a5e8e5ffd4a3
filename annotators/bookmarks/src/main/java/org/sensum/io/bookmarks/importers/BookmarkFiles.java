package org.sensum.io.bookmarks.importers;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sensum.core.SensumException;
import org.sensum.core.bookmarks.Bookmarks;
import org.sensum.core.serialization.IoErrorMessages;
import org.sensum.io.read.Decompressor;
import org.sensum.io.read.TextDecoder;

/** Reads any mix of bookmark tables and exports. The format is detected from the content. */
public final class BookmarkFiles {
  private static final int MAX_MEGABYTES = 100;
  private static final int BINARY_HEADER_LENGTH = 20;
  private static final Pattern JSON = Pattern.compile("\\s*(\\[\\s*[{\\]]|\\{)");
  private static final Pattern MARKUP = Pattern.compile("\\s*<");
  private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=.)\\.[a-z]{2,5}$");

  private BookmarkFiles() {}

  /**
   * Reads bookmark files.
   *
   * @param paths files, and directories to search recursively
   * @param includePrivate whether to keep private bookmarks and tags
   * @return the bookmarks of all files
   * @throws SensumException if a file is unreadable or invalid
   */
  public static Bookmarks read(List<Path> paths, boolean includePrivate) {
    Set<Path> exports = new LinkedHashSet<>();
    paths.forEach(path -> runWithFileName(path, () -> findExports(path, exports)));
    Map<Path, String> users = assignUsers(exports);
    Bookmarks bookmarks = new Bookmarks(includePrivate);
    for (Path export : exports) {
      runWithFileName(export, () -> readExport(export, users.getOrDefault(export, ""), bookmarks));
    }
    return bookmarks;
  }

  @FunctionalInterface
  private interface IoAction {
    void run() throws IOException;
  }

  private static void runWithFileName(Path file, IoAction action) {
    try {
      try {
        action.run();
      } catch (UncheckedIOException e) {
        throw e.getCause();
      }
    } catch (IOException e) {
      throw new SensumException(
          "cannot read the bookmarks " + file + ": " + IoErrorMessages.describe(e), e);
    }
  }

  /** The files of a HetRec dataset form one export, represented by their directory. */
  private static void findExports(Path path, Set<Path> exports) throws IOException {
    if (!Files.isDirectory(path)) {
      boolean isHetrec = Files.exists(path) && HetrecDataset.isDatasetFile(path);
      exports.add(isHetrec ? path.toAbsolutePath().normalize().getParent() : path.normalize());
    } else if (HetrecDataset.isDatasetDirectory(path)) {
      exports.add(path.toAbsolutePath().normalize());
    } else {
      try (Stream<Path> listing = Files.list(path)) {
        for (Path entry : listing.sorted().toList()) {
          if (!entry.getFileName().toString().startsWith(".")) {
            findExports(entry, exports);
          }
        }
      }
    }
  }

  /**
   * The user of a personal export is the file name, or the path if that name occurs in several
   * directories, as bookmarks.html does.
   */
  private static Map<Path, String> assignUsers(Set<Path> exports) {
    Map<String, List<Path>> exportsByStem = new HashMap<>();
    for (Path export : exports) {
      exportsByStem
          .computeIfAbsent(
              Bookmarks.normalize(removeExtension(export.getFileName())), _ -> new ArrayList<>())
          .add(export);
    }
    Map<Path, String> users = new HashMap<>();
    exportsByStem.forEach((name, paths) -> {
      long directoryCount =
          paths.stream().map(p -> p.toAbsolutePath().getParent()).distinct().count();
      paths.forEach(path -> users.put(path, directoryCount > 1 ? removeExtension(path) : name));
    });
    return users;
  }

  private static String removeExtension(Path path) {
    return EXTENSION.matcher(Decompressor.stripExtension(String.valueOf(path))).replaceFirst("");
  }

  private static void readExport(Path export, String user, Bookmarks bookmarks) throws IOException {
    if (Files.isDirectory(export)) {
      HetrecDataset.read(export, bookmarks);
      return;
    }
    String text = TextDecoder.decode(readBytes(export));
    if (text.isBlank()) {
      throw new IOException("the file is empty");
    } else if (text.lastIndexOf('\0', BINARY_HEADER_LENGTH) >= 0) {
      throw new IOException("binary file; extract an archive, or save a workbook as CSV");
    } else if (MARKUP.matcher(text).lookingAt()) {
      NetscapeHtml.read(text, user, bookmarks);
    } else if (JSON.matcher(text).lookingAt() || text.contains("\"href\":")) {
      PinboardJson.read(text, user, bookmarks);
    } else {
      BookmarkTable.read(text, user, bookmarks);
    }
  }

  /** Returns the decompressed bytes of {@code file}. */
  static byte[] readBytes(Path file) throws IOException {
    try (InputStream in = Decompressor.decompress(Files.newInputStream(file))) {
      byte[] bytes = in.readNBytes(MAX_MEGABYTES << 20);
      if (in.read() >= 0) {
        throw new IOException("the file exceeds " + MAX_MEGABYTES + " MB after decompression");
      }
      return bytes;
    }
  }
}
