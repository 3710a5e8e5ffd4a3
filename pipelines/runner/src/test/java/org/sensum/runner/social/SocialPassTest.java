package org.sensum.runner.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.social.ContextDiscovery;
import org.sensum.core.social.TripartiteClustering;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;

class SocialPassTest {
  @TempDir Path directory;

  private static ContextDiscovery createDiscovery(Map<String, String> settings) {
    return new SocialPassSettings(settings).createDiscovery();
  }

  @Test
  void descriptorDefaultsEqualAlgorithmDefaults() {
    assertThat(createDiscovery(Map.of())).isEqualTo(ContextDiscovery.DEFAULT);
  }

  @Test
  void appliesOnlyFirstPassOverrides() {
    assertThat(
            createDiscovery(Map.of("SocialModel.profileShare", "0.5", "Selector.x", "y"))
                .profileShare())
        .isEqualTo(0.5);
    assertThatThrownBy(() -> createDiscovery(Map.of("SocialModel.share", "1")))
        .hasMessageContainingAll("cannot set SocialModel.share", "profileShare");
  }

  @Test
  void mapsEveryParameter() {
    Map<String, String> overrides = new HashMap<>();
    Map.of(
            "contexts",
            1,
            "communities",
            2,
            "tagClusters",
            3,
            "linkBalance",
            0.4,
            "maxRounds",
            5,
            "seed",
            6,
            "profileShare",
            0.7,
            "widenedTags",
            8,
            "widenedTagWeight",
            0.9)
        .forEach((name, value) -> overrides.put("SocialModel." + name, value.toString()));
    assertThat(createDiscovery(overrides))
        .isEqualTo(new ContextDiscovery(new TripartiteClustering(1, 2, 3, 0.4, 5, 6), 0.7, 8, 0.9));
  }

  @Test
  void skipsFailuresAndIsIndependentOfThreadCount() throws IOException {
    Path table =
        Files.writeString(
            directory.resolve("t.csv"), "user,document,tag\nann,tram,x\nann,gone,x\n");
    for (int threads : List.of(1, 3)) {
      Stream<Input> inputs =
          Stream.of(
              Task.of(Document.of("tram", "The tram runs. It is full.")),
              new Failure("gone", "no such file"),
              Task.of(Document.of("pool", "The pool opens.")));
      List<String> notices =
          new SocialPass(List.of(table), Map.of(), threads)
              .run(inputs.map(input -> () -> input), directory.resolve("model" + threads));
      assertThat(notices).containsExactly("1 of 2 bookmarks matched 1 of 2 documents");
    }
    assertThat(directory.resolve("model3")).hasSameBinaryContentAs(directory.resolve("model1"));
  }
}
