package org.sensum.engines.resources;

/** Loads a model on a daemon thread, concurrently with other models and with input parsing. */
public final class ModelPreloader {
  private ModelPreloader() {}

  /**
   * Starts loading.
   *
   * @param load its exceptions are ignored: the first use of the model retries and reports them
   */
  public static void start(Runnable load) {
    Thread.ofPlatform()
        .name("sensum-model-loader")
        .daemon()
        .uncaughtExceptionHandler((_, _) -> {})
        .start(load);
  }
}
