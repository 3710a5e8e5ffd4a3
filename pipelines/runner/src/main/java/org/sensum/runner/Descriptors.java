package org.sensum.runner;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.metadata.FixedFlow;
import org.apache.uima.resource.ResourceCreationSpecifier;
import org.apache.uima.resource.ResourceManager;
import org.apache.uima.resource.metadata.Import;
import org.apache.uima.resource.metadata.MetaDataObject;
import org.apache.uima.resource.metadata.ProcessingResourceMetaData;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.InvalidXMLException;
import org.apache.uima.util.XMLInputSource;
import org.apache.uima.util.XMLizable;
import org.sensum.core.SensumException;
import org.xml.sax.SAXParseException;

/**
 * Reads UIMA descriptors. Each delegate is a separate copy that holds the aggregate's values, as
 * {@link Parameters} requires.
 */
public final class Descriptors {
  private Descriptors() {}

  /**
   * Reads an analysis engine descriptor from the class path.
   *
   * @param name an import name such as {@code org.sensum.methods.lead}
   * @return a new description
   * @throws SensumException if the descriptor is missing or invalid
   */
  public static AnalysisEngineDescription readByName(String name) {
    ResourceManager resourceManager = UIMAFramework.newDefaultResourceManager();
    return (AnalysisEngineDescription) read(resolveImport(name, resourceManager), resourceManager);
  }

  /**
   * Reads any descriptor.
   *
   * @param pathOrName a file path or an import name
   * @param resourceManager resolves imports
   * @return a new description
   * @throws SensumException if the descriptor is missing or invalid
   */
  public static XMLizable read(String pathOrName, ResourceManager resourceManager) {
    Path file = Path.of(pathOrName);
    try {
      return read(
          Files.isRegularFile(file)
              ? file.toUri().toURL()
              : resolveImport(pathOrName, resourceManager),
          resourceManager);
    } catch (MalformedURLException e) {
      throw new SensumException("cannot read the descriptor " + pathOrName, e);
    }
  }

  /**
   * Reads any descriptor from a URL.
   *
   * @param location the descriptor's URL
   * @param resourceManager resolves imports
   * @return a new description
   * @throws SensumException if the descriptor is missing or invalid
   */
  public static XMLizable read(URL location, ResourceManager resourceManager) {
    return read(location, resourceManager, new ArrayList<>());
  }

  /** Returns the delegates of an aggregate by key, or an empty map for any other component. */
  static Map<String, ResourceCreationSpecifier> getDelegates(ResourceCreationSpecifier component) {
    Map<String, ResourceCreationSpecifier> delegates = new LinkedHashMap<>();
    if (component instanceof AnalysisEngineDescription aggregate) {
      aggregate
          .getDelegateAnalysisEngineSpecifiersWithImports()
          .forEach((key, delegate) -> {
            if (delegate instanceof ResourceCreationSpecifier local) {
              delegates.put(key, local);
            }
          });
    }
    return delegates;
  }

  /**
   * Removes each delegate's type system that equals an earlier delegate's. The merged type system
   * is the same, and UIMA resolves and copies it only once.
   */
  static void removeRepeatedTypeSystems(AnalysisEngineDescription aggregate) {
    List<TypeSystemDescription> retained = new ArrayList<>();
    for (ResourceCreationSpecifier delegate : getDelegates(aggregate).values()) {
      if (delegate.getMetaData() instanceof ProcessingResourceMetaData metadata
          && metadata.getTypeSystem() != null) {
        if (retained.contains(metadata.getTypeSystem())) {
          metadata.setTypeSystem(null);
        } else {
          retained.add(metadata.getTypeSystem());
        }
      }
    }
  }

  /** Adds a delegate to the end of an aggregate's fixed flow. */
  static void append(
      AnalysisEngineDescription aggregate, String key, AnalysisEngineDescription delegate) {
    aggregate.getDelegateAnalysisEngineSpecifiersWithImports().put(key, delegate);
    FixedFlow flow = (FixedFlow) aggregate.getAnalysisEngineMetaData().getFlowConstraints();
    flow.setFixedFlow(
        Stream.concat(Stream.of(flow.getFixedFlow()), Stream.of(key)).toArray(String[]::new));
  }

  private static URL resolveImport(String name, ResourceManager resourceManager) {
    Import namedImport = UIMAFramework.getResourceSpecifierFactory().createImport();
    namedImport.setName(name);
    try {
      return namedImport.findAbsoluteUrl(resourceManager);
    } catch (InvalidXMLException | IllegalArgumentException e) {
      throw new SensumException("there is no descriptor " + name, e);
    }
  }

  private static XMLizable read(
      URL location, ResourceManager resourceManager, List<String> importStack) {
    if (importStack.contains(location.toString())) {
      throw new SensumException("the descriptor " + location.getPath() + " imports itself");
    }
    XMLizable descriptor;
    try {
      descriptor = UIMAFramework.getXMLParser().parse(new XMLInputSource(location));
    } catch (InvalidXMLException | IOException e) {
      String line =
          e.getCause() instanceof SAXParseException parseError
              ? ", line " + parseError.getLineNumber()
              : "";
      throw new SensumException(
          "cannot read the descriptor %s%s: %s"
              .formatted(location.getPath(), line, SensumException.findMessage(e)),
          e);
    }
    importStack.add(location.toString());
    readDelegates(descriptor, resourceManager, importStack);
    importStack.removeLast();
    return descriptor;
  }

  /** UIMA's own resolution would give two delegates with one descriptor the same settings. */
  private static void readDelegates(
      XMLizable descriptor, ResourceManager resourceManager, List<String> importStack) {
    if (!(descriptor instanceof AnalysisEngineDescription aggregate)) {
      return;
    }
    for (Map.Entry<String, MetaDataObject> delegate :
        aggregate.getDelegateAnalysisEngineSpecifiersWithImports().entrySet()) {
      try {
        if (delegate.getValue() instanceof Import imported) {
          delegate.setValue(
              (MetaDataObject)
                  read(imported.findAbsoluteUrl(resourceManager), resourceManager, importStack));
        } else {
          readDelegates(delegate.getValue(), resourceManager, importStack);
        }
      } catch (InvalidXMLException | SensumException e) {
        throw new SensumException(
            "delegate " + delegate.getKey() + ": " + SensumException.findMessage(e), e);
      }
    }
    ParameterOverrides.propagateToDelegates(aggregate);
  }
}
