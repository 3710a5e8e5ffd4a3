package org.sensum.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sensum.runner.Summarizer;

/** {@code ApiBenchmark DIRECTORY} summarizes each text, through the Java API. */
public final class ApiBenchmark {
  private ApiBenchmark() {}

  public static void main(String[] args) throws IOException {
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of(args[0]))) {
      for (Path file : files.toList()) {
        texts.add(Files.readString(file));
      }
    }
    try (Summarizer summarizer = Summarizer.builder().build()) {
      texts.parallelStream().forEach(text -> System.out.println(summarizer.summarize(text).text()));
    }
  }
}
