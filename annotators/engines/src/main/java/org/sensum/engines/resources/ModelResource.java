package org.sensum.engines.resources;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.uima.ResourceSpecifierFactory;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.UimaContext;
import org.apache.uima.UimaContextAdmin;
import org.apache.uima.resource.CustomResourceSpecifier;
import org.apache.uima.resource.ExternalResourceDescription;
import org.apache.uima.resource.ResourceManager;
import org.apache.uima.resource.ResourceSpecifier;
import org.apache.uima.resource.Resource_ImplBase;
import org.apache.uima.resource.metadata.ExternalResourceBinding;
import org.apache.uima.resource.metadata.ResourceManagerConfiguration;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.ModelLoader;

/**
 * The UIMA external resource through which engines get their models. A resource manager has one, so
 * all engines and threads of a pipeline share each model. It is declared and bound on first use:
 * descriptors need only a {@code modelLocation}. Thread-safe.
 *
 * <pre>{@code
 * senseBase = ModelResource.of(context).getModel(SenseBase.LOADER, modelLocation);
 * }</pre>
 */
public final class ModelResource extends Resource_ImplBase {
  private static final String NAME = "org.sensum.models";

  private record Key(Class<?> type, String location) {}

  private final Map<Key, AtomicReference<Object>> loadedModels = new ConcurrentHashMap<>();
  private final Map<String, Object> inMemoryModels = new ConcurrentHashMap<>();
  private final @Nullable ClassLoader contextClassLoader =
      Thread.currentThread().getContextClassLoader();
  private volatile @Nullable ClassLoader extensionClassLoader;
  private volatile @Nullable ModelResource parent;

  /**
   * Creates an empty resource, which pipelines can share through {@link #createResourceManager}.
   */
  public ModelResource() {}

  /**
   * Returns the resource of an engine's pipeline.
   *
   * @param context the engine's context
   * @return the resource of the context's resource manager
   */
  public static ModelResource of(UimaContext context) {
    return of(((UimaContextAdmin) context).getResourceManager());
  }

  /**
   * Returns the resource of a resource manager, and declares it there if it is missing.
   *
   * @param manager a pipeline's resource manager
   * @return the same instance on every call with {@code manager}
   */
  public static ModelResource of(ResourceManager manager) {
    try {
      synchronized (manager) {
        if (manager.getResource("/" + NAME) == null) {
          manager.initializeExternalResources(createConfiguration(), "/", new HashMap<>());
        }
        ModelResource resource = (ModelResource) manager.getResource("/" + NAME);
        resource.extensionClassLoader = manager.getExtensionClassLoader();
        return resource;
      }
    } catch (UIMAException e) {
      throw new SensumException(SensumException.findMessage(e), e);
    }
  }

  /**
   * Returns a model, and loads it on the first call. Different models load concurrently.
   *
   * @param <T> the model's type
   * @param loader the loader of this kind of model
   * @param location a path, a file URL, a {@code classpath:} location, or a location that was given
   *     to {@link #putModel}
   * @return the shared instance
   * @throws SensumException if the model is missing or corrupt
   */
  public <T> T getModel(ModelLoader<T> loader, String location) {
    Object inMemoryModel = inMemoryModels.get(location);
    if (inMemoryModel != null) {
      return loader.type().cast(inMemoryModel);
    }
    if (parent != null) {
      return parent.getModel(loader, location);
    }
    AtomicReference<Object> model =
        loadedModels.computeIfAbsent(
            new Key(loader.type(), location), _ -> new AtomicReference<>());
    synchronized (model) {
      if (model.get() == null) {
        model.set(loader.load(location, extensionClassLoader, contextClassLoader));
      }
      return loader.type().cast(Objects.requireNonNull(model.get()));
    }
  }

  /**
   * Provides a model that is already in memory. The caller remains its owner.
   *
   * @param location the {@code modelLocation} that selects it, by convention {@code memory:NAME}
   * @param model the model
   */
  public void putModel(String location, Object model) {
    inMemoryModels.put(location, model);
  }

  /**
   * Creates a resource manager for a pipeline that shares this resource's models. Models that are
   * put into the new manager's resource are visible to that pipeline only, and destroying the
   * manager leaves the shared models open.
   *
   * @return a new resource manager
   */
  public ResourceManager createResourceManager() {
    ResourceManager manager = UIMAFramework.newDefaultResourceManager();
    of(manager).parent = this;
    return manager;
  }

  @Override
  public boolean initialize(ResourceSpecifier specifier, Map<String, Object> parameters) {
    return true;
  }

  /** Releases the loaded models, and closes those that are {@link AutoCloseable}. */
  @Override
  public void destroy() {
    loadedModels.forEach((key, model) -> {
      // The lock waits for a load in progress, which only a closeable model needs.
      if (loadedModels.remove(key, model) && AutoCloseable.class.isAssignableFrom(key.type())) {
        synchronized (model) {
          try (AutoCloseable _ = (AutoCloseable) model.get()) {
            model.set(null);
          } catch (Exception e) {
            throw new SensumException("cannot close the model " + key.location(), e);
          }
        }
      }
    });
  }

  private static ResourceManagerConfiguration createConfiguration() {
    ResourceSpecifierFactory factory = UIMAFramework.getResourceSpecifierFactory();
    CustomResourceSpecifier specifier = factory.createCustomResourceSpecifier();
    specifier.setResourceClassName(ModelResource.class.getName());
    ExternalResourceDescription description = factory.createExternalResourceDescription();
    description.setName(NAME);
    description.setResourceSpecifier(specifier);
    ExternalResourceBinding binding = factory.createExternalResourceBinding();
    binding.setKey(NAME);
    binding.setResourceName(NAME);
    ResourceManagerConfiguration configuration = factory.createResourceManagerConfiguration();
    configuration.addExternalResource(description);
    configuration.addExternalResourceBinding(binding);
    return configuration;
  }
}
