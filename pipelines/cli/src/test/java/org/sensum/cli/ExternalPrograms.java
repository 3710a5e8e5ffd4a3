package org.sensum.cli;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs external programs in tests. */
final class ExternalPrograms {
  private ExternalPrograms() {}

  /** The first of the names on the PATH. With none, the test is skipped, or fails if CI is true. */
  static String requireOnPath(String... names) {
    Optional<Path> found =
        Stream.of(names)
            .flatMap(name ->
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                    .map(directory -> Path.of(directory, name)))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), "needs " + names[0]);
    return found.orElseThrow(() -> new AssertionError("CI must install " + names[0])).toString();
  }

  /** Runs a program that must succeed, and returns its standard output. */
  static String runAndReadOutput(Path scratch, List<String> command)
      throws IOException, InterruptedException {
    Path out = Files.createTempFile(scratch, "out", "");
    Path err = Files.createTempFile(scratch, "err", "");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(process.waitFor(180, SECONDS)).as("%s ends", command.get(0)).isTrue();
      assertThat(process.exitValue()).as("%s", Files.readString(err)).isZero();
      return Files.readString(out);
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
  }
}
