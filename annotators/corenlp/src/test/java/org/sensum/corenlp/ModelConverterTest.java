package org.sensum.corenlp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelConverterTest {
  @Test
  void stampDependsOnConverterClassesAndVersionOnly(@TempDir Path directory) throws IOException {
    Path converterClass = Files.createDirectory(directory.resolve("tag")).resolve("Template.class");
    Files.writeString(converterClass, "old");
    String stamp = ModelConverter.computeStamp(directory, "1");

    Files.writeString(directory.resolve("CoreNlpTagger.class"), "unrelated");
    assertThat(ModelConverter.computeStamp(directory, "1")).isEqualTo(stamp);
    assertThat(ModelConverter.computeStamp(directory, "2")).isNotEqualTo(stamp);
    Files.writeString(converterClass, "new");
    assertThat(ModelConverter.computeStamp(directory, "1")).isNotEqualTo(stamp);
  }

  @Test
  void rejectsAnUnimplementedEntityTemplate() {
    List<String> names = List.of("the-PW|C", "#ing>#|C", "PSEQ|CpC", "NNP-TAG|C");
    assertThatIllegalStateException()
        .isThrownBy(() -> FeatureTemplateCheck.checkEntityFeatures(names))
        .withMessageContaining("NNP-TAG|C");
  }

  @Test
  void rejectsATaggerWithOtherTemplates() {
    MaxentTagger french = new MaxentTagger("target/french-models/" + FrenchModels.TAGGER);
    assertThatIllegalStateException()
        .isThrownBy(() -> FeatureTemplateCheck.checkTagger(french))
        .withMessageContaining("tagger templates must be");
  }
}
