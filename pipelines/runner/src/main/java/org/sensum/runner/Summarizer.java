package org.sensum.runner;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceManager;
import org.jspecify.annotations.Nullable;
import org.sensum.core.ranking.RankingModel;
import org.sensum.core.senses.SenseBase;
import org.sensum.core.social.SocialModel;
import org.sensum.core.task.Document;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Result;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.Results;
import org.sensum.engines.resources.ModelPreloader;
import org.sensum.engines.resources.ModelResource;

/**
 * An extractive summarizer. Thread-safe: build one and reuse it, since each instance loads its own
 * models.
 *
 * <pre>{@code
 * try (Summarizer summarizer = Summarizer.builder().limit(Limit.words(60)).build()) {
 *   System.out.println(summarizer.summarize(text).text());
 * }
 * }</pre>
 *
 * <p>Every user-correctable error is a {@link org.sensum.core.SensumException}, after which the
 * instance stays usable.
 */
public final class Summarizer implements AutoCloseable {
  private record PipelineKey(Method method, boolean omitsTokens) {}

  private final Builder settings;
  private final PipelineKey defaultKey;
  private final Pipeline pipeline;
  private final ModelResource models;

  /** The other pipelines that tasks have needed. They share {@link #models}. */
  private final Map<PipelineKey, Pipeline> otherPipelines = new ConcurrentHashMap<>();

  private volatile boolean closed;

  private Summarizer(Builder builder) {
    settings = new Builder(builder);
    ResourceManager resourceManager = settings.createResourceManager();
    models = ModelResource.of(resourceManager);
    settings.preloadShippedModels(models);
    defaultKey = settings.createKey(settings.method, false);
    pipeline = createPipeline(defaultKey, resourceManager);
  }

  /**
   * Creates a builder.
   *
   * @return a builder with the defaults: {@code fusion}, 100 words and the shipped models
   */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Summarizes one English text.
   *
   * @param text the plain text
   * @return the summary
   */
  public Result summarize(String text) {
    return summarize(Task.of(Document.of("text", text)));
  }

  /**
   * Summarizes a task.
   *
   * @param task the documents, with an optional query, background, language, method and length
   *     limit
   * @return the summary
   */
  public Result summarize(Task task) {
    return processSummary(task, Results::read);
  }

  /**
   * Summarizes a task and reads a value from its annotated CAS.
   *
   * @param <R> the type of the value
   * @param task the task
   * @param casReader reads the value; the CAS is reset when it returns
   * @return the result of {@code casReader}
   */
  public <R> R process(Task task, Function<JCas, R> casReader) {
    return runPipeline(task, true, casReader);
  }

  /**
   * Summarizes a task and reads a value from a CAS that may lack tokens. It is faster than {@link
   * #process} for {@code quick}.
   *
   * @param <R> the type of the value
   * @param task the task
   * @param casReader reads the value; the CAS is reset when it returns
   * @return the result of {@code casReader}
   */
  public <R> R processSummary(Task task, Function<JCas, R> casReader) {
    return runPipeline(task, false, casReader);
  }

  private <R> R runPipeline(Task task, boolean needsTokens, Function<JCas, R> casReader) {
    Method method = task.method() == null ? settings.method : Method.ofLabel(task.method());
    PipelineKey key = settings.createKey(method, needsTokens);
    Pipeline selected =
        key.equals(defaultKey) || closed
            ? pipeline
            : otherPipelines.computeIfAbsent(
                key, _ -> createPipeline(key, models.createResourceManager()));
    return selected.process(task.withMethod(null), casReader);
  }

  private Pipeline createPipeline(PipelineKey key, ResourceManager resourceManager) {
    AnalysisEngineDescription aggregate = settings.createDescription(key);
    Descriptors.removeRepeatedTypeSystems(aggregate);
    return new Pipeline(aggregate, resourceManager, resourceManager::destroy);
  }

  /** Releases the engines and models. Call it after all other calls have returned. */
  @Override
  public void close() {
    closed = true;
    otherPipelines.values().forEach(Pipeline::close);
    pipeline.close();
  }

  /** Configures a summarizer. A model or seed that the method does not use is ignored. */
  public static final class Builder {
    private final Map<String, String> optionalParameters = new LinkedHashMap<>();
    private final Map<String, String> overrides = new LinkedHashMap<>();
    private final Map<String, Object> inMemoryModels = new LinkedHashMap<>();
    private @Nullable ModelResource sharedModels;
    private Method method = Method.FUSION;
    private Limit limit = Limit.DEFAULT;
    private boolean annotateEverything;

    private Builder() {}

    private Builder(Builder other) {
      optionalParameters.putAll(other.optionalParameters);
      overrides.putAll(other.overrides);
      inMemoryModels.putAll(other.inMemoryModels);
      sharedModels = other.sharedModels;
      method = other.method;
      limit = other.limit;
      annotateEverything = other.annotateEverything;
    }

    /**
     * Sets the method for tasks without a method of their own.
     *
     * @param method the method
     * @return this builder
     */
    public Builder method(Method method) {
      this.method = method;
      return this;
    }

    /**
     * Sets the maximum summary length for tasks without a limit of their own.
     *
     * @param limit the length limit
     * @return this builder
     */
    public Builder limit(Limit limit) {
      this.limit = limit;
      return this;
    }

    /**
     * Sets the sense base.
     *
     * @param file the output of {@code sensum senses build}, or null for the shipped sense base
     * @return this builder
     */
    public Builder senses(@Nullable Path file) {
      return setIfDeclared("senseBase", file);
    }

    /**
     * Sets the ranking model.
     *
     * @param file the output of {@code sensum train}, or null for the shipped model
     * @return this builder
     */
    public Builder model(@Nullable Path file) {
      return setIfDeclared("model", file);
    }

    /**
     * Sets the social model.
     *
     * @param file the output of {@code SocialPass} for the same documents, or null for none
     * @return this builder
     */
    public Builder socialModel(@Nullable Path file) {
      return setIfDeclared("socialModel", file);
    }

    /**
     * Sets a ranking model that is already in memory.
     *
     * @param model the ranking model
     * @return this builder
     */
    public Builder inMemoryModel(RankingModel model) {
      inMemoryModels.put("memory:model", model);
      return setIfDeclared("model", "memory:model");
    }

    /**
     * Sets a social model that is already in memory.
     *
     * @param model the social model of the documents to summarize
     * @return this builder
     */
    public Builder inMemorySocialModel(SocialModel model) {
      inMemoryModels.put("memory:socialModel", model);
      return setIfDeclared("socialModel", "memory:socialModel");
    }

    /**
     * Shares loaded models with other summarizers, so that each model loads once for all of them.
     *
     * @param models holds the models, which stay loaded when the summarizer is closed
     * @return this builder
     */
    public Builder sharedModels(ModelResource models) {
      sharedModels = models;
      return this;
    }

    /**
     * Creates the resource manager that {@link #description} needs for in-memory and shared models.
     *
     * @return a new resource manager
     */
    public ResourceManager createResourceManager() {
      ResourceManager manager =
          sharedModels == null
              ? UIMAFramework.newDefaultResourceManager()
              : sharedModels.createResourceManager();
      inMemoryModels.forEach(ModelResource.of(manager)::putModel);
      return manager;
    }

    /**
     * Sets whether {@code fusion} and {@code quick} may delete parts of a sentence, such as
     * parentheses and non-restrictive clauses. The other methods select whole sentences.
     *
     * @param compress true to allow deletions; the default is false
     * @return this builder
     */
    public Builder compress(boolean compress) {
      return setIfDeclared("compress", compress);
    }

    /**
     * Sets the random seed of the {@code random} method.
     *
     * @param seed the seed
     * @return this builder
     */
    public Builder seed(long seed) {
      return setIfDeclared("seed", seed);
    }

    /**
     * Sets a parameter of the aggregate or of a delegate. It overrides every other setting.
     *
     * @param parameterPath {@code Engine.parameter}, such as {@code Selector.words}, or the name of
     *     an aggregate parameter
     * @param value parsed from its {@code toString()}; commas separate the values of a list
     * @return this builder
     */
    public Builder set(String parameterPath, Object value) {
      overrides.put(parameterPath, value.toString());
      return this;
    }

    /**
     * Sets whether every sentence gets every annotation layer. This is slower, and does not change
     * the summary.
     *
     * @param annotateEverything true to tag, parse and find entities in all sentences
     * @return this builder
     */
    public Builder annotateEverything(boolean annotateEverything) {
      this.annotateEverything = annotateEverything;
      return this;
    }

    /**
     * Creates the configured aggregate, for use in another UIMA pipeline.
     *
     * @return a new description of the method's aggregate
     * @throws org.sensum.core.SensumException if a parameter path or value is invalid
     */
    public AnalysisEngineDescription description() {
      return createDescription(new PipelineKey(method, false));
    }

    /** Loads the largest models while UIMA reads the descriptors. */
    private void preloadShippedModels(ModelResource models) {
      boolean isFusion = method == Method.FUSION;
      if ((isFusion || method == Method.QUICK) && !optionalParameters.containsKey("model")) {
        ModelPreloader.start(() -> models.getModel(RankingModel.LOADER, RankingModel.SHIPPED));
      }
      if (isFusion && !optionalParameters.containsKey("senseBase")) {
        ModelPreloader.start(() -> models.getModel(SenseBase.LOADER, SenseBase.DEFAULT_LOCATION));
      }
    }

    /** Of the engines of {@code quick}, only the social scorer reads tokens. */
    private PipelineKey createKey(Method taskMethod, boolean needsTokens) {
      return new PipelineKey(
          taskMethod,
          taskMethod == Method.QUICK
              && !needsTokens
              && !annotateEverything
              && !optionalParameters.containsKey("socialModel")
              && overrides.isEmpty());
    }

    private AnalysisEngineDescription createDescription(PipelineKey key) {
      Method taskMethod = key.method();
      AnalysisEngineDescription aggregate = Descriptors.readByName(taskMethod.descriptorName());
      Parameters parameters = Parameters.of(aggregate);
      parameters.set(limit.unit().label(), limit.formatAmount());
      optionalParameters.forEach((name, value) -> {
        if (parameters.isDeclared("", name)) {
          parameters.set(name, value);
        }
      });
      if (key.omitsTokens()) {
        parameters.set("Segmenter.writeToken", "false");
      }
      parameters.set("Selector.explain", String.valueOf(annotateEverything));
      if (annotateEverything && parameters.isDeclared("", "finalistsOnly")) {
        parameters.set("finalistsOnly", "false");
      } else if (annotateEverything) {
        // After the selector, so that the layers cannot change the summary.
        Descriptors.append(aggregate, "Layers", Descriptors.readByName("org.sensum.parts.layers"));
      }
      overrides.forEach((path, value) -> {
        // A path was validated for the builder's method, and another method may lack its engine.
        if (taskMethod == method || parameters.isDeclared(path)) {
          parameters.set(path, value);
        }
      });
      return aggregate;
    }

    /**
     * Initializes the method's engines.
     *
     * @return a new summarizer, which the caller closes
     * @throws org.sensum.core.SensumException if a parameter is invalid or a model is unreadable
     */
    public Summarizer build() {
      return new Summarizer(this);
    }

    private Builder setIfDeclared(String parameter, @Nullable Object value) {
      optionalParameters.compute(parameter, (_, _) -> value == null ? null : value.toString());
      return this;
    }
  }
}
