package org.sensum.core.senses;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sensum.core.senses.Nouns.noun;
import static org.sensum.core.senses.Nouns.nouns;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.SensumException;

class SenseBaseTest {
  @TempDir Path directory;

  private byte[] serializeBase() throws IOException {
    SenseProjectionTest.BASE.save(directory.resolve("valid"));
    return Files.readAllBytes(directory.resolve("valid"));
  }

  private SenseBase load(byte[] content) throws IOException {
    return SenseBase.LOADER.load(
        Files.write(Files.createTempFile(directory, "", ""), content).toString());
  }

  @Test
  void loadsWhatWasSaved() throws IOException {
    assertThat(load(serializeBase()).senses(noun("keyboard")))
        .map(Sense::definition)
        .containsExactly(nouns("computer mouse software"), nouns("piano organ"));
  }

  @Test
  void looksUpAWordAsItIsTyped() {
    assertThat(SenseProjectionTest.BASE.lookUp(" Rats"))
        .map(Sense::name)
        .containsExactly("rat/noun#1");
    assertThat(SenseProjectionTest.BASE.lookUp("piano")).isEmpty();
  }

  @Test
  void rejectsAFileTruncatedAtAnyOffset() throws IOException {
    byte[] validBytes = serializeBase();
    for (int length = 0; length < validBytes.length; length++) {
      byte[] cut = Arrays.copyOf(validBytes, length);
      assertThatThrownBy(() -> load(cut))
          .isInstanceOf(SensumException.class)
          .hasMessageMatching(
              "cannot read the sense base .*: (not a sensum-senses file|unexpected end of file)");
    }
  }

  @Test
  void rejectsCorruptionOfAnyPayloadByte() throws IOException {
    byte[] validBytes = serializeBase();
    int headers = "sensum-senses 1\n".length() + 10;
    for (int offset = headers; offset < validBytes.length; offset++) {
      byte[] changed = validBytes.clone();
      changed[offset] ^= 1;
      assertThatThrownBy(() -> load(changed))
          .hasMessageMatching(".*: (corrupt sensum-senses file: .+|unexpected end of file)");
    }
  }

  @Test
  void rejectsANewerVersion() throws IOException {
    byte[] newer =
        new String(serializeBase(), ISO_8859_1)
            .replace("senses 1", "senses 2")
            .getBytes(ISO_8859_1);
    assertThatThrownBy(() -> load(newer))
        .hasMessageContaining("version 2, which needs a newer Sensum");
  }
}
