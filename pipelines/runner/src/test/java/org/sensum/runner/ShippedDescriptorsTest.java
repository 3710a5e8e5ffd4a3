package org.sensum.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.cas.CAS;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceCreationSpecifier;
import org.apache.uima.resource.metadata.ProcessingResourceMetaData;
import org.apache.uima.util.XMLInputSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sensum.core.task.Document;
import org.sensum.core.task.Result;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.Results;
import org.sensum.engines.cas.TaskCas;

/** Uses each descriptor as a stock UIMA tool does. The CPEs are run by the command's tests. */
class ShippedDescriptorsTest {
  private static final Path DESCRIPTORS = Path.of("../../descriptors");
  private static final Path ARTICLE =
      Path.of("../../examples/articles/2031-04-07-bridge-closed.txt");

  static List<Path> listFiles(String directory) throws IOException {
    try (Stream<Path> files = Files.list(DESCRIPTORS.resolve(directory))) {
      return files.sorted().toList();
    }
  }

  static List<Path> parts() throws IOException {
    return listFiles("parts");
  }

  static List<String> components() throws IOException {
    List<String> resources = new ArrayList<>();
    for (URL list :
        Collections.list(
            Method.class
                .getClassLoader()
                .getResources("META-INF/org.apache.uima.fit/components.txt"))) {
      try (var in = list.openStream()) {
        new String(in.readAllBytes(), UTF_8)
            .lines()
            .filter(line -> line.contains("org/sensum/"))
            .forEach(line -> resources.add(line.replace("classpath*:", "/")));
      }
    }
    return resources;
  }

  private static AnalysisEngine createEngine(Path descriptor) throws Exception {
    return UIMAFramework.produceAnalysisEngine(
        UIMAFramework.getXMLParser()
            .parseResourceSpecifier(new XMLInputSource(descriptor.toFile())));
  }

  @Test
  void eachMethodHasOneAggregate() throws IOException {
    assertThat(listFiles("methods").stream().map(file -> file.getFileName().toString()))
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(Method.values()).map(method -> method + ".xml").toList());
  }

  @ParameterizedTest
  @EnumSource
  void stockUimaAndSummarizerGiveTheSameSummary(Method method) throws Exception {
    String text = Files.readString(ARTICLE);
    AnalysisEngine engine = createEngine(DESCRIPTORS.resolve("methods/" + method + ".xml"));
    JCas jcas = engine.newJCas();
    TaskCas.fill(jcas, Task.of(Document.of("text", text)));
    engine.process(jcas);
    Result stock = Results.read(jcas);

    assertThat(stock.method()).isEqualTo(method.label());
    assertThat(stock.words()).isBetween(50, 100);
    try (Summarizer plain = Summarizer.builder().method(method).build();
        Summarizer full = Summarizer.builder().method(method).annotateEverything(true).build()) {
      assertThat(plain.summarize(text)).isEqualTo(stock);
      assertThat(full.summarize(text)).isEqualTo(stock);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aggregateAcceptsPlainTextAndReconfiguredWordLimit(Method method) throws Exception {
    AnalysisEngine engine = createEngine(DESCRIPTORS.resolve("methods/" + method + ".xml"));
    engine.setConfigParameterValue("words", 40);
    engine.reconfigure();
    JCas jcas = engine.newJCas();
    jcas.setDocumentText(Files.readString(ARTICLE));
    engine.process(jcas);
    assertThat(Results.read(jcas).words()).isBetween(1, 40);
  }

  @ParameterizedTest
  @MethodSource("parts")
  void aPartRunsAfterTheSegmenter(Path part) throws Exception {
    AnalysisEngine segmenter = createEngine(DESCRIPTORS.resolve("parts/sentences.xml"));
    JCas jcas = segmenter.newJCas();
    jcas.setDocumentText("The ferry sails again. Fares stay.");
    segmenter.process(jcas);
    createEngine(part).process(jcas);
    assertThat(jcas.select(Sentence.class).count()).isEqualTo(2);
  }

  @ParameterizedTest
  @MethodSource("components")
  void aComponentDescribesItselfAndImportsItsTypes(String resource) throws Exception {
    ProcessingResourceMetaData metadata =
        (ProcessingResourceMetaData)
            ((ResourceCreationSpecifier)
                    UIMAFramework.getXMLParser()
                        .parse(new XMLInputSource(Method.class.getResource(resource))))
                .getMetaData();

    assertThat(metadata.getDescription()).isNotBlank().doesNotContain("uimaFIT", "{@");
    assertThat(metadata.getConfigurationParameterDeclarations().getConfigurationParameters())
        .allSatisfy(parameter -> assertThat(parameter.getDescription()).isNotBlank());
    assertThat(metadata.getTypeSystem().getTypes()).isEmpty();
    metadata.resolveImports();
    List<String> declared =
        Arrays.stream(metadata.getCapabilities())
            .flatMap(capability ->
                Stream.concat(
                    Stream.of(capability.getInputs()), Stream.of(capability.getOutputs())))
            .map(type -> type.getName().split(":", 2)[0])
            .toList();
    assertThat(declared)
        .isNotEmpty()
        .filteredOn(name -> !name.equals(CAS.TYPE_NAME_TOP))
        .allSatisfy(
            name -> assertThat(metadata.getTypeSystem().getType(name)).as(name).isNotNull());
  }
}
