package org.sensum.spark;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.sensum.core.SensumException;

/** Finds the input files on any file system that Hadoop reads, in a fixed order. */
final class InputFiles {
  private InputFiles() {}

  static List<Path> find(List<String> inputs, Configuration configuration) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String input : inputs) {
      Path pattern = new Path(input);
      FileSystem fileSystem = pattern.getFileSystem(configuration);
      // A path that exists is literal, even with glob characters as in news[1].jsonl.
      FileStatus[] matches =
          fileSystem.exists(pattern)
              ? new FileStatus[] {fileSystem.getFileStatus(pattern)}
              : fileSystem.globStatus(pattern);
      int previousCount = files.size();
      if (matches != null) {
        addFiles(matches, fileSystem, files);
      }
      if (files.size() == previousCount) {
        throw new SensumException("no input file matches " + input);
      }
    }
    return files.stream().distinct().toList();
  }

  /** Returns the plain path of a local file, as the command line does, and otherwise the URI. */
  static String getDisplayName(Path file) {
    return "file".equals(file.toUri().getScheme()) ? file.toUri().getPath() : file.toString();
  }

  /** Escapes a resolved path for Spark and Hadoop readers, which expand globs a second time. */
  static String escapeGlob(Path file) {
    URI uri = file.toUri();
    return new Path(
            uri.getScheme(),
            uri.getAuthority(),
            uri.getPath().replaceAll("[\\\\*?\\[\\]{}]", "\\\\$0"))
        .toString();
  }

  static boolean isParquet(Path file) {
    return file.getName().endsWith(".parquet");
  }

  private static void addFiles(FileStatus[] entries, FileSystem fileSystem, List<Path> files)
      throws IOException {
    Arrays.sort(entries, Comparator.comparing(entry -> entry.getPath().toString()));
    for (FileStatus entry : entries) {
      if (entry.isDirectory()) {
        addFiles(fileSystem.listStatus(entry.getPath(), InputFiles::isVisible), fileSystem, files);
      } else {
        files.add(entry.getPath());
      }
    }
  }

  private static boolean isVisible(Path path) {
    return !path.getName().startsWith(".") && !path.getName().startsWith("_");
  }
}
