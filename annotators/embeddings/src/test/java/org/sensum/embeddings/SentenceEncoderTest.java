package org.sensum.embeddings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.SensumException;
import org.sensum.engines.resources.ModelResource;

class SentenceEncoderTest {
  private static final ModelResource MODELS = new ModelResource();
  private static final SentenceEncoder ENCODER =
      SentenceEncoder.load(MODELS, SentenceEncoder.DEFAULT_MODEL_LOCATION);
  private static final String WEATHER = "The weather is lovely today.";
  private static final String SUN = "It's so sunny outside!";
  private static final String STADIUM = "He drove to the stadium.";

  @TempDir Path directory;

  @AfterAll
  static void closeModels() {
    MODELS.destroy();
  }

  /** The expected values are the unquantized model's, from Sentence Transformers' quickstart. */
  @Test
  void matchesPublishedCosines() {
    assertThat(computeCosine(ENCODER, WEATHER, SUN)).isCloseTo(0.6660, within(0.03));
    assertThat(computeCosine(ENCODER, WEATHER, STADIUM)).isCloseTo(0.1046, within(0.03));
    assertThat(computeCosine(ENCODER, SUN, STADIUM)).isCloseTo(0.1411, within(0.03));
    assertThat(computeCosine(ENCODER, SUN, SUN)).isCloseTo(1, within(1e-5));
  }

  @Test
  void wordPieceVectorsReflectMeaningAndContext() {
    UnitVector car = getWordVector("She parked the car outside.", "car");
    String text = "The neighbour sold his old automobile and bought a piano.";

    assertThat(car.computeCosine(getWordVector(text, "automobile")))
        .isGreaterThan(car.computeCosine(getWordVector(text, "piano")) + 0.2);
    assertThat(car.computeCosine(getWordVector("The dining car is closed.", "car")))
        .isLessThan(0.9);
    assertThat(car.computeCosine(car)).isCloseTo(1, within(1e-5));
  }

  @Test
  void truncatesLongTextAndAcceptsEmptyText() {
    TextEmbedding truncated = ENCODER.encode("word ".repeat(100_000));

    assertThat(truncated.wordPieces()).hasSize(SentenceEncoder.MAX_TOKEN_COUNT - 2);
    assertThat(truncated).isEqualTo(ENCODER.encode("word ".repeat(126)));
    assertThat(ENCODER.encode("").wordPieces()).isEmpty();
  }

  @Test
  void outputDoesNotDependOnThreads() {
    List<String> texts =
        IntStream.range(0, 24).mapToObj(i -> "Item " + i + " costs more. ".repeat(i % 5)).toList();

    assertThat(texts.reversed().parallelStream().map(ENCODER::encode).toList().reversed())
        .isEqualTo(texts.stream().map(ENCODER::encode).toList());
  }

  @Test
  void loadsAnotherEncoderFromFileOrDirectory() throws IOException {
    Path modelFile = copyResource("/e5-small-v2-q.onnx", "model.onnx");
    copyResource("/e5-small-v2-q-tokenizer.json", "tokenizer.json");

    SentenceEncoder encoder = SentenceEncoder.load(MODELS, modelFile.toString());

    assertThat(computeCosine(encoder, WEATHER, SUN))
        .isGreaterThan(computeCosine(encoder, WEATHER, STADIUM));
    assertThat(encoder.encode(SUN))
        .isNotEqualTo(ENCODER.encode(SUN))
        .isEqualTo(SentenceEncoder.load(MODELS, directory + "/").encode(SUN));
  }

  @Test
  void namesMissingAndInvalidModelFiles() throws IOException {
    Path modelFile = directory.resolve("model.onnx");
    assertLoadFails("cannot read the sentence encoder " + modelFile);

    Files.writeString(modelFile, "version https://git-lfs.github.com/spec/v1\n");
    assertLoadFails(modelFile + ": invalid ONNX model");
  }

  @Test
  void namesMissingAndInvalidTokenizerFiles() throws IOException {
    copyResource("all-minilm-l6-v2/model.onnx", "model.onnx");
    Path tokenizerFile = directory.resolve("tokenizer.json");
    assertLoadFails("cannot read the tokenizer " + tokenizerFile);

    Files.writeString(tokenizerFile, "{\"model\": ");
    assertLoadFails(tokenizerFile + ": invalid JSON");

    Files.writeString(tokenizerFile, "{\"model\":{\"type\":\"Unigram\",\"vocab\":[[\"a\",-1.5]]}}");
    assertLoadFails("/model/type must be WordPiece, got Unigram");
  }

  @Test
  void reportsTokenizerOfAnotherModel() throws IOException {
    copyResource("all-minilm-l6-v2/model.onnx", "model.onnx");
    Path tokenizerFile = copyResource("all-minilm-l6-v2/tokenizer.json", "tokenizer.json");
    Files.writeString(
        tokenizerFile, Files.readString(tokenizerFile).replaceFirst("\"sunny\": *", "$09"));
    SentenceEncoder encoder = SentenceEncoder.load(MODELS, directory.toString());

    assertThatThrownBy(() -> encoder.encode(SUN))
        .isInstanceOf(SensumException.class)
        .hasMessageContaining("modelLocation has its own tokenizer.json");
  }

  private void assertLoadFails(String expectedMessage) {
    assertThatThrownBy(() -> SentenceEncoder.load(MODELS, directory.toString()))
        .isInstanceOf(SensumException.class)
        .hasMessageContaining(expectedMessage);
  }

  private Path copyResource(String resourceName, String fileName) throws IOException {
    try (InputStream in = SentenceEncoder.class.getResourceAsStream(resourceName)) {
      Files.copy(in, directory.resolve(fileName));
    }
    return directory.resolve(fileName);
  }

  private static UnitVector getWordVector(String text, String word) {
    return ENCODER.encode(text).wordPieces().stream()
        .filter(piece -> text.substring(piece.begin(), piece.end()).equals(word))
        .findFirst()
        .orElseThrow()
        .vector();
  }

  private static double computeCosine(SentenceEncoder encoder, String left, String right) {
    return encoder.encode(left).vector().computeCosine(encoder.encode(right).vector());
  }
}
