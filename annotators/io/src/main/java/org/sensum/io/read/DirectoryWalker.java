package org.sensum.io.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sensum.io.directory.OutputDirectory;

/** Lists the files of a directory tree in name order, without hidden files and Sensum's outputs. */
final class DirectoryWalker {
  private static final Set<String> SYSTEM_NAMES = Set.of("Thumbs.db", "desktop.ini", "__MACOSX");

  private static final Pattern PAGE_ASSET = Pattern.compile("\\.(?:js|css|download|svg|gif|webp)$");

  private final List<Path> files = new ArrayList<>();
  private final Set<Path> visitedDirectories = new HashSet<>();
  private boolean skippedOutputs;

  /** A directory that cannot be listed is returned like a file, so that reading it reports why. */
  List<Path> listFiles(Path directory) {
    visitDirectory(directory);
    return files;
  }

  boolean hasSkippedOutputs() {
    return skippedOutputs;
  }

  private void visitDirectory(Path directory) {
    List<Path> entries;
    try (Stream<Path> listing = Files.list(directory)) {
      if (!visitedDirectories.add(directory.toRealPath())) {
        return;
      }
      entries = listing.filter(entry -> !isExcluded(entry)).sorted().toList();
    } catch (IOException e) {
      files.add(directory);
      return;
    }
    // Read after the listing, so that an output of a concurrent run is in the manifest by now.
    Set<String> outputNames = OutputDirectory.listOutputFiles(directory);
    boolean hasXmi = entries.stream().anyMatch(entry -> entry.toString().contains(".xmi"));
    for (Path entry : entries) {
      if (hasXmi && entry.getFileName().toString().equalsIgnoreCase("TypeSystem.xml")) {
        continue;
      }
      if (outputNames.contains(entry.getFileName().toString())) {
        skippedOutputs = true;
      } else if (Files.isDirectory(entry)) {
        visitDirectory(entry);
      } else if (Files.isRegularFile(entry) || !Files.exists(entry)) {
        // Pipes and devices would block; a broken link is kept, to be reported.
        files.add(entry);
      }
    }
  }

  private static boolean isExcluded(Path entry) {
    String name = entry.getFileName().toString();
    return name.startsWith(".")
        || name.startsWith("~$")
        || SYSTEM_NAMES.contains(name)
        || (name.endsWith("_files")
            && Files.isDirectory(entry)
            && isBrowserAssetDirectory(entry, name));
  }

  /**
   * A browser's asset directory is a sibling of its page, or contains scripts, styles and images. A
   * user's directory, such as text_files, meets neither condition.
   */
  private static boolean isBrowserAssetDirectory(Path directory, String name) {
    String pageName = name.substring(0, name.length() - "_files".length());
    String[] childNames = directory.toFile().list();
    return Stream.of(".html", ".htm", ".xhtml", ".HTML", ".HTM")
            .anyMatch(extension -> Files.exists(directory.resolveSibling(pageName + extension)))
        || (childNames != null && Stream.of(childNames).anyMatch(PAGE_ASSET.asPredicate()));
  }
}
