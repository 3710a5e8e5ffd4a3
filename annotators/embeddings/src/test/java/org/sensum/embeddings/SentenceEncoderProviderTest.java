package org.sensum.embeddings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.factory.UimaContextFactory;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.engines.cas.Notices;

/** A native library loads once per process, so each test starts a JVM. */
class SentenceEncoderProviderTest {
  @TempDir Path homeDirectory;
  @TempDir Path temporaryDirectory;

  /** Prints the number of word pieces in a text, or -1 without an encoder, and the notices. */
  static final class Program {
    public static void main(String[] arguments) throws UIMAException {
      JCas jcas = JCasFactory.createJCas();
      int pieceCount =
          new SentenceEncoderProvider(
                  UimaContextFactory.createUimaContext(), SentenceEncoder.DEFAULT_MODEL_LOCATION)
              .getEncoder(jcas)
              .map(encoder -> encoder.encode("Hello world").wordPieces().size())
              .orElse(-1);
      System.out.print(pieceCount + " " + Notices.read(jcas));
    }
  }

  @Test
  void storesOnlyNativeLibrariesAndNoTelemetryData() throws Exception {
    assertThat(runProgram("-Duser.home=" + homeDirectory)).isEqualTo("2 []");

    assertThat(temporaryDirectory).isEmptyDirectory();
    assertThat(listFiles(homeDirectory))
        .isNotEmpty()
        .allMatch(file -> file.matches("\\.cache.sensum.onnxruntime-.*\\.(so|dylib|dll)"));
  }

  @Test
  void loadsWithoutWritableCacheAndLeavesNoFiles() throws Exception {
    Files.createFile(homeDirectory.resolve(".cache"));

    assertThat(runProgram("-Duser.home=" + homeDirectory)).isEqualTo("2 []");
    assertThat(temporaryDirectory).isEmptyDirectory();
  }

  @Test
  void addsNoticeOnUnsupportedPlatform() throws Exception {
    assertThat(runProgram("-Dos.arch=riscv64"))
        .startsWith("-1 [the sentence encoder is unavailable")
        .contains("ONNX Runtime has no library for", "riscv64");
  }

  @Test
  void addsNoticeIfLibraryCannotLoad() throws Exception {
    assertThat(runProgram("-Donnxruntime.native.path=" + homeDirectory))
        .startsWith("-1 [the sentence encoder is unavailable")
        .contains("not found at " + homeDirectory);
  }

  private String runProgram(String jvmOption) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + temporaryDirectory,
                jvmOption,
                "-cp",
                System.getProperty("java.class.path"),
                Program.class.getName())
            .redirectErrorStream(true);
    builder.environment().keySet().removeAll(Set.of("XDG_CACHE_HOME", "JAVA_TOOL_OPTIONS"));
    builder.environment().put("HOME", homeDirectory.toString());
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  private static List<String> listFiles(Path directory) throws IOException {
    try (Stream<Path> paths = Files.walk(directory)) {
      return paths.filter(Files::isRegularFile).map(p -> directory.relativize(p) + "").toList();
    }
  }
}
