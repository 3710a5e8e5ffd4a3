package org.sensum.runner.cpe;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.CASException;
import org.apache.uima.collection.EntityProcessStatus;
import org.apache.uima.collection.StatusCallbackListener;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.Source;
import org.sensum.type.Notice;

/** Converts the status callbacks of a CPE to messages. */
final class CpeStatusListener implements StatusCallbackListener {
  private final Consumer<String> messageHandler;
  private final CompletableFuture<Boolean> completion = new CompletableFuture<>();
  private volatile boolean successful = true;

  CpeStatusListener(Consumer<String> messageHandler) {
    this.messageHandler = messageHandler;
  }

  void awaitCompletion() {
    if (!completion.join()) {
      reportError("the CPE", "stopped before the end of the collection");
    }
  }

  boolean isSuccessful() {
    return successful;
  }

  void reportError(String subject, Throwable error) {
    reportError(subject, SensumException.findMessage(error));
  }

  void reportError(String subject, String cause) {
    successful = false;
    messageHandler.accept(subject + ": " + cause);
  }

  @Override
  public void entityProcessComplete(@Nullable CAS cas, EntityProcessStatus status) {
    String id = "a document";
    try {
      if (cas != null && cas.getTypeSystem().getType(Notice._TypeName) != null) {
        JCas jcas = cas.getJCas();
        id = Source.readTaskId(jcas);
        for (String notice : Notices.read(jcas)) {
          messageHandler.accept(id + ": " + notice);
        }
      }
    } catch (CASException e) {
      reportError(id, e);
    }
    if (status.isException()) {
      reportError(cas == null ? "the CPE" : id, status.getExceptions().getFirst());
    }
  }

  @Override
  public void collectionProcessComplete() {
    completion.complete(true);
  }

  @Override
  public void aborted() {
    completion.complete(false);
  }

  @Override
  public void initializationComplete() {}

  @Override
  public void batchProcessComplete() {}

  @Override
  public void paused() {}

  @Override
  public void resumed() {}
}
