package org.sensum.embeddings;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.ModelLoader;

/** A transformer in an ONNX Runtime session, from token IDs to token vectors. Thread-safe. */
final class OnnxTransformer implements AutoCloseable {
  static final ModelLoader<OnnxTransformer> LOADER =
      new ModelLoader<>("sentence encoder", OnnxTransformer.class, OnnxTransformer::read);

  private static final String TOKEN_IDS = "input_ids";
  private static final String ATTENTION_MASK = "attention_mask";
  private static final List<String> INPUT_NAMES =
      List.of(TOKEN_IDS, ATTENTION_MASK, "token_type_ids");

  private final OrtSession session;
  private final String outputName;

  /** Closing a session during an inference would crash the JVM, so closing takes the write lock. */
  private final ReadWriteLock sessionLock = new ReentrantReadWriteLock();

  private OnnxTransformer(OrtSession session, String outputName) {
    this.session = session;
    this.outputName = outputName;
  }

  private static OnnxTransformer read(InputStream in) throws IOException {
    String loadError = NativeRuntime.tryLoad();
    if (loadError != null) {
      throw new IOException(loadError);
    }
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      // With one thread, ONNX Runtime creates no pool and computes on the calling thread.
      options.setIntraOpNumThreads(1);
      options.setInterOpNumThreads(1);
      // A memory pattern is kept for each input length, and texts have many lengths.
      options.setMemoryPatternOptimization(false);
      OrtSession session =
          OrtEnvironment.getEnvironment().createSession(in.readAllBytes(), options);
      try {
        checkInputs(session.getInputNames());
        return new OnnxTransformer(session, findTokenVectorOutput(session));
      } catch (IOException e) {
        session.close();
        throw e;
      }
    } catch (OrtException e) {
      throw new IOException("invalid ONNX model: " + describeError(e));
    }
  }

  private static void checkInputs(Set<String> inputNames) throws IOException {
    if (!inputNames.contains(TOKEN_IDS) || !INPUT_NAMES.containsAll(inputNames)) {
      throw new IOException(
          "the inputs must include %s and be among %s, got %s"
              .formatted(TOKEN_IDS, INPUT_NAMES, inputNames));
    }
  }

  private static String findTokenVectorOutput(OrtSession session) throws OrtException, IOException {
    for (var output : session.getOutputInfo().values()) {
      if (output.getInfo() instanceof TensorInfo tensor
          && tensor.type == OnnxJavaType.FLOAT
          && tensor.getShape().length == 3) {
        return output.getName();
      }
    }
    throw new IOException(
        "an output must be a float tensor [batch, token, dimension], got "
            + session.getOutputNames());
  }

  /** Returns one contextual vector for each element of {@code tokenIds}. */
  float[][] computeTokenVectors(long[] tokenIds) {
    Map<String, OnnxTensor> inputs = new HashMap<>();
    sessionLock.readLock().lock();
    try {
      for (String name : session.getInputNames()) {
        inputs.put(name, createInput(name, tokenIds));
      }
      try (OrtSession.Result result = session.run(inputs, Set.of(outputName))) {
        FloatBuffer output = ((OnnxTensor) result.get(0)).getFloatBuffer();
        float[][] vectors = new float[tokenIds.length][output.remaining() / tokenIds.length];
        for (float[] vector : vectors) {
          output.get(vector);
        }
        return vectors;
      }
    } catch (OrtException e) {
      throw new SensumException(
          "the sentence encoder failed; check that modelLocation has its own tokenizer.json: "
              + describeError(e),
          e);
    } finally {
      OnnxValue.close(inputs);
      sessionLock.readLock().unlock();
    }
  }

  private static OnnxTensor createInput(String name, long[] tokenIds) throws OrtException {
    long[] values = name.equals(TOKEN_IDS) ? tokenIds : new long[tokenIds.length];
    if (name.equals(ATTENTION_MASK)) {
      Arrays.fill(values, 1);
    }
    return OnnxTensor.createTensor(
        OrtEnvironment.getEnvironment(), LongBuffer.wrap(values), new long[] {1, values.length});
  }

  private static String describeError(OrtException error) {
    return String.valueOf(error.getMessage())
        .replaceFirst("^Error code - \\w+ - message: ", "")
        .lines()
        .findFirst()
        .orElse(error.getCode().name());
  }

  @Override
  public void close() throws OrtException {
    sessionLock.writeLock().lock();
    try {
      session.close();
    } finally {
      sessionLock.writeLock().unlock();
    }
  }
}
