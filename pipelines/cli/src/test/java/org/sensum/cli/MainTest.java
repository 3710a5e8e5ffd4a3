package org.sensum.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.cli.CommandResult.runSensum;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class MainTest {
  private static final String ARTICLES = "../../examples/articles";

  static Stream<String> commands() {
    return listCommandNames(Main.createCommandLine());
  }

  private static Stream<String> listCommandNames(CommandLine command) {
    return Stream.concat(
        Stream.of(command.getCommandSpec().qualifiedName()),
        command.getSubcommands().values().stream().flatMap(MainTest::listCommandNames));
  }

  private static CommandResult runWithFailingOutput(String cause, String... args) {
    OutputStream failing =
        new OutputStream() {
          @Override
          public void write(int oneByte) throws IOException {
            throw new IOException(cause);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    return new CommandResult(Main.run(failing, err, args), "", err.toString(UTF_8));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void helpHasAnExample(String command) {
    CommandResult call = runSensum(Stream.of((command + " --help").split(" ")).skip(1).toArray());
    assertThat(call.status()).isZero();
    assertThat(call.out()).containsPattern("(?s)\nExamples?:\n.*" + command);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sumarize",
        "summarize",
        "summarize x --method best",
        "summarize x --words 0",
        "summarize x --words 5 --ratio 0.5",
        "summarize x --threads 0",
        "summarize x --set words",
        "summarize x --method senses --senses pom.xml",
        "summarize x --\u001b[2Jwipe"
      })
  void usageErrorPrintsOneLineWithoutControlCharacters(String line) {
    CommandResult call = runSensum((Object[]) line.split(" "));
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.out()).isEmpty();
    assertThat(call.err()).matches("sensum: \\P{Cc}+\\R").doesNotContain("Exception");
  }

  @Test
  void suggestsCorrectionForMisspelledCommand() {
    assertThat(runSensum("sumarize").err()).contains("did you mean summarize?");
  }

  @Test
  void printsUsageWithoutArguments() {
    CommandResult call = runSensum();
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("Commands:", "summarize");
  }

  @Test
  void completesCommandsOptionsAndMethods() {
    assertThat(runSensum("completion").out()).contains("summarize", "--together", "senses-nominal");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--help", "summarize --method lead " + ARTICLES})
  void reportsFullDisk(String line) {
    CommandResult call = runWithFailingOutput("No space left on device", line.split(" "));
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err().lines())
        .containsExactly("sensum: cannot write to standard output: No space left on device");
  }

  @Test
  void exitsSilentlyOnBrokenPipe() {
    assertThat(runWithFailingOutput("Broken pipe", "summarize", "--method", "lead", ARTICLES))
        .isEqualTo(new CommandResult(1, "", ""));
  }
}
