package org.sensum.embeddings;

import java.util.Optional;
import org.apache.uima.UimaContext;
import org.apache.uima.jcas.JCas;
import org.sensum.core.SensumException;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.resources.ModelResource;

/**
 * Gives an engine the pipeline's shared {@link SentenceEncoder}. Nothing is loaded before the first
 * call of {@link #getEncoder}, so call it only for a task that needs embeddings. Thread-safe.
 *
 * <pre>{@code
 * provider = new SentenceEncoderProvider(context, modelLocation);       // in initialize
 * provider.getEncoder(jcas).ifPresent(encoder -> score(jcas, encoder)); // in process
 * }</pre>
 */
public final class SentenceEncoderProvider {
  private final ModelResource models;
  private final String modelLocation;

  /**
   * Creates a provider.
   *
   * @param context the engine's context
   * @param modelLocation the model, as for {@link SentenceEncoder#load}
   */
  public SentenceEncoderProvider(UimaContext context, String modelLocation) {
    this.models = ModelResource.of(context);
    this.modelLocation = modelLocation;
  }

  /**
   * Returns the encoder, or adds a notice to the CAS if ONNX Runtime cannot load on this machine.
   *
   * @param jcas the task's CAS
   * @return the encoder; empty if the engine must continue without it
   * @throws SensumException if a file at {@code modelLocation} is missing or invalid
   */
  public Optional<SentenceEncoder> getEncoder(JCas jcas) {
    String loadError = NativeRuntime.tryLoad();
    if (loadError != null) {
      Notices.add(
          jcas,
          "the sentence encoder is unavailable, so only words were compared (%s)"
              .formatted(loadError));
      return Optional.empty();
    }
    return Optional.of(SentenceEncoder.load(models, modelLocation));
  }
}
