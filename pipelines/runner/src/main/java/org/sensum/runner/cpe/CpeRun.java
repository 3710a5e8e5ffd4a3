package org.sensum.runner.cpe;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.collection.CollectionProcessingEngine;
import org.apache.uima.collection.metadata.CasProcessorConfigurationParameterSettings;
import org.apache.uima.collection.metadata.CpeCasProcessor;
import org.apache.uima.collection.metadata.CpeCollectionReader;
import org.apache.uima.collection.metadata.CpeComponentDescriptor;
import org.apache.uima.collection.metadata.CpeDescription;
import org.apache.uima.collection.metadata.CpeDescriptorException;
import org.apache.uima.collection.metadata.NameValuePair;
import org.apache.uima.resource.ResourceConfigurationException;
import org.apache.uima.resource.ResourceCreationSpecifier;
import org.apache.uima.resource.ResourceManager;
import org.apache.uima.resource.metadata.ConfigurationParameter;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.io.read.TaskReader;
import org.sensum.runner.Descriptors;
import org.sensum.runner.InitializationErrors;
import org.sensum.runner.ParameterOverrides;
import org.sensum.runner.Parameters;

/** One run of a CPE descriptor under UIMA's own collection processing engine. */
public final class CpeRun {
  /** The name under which the collection reader's parameters are set. */
  public static final String READER = "Reader";

  private final CpeDescription description;
  private final ResourceManager resourceManager;
  private final SequencedMap<String, ResourceCreationSpecifier> components = new LinkedHashMap<>();

  /**
   * Reads the descriptor of each component.
   *
   * @param description the CPE
   * @param resourceManager resolves imports and classes
   * @throws SensumException if a descriptor is unreadable, or sets an undeclared parameter
   */
  public CpeRun(CpeDescription description, ResourceManager resourceManager) {
    this.description = description;
    this.resourceManager = resourceManager;
    try {
      CpeCollectionReader[] readers = description.getAllCollectionCollectionReaders();
      if (readers.length == 0 || description.getCpeCasProcessors() == null) {
        throw new SensumException("a CPE descriptor needs a collectionReader and casProcessors");
      }
      addComponent(
          READER, readers[0].getDescriptor(), readers[0].getConfigurationParameterSettings());
      for (CpeCasProcessor processor : description.getCpeCasProcessors().getAllCpeCasProcessors()) {
        addComponent(
            processor.getName(),
            processor.getCpeComponentDescriptor(),
            processor.getConfigurationParameterSettings());
      }
    } catch (CpeDescriptorException e) {
      throw new SensumException(SensumException.findMessage(e), e);
    }
  }

  /**
   * Returns the parameters of the CPE.
   *
   * @return those of the reader, of each processor by its name, and of their delegates
   */
  public Parameters getParameters() {
    return Parameters.of(components);
  }

  /**
   * Replaces the reader's {@code sourceLocation}.
   *
   * @param inputs the input paths
   */
  public void setInputs(List<String> inputs) {
    setReaderPaths(TaskReader.PARAM_SOURCE_LOCATION, inputs);
  }

  /**
   * Sets a parameter of the reader to paths, which may contain commas.
   *
   * @param name the parameter name
   * @param paths the value
   * @throws SensumException if the reader lacks the parameter, or takes fewer paths
   */
  public void setReaderPaths(String name, List<String> paths) {
    ResourceCreationSpecifier reader = components.firstEntry().getValue();
    ConfigurationParameter parameter = ParameterOverrides.getDeclarations(reader).get(name);
    if (parameter == null) {
      throw new SensumException("the reader has no " + name + "; name its input with --set");
    }
    if (!parameter.isMultiValued() && paths.size() > 1) {
      throw new SensumException("the reader's " + name + " takes one INPUT, got " + paths);
    }
    ParameterOverrides.assign(
        reader, name, parameter.isMultiValued() ? paths.toArray(String[]::new) : paths.getFirst());
  }

  /**
   * Checks the inputs of one of Sensum's components, whose relative paths depend on the working
   * directory. Does nothing for other components, whose locations may be patterns or URLs.
   *
   * @param name the name of a list parameter
   * @param advice how to set it, for the error message
   * @throws SensumException if none of its paths exists
   */
  public void requireExistingPath(String name, String advice) {
    components.forEach((key, component) -> {
      if (String.valueOf(component.getImplementationName()).startsWith("org.sensum.")
          && component.getMetaData().getConfigurationParameterSettings().getParameterValue(name)
              instanceof Object[] paths
          && Stream.of(paths)
              .map(Object::toString)
              .noneMatch(path -> path.equals("-") || new File(path).exists())) {
        throw new SensumException(
            "%s.%s is %s, which is not found from the working directory %s; %s"
                .formatted(
                    key, name, Arrays.toString(paths), Path.of("").toAbsolutePath(), advice));
      }
    });
  }

  /**
   * Sets a parameter of the last component that declares it, which is usually the consumer.
   *
   * @param parameter the parameter name
   * @param value parsed as the declared type
   */
  public void setOnLastComponent(String parameter, String value) {
    String last =
        components.keySet().stream()
            .filter(name -> getParameters().isDeclared(name, parameter))
            .reduce((earlier, later) -> later)
            .orElseThrow(() -> new SensumException("no processor has the parameter " + parameter));
    getParameters().set(last + "." + parameter, value);
  }

  /**
   * Overrides the descriptor's processing thread count.
   *
   * @param threadCount the number of threads
   */
  public void setThreadCount(int threadCount) {
    try {
      description.setProcessingUnitThreadCount(threadCount);
      // One more CAS for the reader, and one for the consumers.
      description.getCpeCasProcessors().setPoolSize(threadCount + 2);
    } catch (CpeDescriptorException e) {
      throw new SensumException(SensumException.findMessage(e), e);
    }
  }

  /**
   * Processes the whole collection.
   *
   * @param messageHandler receives each notice and error message, from any thread
   * @return whether no error occurred
   * @throws SensumException if a component fails to initialize
   */
  public boolean run(Consumer<String> messageHandler) {
    CpeStatusListener listener = new CpeStatusListener(messageHandler);
    Map<String, ResourceCreationSpecifier> specifiersByContext = new LinkedHashMap<>(components);
    specifiersByContext.put(CpeResourceManager.READER_CONTEXT, specifiersByContext.remove(READER));
    CpeResourceManager cpeManager =
        new CpeResourceManager(
            resourceManager, messageHandler, specifiersByContext, listener::reportError);
    try {
      CollectionProcessingEngine engine =
          UIMAFramework.produceCollectionProcessingEngine(description, cpeManager, null);
      engine.addStatusCallbackListener(listener);
      engine.process();
      listener.awaitCompletion();
      if (engine.getCollectionReader() instanceof TaskReader reader) {
        reader.failures().forEach(failure -> listener.reportError(failure.id(), failure.error()));
      }
      return listener.isSuccessful();
    } catch (UIMAException e) {
      throw new SensumException(InitializationErrors.describe(e), e);
    }
  }

  private void addComponent(
      String name,
      CpeComponentDescriptor location,
      @Nullable CasProcessorConfigurationParameterSettings settings) {
    try {
      if (!(Descriptors.read(location.findAbsoluteUrl(resourceManager), resourceManager)
          instanceof ResourceCreationSpecifier component)) {
        return;
      }
      for (NameValuePair setting :
          settings == null ? new NameValuePair[0] : settings.getParameterSettings()) {
        ParameterOverrides.assignDeclared(component, setting.getName().strip(), setting.getValue());
      }
      components.put(name, component);
    } catch (ResourceConfigurationException | SensumException e) {
      throw new SensumException(name + ": " + SensumException.findMessage(e), e);
    }
  }
}
