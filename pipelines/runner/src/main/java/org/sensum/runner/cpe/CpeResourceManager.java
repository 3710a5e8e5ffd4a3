package org.sensum.runner.cpe;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.uima.UIMAFramework;
import org.apache.uima.UimaContextAdmin;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.CASException;
import org.apache.uima.resource.Resource;
import org.apache.uima.resource.ResourceCreationSpecifier;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.resource.ResourceManager;
import org.apache.uima.resource.ResourceSpecifier;
import org.apache.uima.util.ProcessTrace;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.Source;
import org.sensum.io.write.NoticeResourceManager;
import org.sensum.runner.batch.MemoryBudget;
import org.sensum.type.SourceDocument;

/**
 * The resource manager of one CPE run, through which the run supplies the CPE's components.
 *
 * <p>By default a CPE parses each component from its file, so delegate parameters cannot be
 * overridden. It also discards exceptions from {@code collectionProcessComplete}, where consumers
 * save models, and starts documents that do not fit in the heap.
 */
@SuppressWarnings({"unchecked", "overrides"}) // ResourceManager_impl has raw overrides.
final class CpeResourceManager extends NoticeResourceManager {
  /** The name of the context that a CPE gives its reader. A processor's has its own name. */
  static final String READER_CONTEXT = "_CollectionReader";

  static {
    UIMAFramework.getResourceFactory()
        .registerFactory(ResourceCreationSpecifier.class, CpeResourceManager::produceResource);
  }

  private final Map<String, ResourceCreationSpecifier> specifiersByContext;
  private final BiConsumer<String, Throwable> completionErrorHandler;

  CpeResourceManager(
      ResourceManager classSource,
      Consumer<String> noticeHandler,
      Map<String, ResourceCreationSpecifier> specifiersByContext,
      BiConsumer<String, Throwable> completionErrorHandler) {
    super(classSource, noticeHandler);
    this.specifiersByContext = specifiersByContext;
    this.completionErrorHandler = completionErrorHandler;
  }

  /**
   * Returns null for a resource that is not a component of a run, which delegates to UIMA's
   * factories.
   */
  @SuppressWarnings("ReferenceEquality") // The configured copy may equal the requested one.
  private static @Nullable Resource produceResource(
      Class<? extends Resource> type,
      ResourceSpecifier requested,
      @Nullable Map<String, Object> parameters)
      throws ResourceInitializationException {
    if (parameters == null
        || !(parameters.get(Resource.PARAM_UIMA_CONTEXT) instanceof UimaContextAdmin context)
        || !(context.getResourceManager() instanceof CpeResourceManager manager)) {
      return null;
    }
    String name = context.getQualifiedContextName().replaceAll("^/|/$", "");
    ResourceCreationSpecifier configured = manager.specifiersByContext.get(name);
    // The second test ends the recursion, since produceResource re-enters this factory.
    if (configured == null || configured == requested) {
      return null;
    }
    Resource component = UIMAFramework.produceResource(type, configured, parameters);
    return component instanceof AnalysisEngine engine
        ? manager.wrapEngine(name, engine)
        : component;
  }

  @SuppressWarnings("ReferenceEquality") // Implements equals of the proxy.
  private AnalysisEngine wrapEngine(String name, AnalysisEngine engine) {
    MemoryBudget budget = MemoryBudget.of(engine);
    boolean modifiesCas =
        engine.getAnalysisEngineMetaData().getOperationalProperties().getModifiesCas();
    return (AnalysisEngine)
        Proxy.newProxyInstance(
            AnalysisEngine.class.getClassLoader(),
            new Class<?>[] {AnalysisEngine.class},
            (proxy, method, arguments) -> {
              if (modifiesCas
                  && method.getName().equals("process")
                  && arguments.length == 1
                  && arguments[0] instanceof CAS cas) {
                return processWithinBudget(engine, cas, budget);
              }
              try {
                // The CPE's pools look engines up by equality.
                return method.getName().equals("equals")
                    ? proxy == arguments[0]
                    : method.invoke(engine, arguments);
              } catch (InvocationTargetException e) {
                if (method.getName().equals("collectionProcessComplete")) {
                  completionErrorHandler.accept(name, e);
                }
                throw e.getTargetException();
              }
            });
  }

  private static ProcessTrace processWithinBudget(
      AnalysisEngine engine, CAS cas, MemoryBudget budget) throws AnalysisEngineProcessException {
    try {
      return budget.run(
          readTexts(cas),
          () -> {
            try {
              return engine.process(cas);
            } catch (AnalysisEngineProcessException e) {
              throw new SensumException(SensumException.findMessage(e), e);
            }
          });
    } catch (SensumException | CASException e) {
      throw new AnalysisEngineProcessException(e);
    }
  }

  /** Returns a task with the unseen and the seen texts of {@code cas}, which determine its cost. */
  private static Task readTexts(CAS cas) throws CASException {
    String text = Objects.requireNonNullElse(cas.getDocumentText(), "");
    if (text.isEmpty() || cas.getTypeSystem().getType(SourceDocument._TypeName) == null) {
      return Task.of(Document.of("", text));
    }
    List<Document> unseen = new ArrayList<>();
    List<Document> seen = new ArrayList<>();
    for (Source source : Source.readAll(cas.getJCas())) {
      (source.seen() ? seen : unseen)
          .add(Document.of(source.id(), text.substring(source.begin(), source.end())));
    }
    return Task.of("", unseen).withBackground(seen);
  }
}
