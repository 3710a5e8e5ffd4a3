package org.sensum.embeddings;

import java.util.ArrayList;
import java.util.List;
import org.sensum.core.Deadline;
import org.sensum.core.SensumException;
import org.sensum.engines.resources.ModelResource;

/**
 * Computes sentence and word piece embeddings with a BERT-style ONNX model. Thread-safe. Engines
 * get it from a {@link SentenceEncoderProvider}.
 *
 * <p>Each text is encoded alone, on the calling thread. A quantized model scales its activations
 * per batch, so a vector from a batch would depend on the other texts in it.
 */
public final class SentenceEncoder {
  /** The shipped encoder: all-MiniLM-L6-v2, quantized to 8 bits. It is trained on English. */
  public static final String DEFAULT_MODEL_LOCATION =
      "classpath:/org/sensum/embeddings/all-minilm-l6-v2";

  /** Text is truncated to this many tokens, the length that the shipped model was trained on. */
  public static final int MAX_TOKEN_COUNT = 128;

  private final BertTokenizer tokenizer;
  private final OnnxTransformer transformer;

  private SentenceEncoder(BertTokenizer tokenizer, OnnxTransformer transformer) {
    this.tokenizer = tokenizer;
    this.transformer = transformer;
  }

  /**
   * Returns an encoder over shared models, and loads them on the first call.
   *
   * @param models the resource that owns the models; the encoder is valid until it is destroyed
   * @param modelLocation an {@code .onnx} file, or a directory that holds {@code model.onnx}; the
   *     model's {@code tokenizer.json} must be in the same directory
   * @return the encoder
   * @throws SensumException if a file is missing or invalid, or the native library cannot load
   */
  public static SentenceEncoder load(ModelResource models, String modelLocation) {
    String modelFile =
        modelLocation.endsWith(".onnx")
            ? modelLocation
            : modelLocation.replaceFirst("[/\\\\]?$", "/model.onnx");
    OnnxTransformer transformer = models.getModel(OnnxTransformer.LOADER, modelFile);
    String tokenizerFile = modelFile.replaceFirst("[^/\\\\:]*$", "tokenizer.json");
    return new SentenceEncoder(models.getModel(BertTokenizer.LOADER, tokenizerFile), transformer);
  }

  /**
   * Encodes the first {@link #MAX_TOKEN_COUNT} tokens of a text.
   *
   * @param text a sentence, a question or a short passage
   * @return its sentence vector and the vectors of its word pieces
   */
  public TextEmbedding encode(String text) {
    Deadline.checkCurrent();
    List<BertTokenizer.Token> tokens = tokenizer.tokenize(text, MAX_TOKEN_COUNT);
    float[][] vectors =
        transformer.computeTokenVectors(
            tokens.stream().mapToLong(BertTokenizer.Token::id).toArray());
    float[] sum = new float[vectors[0].length];
    for (float[] vector : vectors) {
      for (int i = 0; i < sum.length; i++) {
        sum[i] += vector[i];
      }
    }
    List<TextEmbedding.WordPiece> wordPieces = new ArrayList<>();
    for (int i = 1; i < tokens.size() - 1; i++) {
      BertTokenizer.Token token = tokens.get(i);
      wordPieces.add(
          new TextEmbedding.WordPiece(token.begin(), token.end(), UnitVector.of(vectors[i])));
    }
    return new TextEmbedding(UnitVector.of(sum), wordPieces);
  }
}
