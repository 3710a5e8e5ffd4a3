package org.sensum.corenlp.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FlatInputTest {
  private static final int WORDS = 20_000;

  @Test
  void anIndexSurvivesSavingAndFindsKeysFromTheirParts() throws IOException {
    HashedIndex index = read(savedIndex());
    for (int i = 0; i < WORDS; i++) {
      assertThat(index.get(PolynomialHash.of("word").then(PolynomialHash.of("-" + i)).hash()))
          .isEqualTo(i);
      assertThat(index.get("other-" + i)).isEqualTo(HashedIndex.ABSENT);
    }
  }

  @Test
  void refusesDamageAndOtherVersions() throws IOException {
    byte[] bytes = savedIndex();
    assertThatIOException()
        .isThrownBy(() -> read(Arrays.copyOf(bytes, 999)))
        .withMessage("it is damaged");
    bytes[999]++;
    assertThatIOException().isThrownBy(() -> read(bytes)).withMessage("it is damaged");
    bytes[0]++;
    assertThatIOException().isThrownBy(() -> read(bytes)).withMessageContaining("another version");
  }

  private static HashedIndex read(byte[] bytes) throws IOException {
    return FlatInput.read(new ByteArrayInputStream(bytes), HashedIndex::read);
  }

  private static byte[] savedIndex() throws IOException {
    Map<String, Integer> values = new HashMap<>();
    for (int i = 0; i < WORDS; i++) {
      values.put("word-" + i, i);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    FlatOutput out = new FlatOutput(bytes);
    HashedIndex.of(values).write(out);
    out.finish();
    return bytes.toByteArray();
  }
}
