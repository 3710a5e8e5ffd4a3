package org.sensum.runner;

import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.Resource;
import org.apache.uima.resource.ResourceManager;
import org.sensum.core.SensumException;
import org.sensum.core.TaskCache;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.TaskCas;
import org.sensum.runner.batch.MemoryBudget;

/**
 * Runs tasks through any analysis engine. Thread-safe: it pools one engine and one CAS per
 * concurrent call, and all engines share one resource manager.
 */
public final class Pipeline implements AutoCloseable {
  private record Worker(AnalysisEngine engine, JCas jcas) {}

  private final AnalysisEngineDescription description;
  private final ResourceManager resourceManager;
  private final Deque<Worker> idleWorkers = new ConcurrentLinkedDeque<>();
  private final Runnable releaseResources;
  private final MemoryBudget memoryBudget;
  private volatile boolean closed;

  Pipeline(
      AnalysisEngineDescription description,
      ResourceManager resourceManager,
      Runnable releaseResources) {
    this.resourceManager = resourceManager;
    this.description = description;
    this.releaseResources = releaseResources;
    Worker worker = createWorker();
    memoryBudget = MemoryBudget.of(worker.engine());
    idleWorkers.push(worker);
  }

  /**
   * Initializes one engine, so that an invalid parameter or a corrupt model fails early.
   *
   * @param description the engine; see {@link Descriptors} and {@link Parameters}
   * @return a pipeline with a resource manager of its own
   * @throws SensumException if initialization fails
   */
  public static Pipeline of(AnalysisEngineDescription description) {
    ResourceManager resourceManager = UIMAFramework.newDefaultResourceManager();
    return new Pipeline(description, resourceManager, resourceManager::destroy);
  }

  /**
   * Initializes one engine with the caller's resource manager.
   *
   * @param description the engine
   * @param resourceManager provides classes and models; {@link #close} does not destroy it
   * @return the pipeline
   * @throws SensumException if initialization fails
   */
  public static Pipeline of(
      AnalysisEngineDescription description, ResourceManager resourceManager) {
    return new Pipeline(description, resourceManager, () -> {});
  }

  /**
   * Annotates a task and reads a value from its CAS.
   *
   * @param <R> the type of the value
   * @param task the task
   * @param casReader reads the value; the CAS is reset when it returns
   * @return the result of {@code casReader}
   * @throws SensumException if an engine fails or the task is too large for the heap; the pipeline
   *     stays usable
   */
  public <R> R process(Task task, Function<JCas, R> casReader) {
    return memoryBudget.run(task, () -> TaskCache.run(() -> processOnWorker(task, casReader)));
  }

  private <R> R processOnWorker(Task task, Function<JCas, R> casReader) {
    if (closed) {
      throw new IllegalStateException("the pipeline is closed");
    }
    Worker worker = idleWorkers.poll();
    if (worker == null) {
      worker = createWorker();
    }
    try {
      TaskCas.fill(worker.jcas(), task);
      worker.engine().process(worker.jcas());
      return casReader.apply(worker.jcas());
    } catch (UIMAException e) {
      throw new SensumException(SensumException.findMessage(e), e);
    } finally {
      worker.jcas().reset();
      idleWorkers.push(worker);
    }
  }

  /** Calls {@code collectionProcessComplete} on each engine, and destroys it. */
  @Override
  public void close() {
    closed = true;
    for (Worker worker = idleWorkers.poll(); worker != null; worker = idleWorkers.poll()) {
      try {
        worker.engine().collectionProcessComplete();
      } catch (UIMAException e) {
        throw new SensumException(SensumException.findMessage(e), e);
      } finally {
        worker.engine().destroy();
      }
    }
    releaseResources.run();
  }

  private synchronized Worker createWorker() {
    try {
      // The process trace is discarded, so recording it only costs time.
      Properties tuning = UIMAFramework.getDefaultPerformanceTuningProperties();
      tuning.setProperty(UIMAFramework.PROCESS_TRACE_ENABLED, "false");
      AnalysisEngine engine =
          UIMAFramework.produceAnalysisEngine(
              description,
              resourceManager,
              new HashMap<>(Map.of(Resource.PARAM_PERFORMANCE_TUNING_SETTINGS, tuning)));
      return new Worker(engine, engine.newJCas());
    } catch (UIMAException e) {
      throw new SensumException(InitializationErrors.describe(e), e);
    }
  }
}
