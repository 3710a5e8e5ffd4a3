package org.sensum.io.write;

import java.util.TreeMap;
import org.apache.uima.UimaContextAdmin;
import org.apache.uima.fit.component.JCasConsumer_ImplBase;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.core.text.Whitespace;
import org.sensum.type.InputOrder;

/** A UIMA consumer that writes each collection to an {@link OutputSink}, in input order. */
public abstract class AbstractSinkWriter extends JCasConsumer_ImplBase {
  /** The commits of CASes that arrived out of order, by input position. */
  private final TreeMap<Integer, Runnable> pendingCommits = new TreeMap<>();

  private int nextPosition;
  private @Nullable OutputSink sink;

  abstract OutputSink openSink();

  abstract AnnotatedTask readTask(JCas jcas);

  final void logNotice(String notice) {
    getLogger().warn("{}", Whitespace.normalizeWhitespace(notice));
  }

  /** Reports a notice that is not in any CAS, so that the caller cannot read it there. */
  final void reportSinkNotice(String notice) {
    if (getContext() instanceof UimaContextAdmin context
        && context.getResourceManager() instanceof NoticeResourceManager manager) {
      manager.reportNotice(notice);
    } else {
      logNotice(notice);
    }
  }

  @Override
  public void process(JCas jcas) {
    AnnotatedTask task = readTask(jcas);
    if (sink == null) {
      sink = openSink();
    }
    Runnable commit = sink.stage(task);
    int position =
        jcas.select(InputOrder.class).findFirst().map(InputOrder::getPosition).orElse(-1);
    if (position < nextPosition || pendingCommits.putIfAbsent(position, commit) != null) {
      commit.run();
    }
    for (Runnable next; (next = pendingCommits.remove(nextPosition)) != null; nextPosition++) {
      next.run();
    }
  }

  @Override
  public void collectionProcessComplete() {
    try (OutputSink completedSink = sink) {
      sink = null;
      if (completedSink != null) {
        pendingCommits.values().forEach(Runnable::run);
        completedSink.finish();
      }
    } finally {
      pendingCommits.clear();
      nextPosition = 0;
    }
  }

  @Override
  public void destroy() {
    collectionProcessComplete();
  }
}
