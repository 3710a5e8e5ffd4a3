package org.sensum.runner;

import static org.assertj.core.api.Assertions.assertThat;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.TypeOrFeature;
import org.apache.uima.analysis_engine.metadata.FixedFlow;
import org.apache.uima.cas.Feature;
import org.apache.uima.cas.Type;
import org.apache.uima.collection.CollectionReader;
import org.apache.uima.fit.factory.CollectionReaderFactory;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.TOP;
import org.apache.uima.jcas.tcas.DocumentAnnotation;
import org.apache.uima.resource.ResourceCreationSpecifier;
import org.apache.uima.resource.ResourceManager;
import org.apache.uima.resource.metadata.Capability;
import org.apache.uima.resource.metadata.ConfigurationParameter;
import org.apache.uima.resource.metadata.ProcessingResourceMetaData;
import org.apache.uima.util.XMLInputSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.task.Document;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.TaskCas;
import org.sensum.io.read.TaskReader;

/** Compares what each shipped component does with its declared capabilities. */
class CapabilitiesTest {
  private static final Path ARTICLES = Path.of("../../examples/articles");

  private final ResourceManager resourceManager = UIMAFramework.newDefaultResourceManager();
  private final Set<String> violations = new TreeSet<>();

  /**
   * Runs each engine on two equal CASes. In the second, the types that it does not declare are
   * hidden, which must not change its output. An engine that is in no method runs after fusion.
   */
  @Test
  void enginesReadAndWriteOnlyDeclaredTypes() throws Exception {
    List<List<AnalysisEngineDescription>> flows = new ArrayList<>();
    Set<String> classNames = new HashSet<>();
    for (Method method : Method.values()) {
      flows.add(listPrimitives(Descriptors.readByName("org.sensum.methods." + method)));
      flows.getLast().forEach(engine -> classNames.add(engine.getImplementationName()));
    }
    for (ResourceCreationSpecifier component : readComponents()) {
      if (component instanceof AnalysisEngineDescription engine
          && getMetadata(engine).getOperationalProperties().getModifiesCas()
          && classNames.add(engine.getImplementationName())) {
        flows.get(List.of(Method.values()).indexOf(Method.FUSION)).add(engine);
      }
    }
    JCas complete = JCasFactory.createJCas();
    JCas restricted = JCasFactory.createJCas();
    for (List<AnalysisEngineDescription> flow : flows) {
      List<AnalysisEngine> engines = new ArrayList<>();
      for (AnalysisEngineDescription description : flow) {
        engines.add(UIMAFramework.produceAnalysisEngine(description, resourceManager, null));
      }
      for (Task task : createTasks()) {
        for (JCas jcas : List.of(complete, restricted)) {
          jcas.reset();
          TaskCas.fill(jcas, task);
        }
        for (AnalysisEngine engine : engines) {
          checkEngine(engine, complete, restricted);
        }
      }
    }
    resourceManager.destroy();
    assertThat(classNames).hasSizeGreaterThan(20);
    assertThat(violations).isEmpty();
  }

  @Test
  void readerWritesOnlyDeclaredTypes(@TempDir Path directory) throws Exception {
    Files.writeString(
        directory.resolve("a.jsonl"),
        "{\"text\": \"The \\u001b[1mferry sails.\", \"title\": \"Ferry\", \"query\": \"When?\", \"words\": 5}");
    Files.writeString(directory.resolve("b.md"), "# Ferry\n\nIt sails.\n\n```\ncode\n```\n");
    Files.writeString(directory.resolve("c.vtt"), "WEBVTT\n\n00:01.000 --> 00:02.000\nIt sails.\n");
    CollectionReader reader =
        CollectionReaderFactory.createReader(
            TaskReader.class, TaskReader.PARAM_SOURCE_LOCATION, directory.toString());
    JCas jcas = JCasFactory.createJCas();
    for (int i = 0; i < 3; i++) {
      jcas.reset();
      reader.getNext(jcas.getCas());
      checkOutputs(reader.getProcessingResourceMetaData(), listIndexed(jcas));
    }
    assertThat(violations).isEmpty();
  }

  @Test
  void componentsAndAggregatesDeclareTheirLanguages() throws Exception {
    List<ResourceCreationSpecifier> components = readComponents();
    for (String directory : List.of("methods", "parts")) {
      for (Path file : ShippedDescriptorsTest.listFiles(directory)) {
        components.add(parse(new XMLInputSource(file.toFile())));
      }
    }
    assertThat(components.stream().map(CapabilitiesTest::getMetadata))
        .filteredOn(metadata ->
            Stream.of(metadata.getCapabilities())
                .allMatch(capability -> capability.getLanguagesSupported().length == 0))
        .map(ProcessingResourceMetaData::getName)
        .as("components without a LanguageCapability")
        .isEmpty();
  }

  private static List<Task> createTasks() throws IOException {
    String text = Files.readString(ARTICLES.resolve("2031-04-07-bridge-closed.txt"));
    Task article = Task.of(Document.of("article", text));
    String revision =
        text.replace("22 kilometres", "35 kilometres")
            .replace("One crack is wide enough to take a hand.", "A hand fits into one crack.")
            .concat("\nThe mayor has asked the government for a grant.\n");
    return List.of(
        article.withLimit(Limit.words(40)),
        article.withLimit(Limit.words(2)),
        article.withQuery("How long is the detour?"),
        article.withQuery("zebras"),
        Task.of(Document.of("revision", revision)).withBackground(article.documents()));
  }

  private void checkEngine(AnalysisEngine engine, JCas complete, JCas restricted)
      throws UIMAException {
    ProcessingResourceMetaData metadata = engine.getAnalysisEngineMetaData();
    List<TOP> added = processCas(engine, complete);
    checkOutputs(metadata, added);

    List<String> declared = new ArrayList<>(listTypes(metadata, Capability::getInputs));
    declared.addAll(listTypes(metadata, Capability::getOutputs));
    List<TOP> hidden =
        listIndexed(restricted).stream().filter(each -> !isSubsumed(each, declared)).toList();
    List<Runnable> restorers = new ArrayList<>();
    for (Token token : restricted.select(Token.class)) {
      POS pos = token.getPos();
      if (pos != null && !isSubsumed(pos, declared)) {
        token.setPos(null);
        restorers.add(() -> token.setPos(pos));
      }
      Lemma lemma = token.getLemma();
      if (lemma != null && !isSubsumed(lemma, declared)) {
        token.setLemma(null);
        restorers.add(() -> token.setLemma(lemma));
      }
    }
    hidden.forEach(TOP::removeFromIndexes);
    assertThat(describe(processCas(engine, restricted)))
        .as(
            "%s reads a type that is not among its declared inputs: one of %s",
            metadata.getName(),
            hidden.stream().map(each -> each.getType().getShortName()).distinct().toList())
        .isEqualTo(describe(added));
    hidden.forEach(TOP::addToIndexes);
    restorers.forEach(Runnable::run);
  }

  /** A supertype declares DKPro's tag types, but not Sensum's own types. */
  private void checkOutputs(ProcessingResourceMetaData metadata, List<TOP> added) {
    List<String> outputs = listTypes(metadata, Capability::getOutputs);
    for (TOP each : added) {
      String name = each.getType().getName();
      if (name.startsWith("org.sensum.") ? !outputs.contains(name) : !isSubsumed(each, outputs)) {
        violations.add(metadata.getName() + " does not declare the output " + name);
      }
    }
  }

  /** Returns the feature structures that {@code engine} adds. */
  private static List<TOP> processCas(AnalysisEngine engine, JCas jcas) throws UIMAException {
    Set<TOP> before = new HashSet<>(listIndexed(jcas));
    engine.process(jcas);
    return listIndexed(jcas).stream().filter(each -> !before.contains(each)).toList();
  }

  private static List<TOP> listIndexed(JCas jcas) {
    return jcas.getIndexedFSs().stream()
        .filter(each -> !(each instanceof DocumentAnnotation))
        .toList();
  }

  private static List<String> describe(List<TOP> structures) {
    return structures.stream().map(CapabilitiesTest::describe).sorted().toList();
  }

  private static String describe(TOP structure) {
    StringBuilder description = new StringBuilder(structure.getType().getShortName());
    for (Feature feature : structure.getType().getFeatures()) {
      if (feature.getRange().isPrimitive()) {
        description.append(' ').append(structure.getFeatureValueAsString(feature));
      }
    }
    return description.toString();
  }

  private static boolean isSubsumed(TOP structure, List<String> typeNames) {
    for (Type type = structure.getType();
        type != null;
        type = structure.getCAS().getTypeSystem().getParent(type)) {
      if (typeNames.contains(type.getName())) {
        return true;
      }
    }
    return false;
  }

  private static List<String> listTypes(
      ProcessingResourceMetaData metadata, Function<Capability, TypeOrFeature[]> direction) {
    return Stream.of(metadata.getCapabilities())
        .map(direction)
        .flatMap(Stream::of)
        .map(TypeOrFeature::getName)
        .toList();
  }

  /** Returns the primitive engines in flow order, with the aggregate's settings applied. */
  private static List<AnalysisEngineDescription> listPrimitives(AnalysisEngineDescription engine) {
    if (engine.isPrimitive()) {
      return new ArrayList<>(List.of(engine));
    }
    Map<String, ResourceCreationSpecifier> delegates = Descriptors.getDelegates(engine);
    for (ConfigurationParameter parameter : ParameterOverrides.getDeclarations(engine).values()) {
      Object value =
          getMetadata(engine)
              .getConfigurationParameterSettings()
              .getParameterValue(parameter.getName());
      for (String override : parameter.getOverrides()) {
        String[] path = override.split("/", 2);
        if (value != null && delegates.containsKey(path[0])) {
          ParameterOverrides.assign(delegates.get(path[0]), path[1], value);
        }
      }
    }
    List<AnalysisEngineDescription> primitives = new ArrayList<>();
    FixedFlow flow = (FixedFlow) engine.getAnalysisEngineMetaData().getFlowConstraints();
    for (String key : flow.getFixedFlow()) {
      primitives.addAll(listPrimitives((AnalysisEngineDescription) delegates.get(key)));
    }
    return primitives;
  }

  private static List<ResourceCreationSpecifier> readComponents() throws Exception {
    List<ResourceCreationSpecifier> components = new ArrayList<>();
    for (String resource : ShippedDescriptorsTest.components()) {
      components.add(parse(new XMLInputSource(Method.class.getResource(resource))));
    }
    return components;
  }

  private static ResourceCreationSpecifier parse(XMLInputSource source) throws UIMAException {
    return (ResourceCreationSpecifier) UIMAFramework.getXMLParser().parse(source);
  }

  private static ProcessingResourceMetaData getMetadata(ResourceCreationSpecifier component) {
    return (ProcessingResourceMetaData) component.getMetaData();
  }
}
