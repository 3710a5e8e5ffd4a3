package org.sensum.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** File utilities for command tests. */
final class TestFiles {
  static final Path CASES = Path.of("../../annotators/io/src/test/resources/cases");

  private TestFiles() {}

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Writes tasks as JSON Lines. */
  static Path writeTasks(Path file, List<Map<String, String>> tasks) throws IOException {
    StringBuilder lines = new StringBuilder();
    for (Map<String, String> task : tasks) {
      lines.append(JsonMapper.shared().writeValueAsString(task)).append('\n');
    }
    return write(file, lines.toString());
  }

  /** Returns the content of each file in {@code directory} by name, including hidden files. */
  static Map<String, String> readFiles(Path directory) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    return contents;
  }

  static Map<String, String> readVisibleFiles(Path directory) throws IOException {
    Map<String, String> contents = readFiles(directory);
    contents.remove(".sensum-ledger");
    return contents;
  }
}
