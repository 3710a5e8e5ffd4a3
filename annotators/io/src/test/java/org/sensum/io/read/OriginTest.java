package org.sensum.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.fit.factory.CollectionReaderFactory;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.io.xmi.XmiWriter;
import org.junit.jupiter.api.Test;
import org.sensum.core.task.Document;
import org.sensum.core.task.Input;
import org.sensum.core.task.Origin;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.Source;
import org.sensum.engines.cas.TaskCas;

class OriginTest extends AbstractReaderTest {
  private static final ReadOptions TOGETHER = new ReadOptions(null, true, List.of(), null);
  private static final List<String> UNSAFE_IDS =
      List.of(
          "../../up", "/abs/path", "..", "a/b", "a%2Fb", "a b", "a+b", "..\\up", "é".repeat(300));

  @Test
  void identifiesFileRegardlessOfPathSpelling() throws Exception {
    Path file =
        writeFile("a/t.jsonl", "{\"id\": 1, \"text\": \"A.\"}\n{\"text\": \"B.\"}\n{\"id\": 3}");
    Path link = Files.createSymbolicLink(directory.resolve("link"), file.getParent());
    String uri = file.toRealPath().toUri().toString();
    for (Path path : List.of(file, link, directory.resolve("a/../a/t.jsonl"))) {
      assertThat(readInputs(path))
          .map(Input::origin)
          .containsExactly(
              new Origin(uri + "#id%3D1"),
              new Origin(uri + "#line%3D2"),
              new Origin(uri + "#id%3D3"));
    }
  }

  @Test
  void identifiesMergedTaskByAllLocations() throws Exception {
    Path first = writeFile("a.txt", "A.");
    List<Input> tasks = new ArrayList<>(readInputs(first));
    tasks.addAll(readInputs(TOGETHER, first, writeFile("b.txt", "B.")));
    tasks.addAll(readInputs(TOGETHER, first, writeFile("c.txt", "C.")));
    assertThat(tasks).map(Input::origin).hasSize(3).doesNotContainNull().doesNotHaveDuplicates();
  }

  @Test
  void keepsDkproXmiWriterInsideItsTargetDirectory() throws Exception {
    Path lines = writeFile("in/t.jsonl", "");
    Files.write(
        lines,
        UNSAFE_IDS.stream()
            .map(id -> "{\"id\": \"%s\", \"text\": \"A.\"}".formatted(id.replace("\\", "\\\\")))
            .toList());
    writeFile("in/a/report.txt", "A.");
    writeFile("in/b/report.txt", "B.");
    writeFile("in/a%2F..%2F..%2Fup.txt", "C.");
    String location = directory.resolve("in/a/..").toString();
    InputStream originalInput = System.in;
    try {
      System.setIn(new ByteArrayInputStream("D.".getBytes(UTF_8)));
      for (boolean together : List.of(false, true)) {
        SimplePipeline.runPipeline(
            CollectionReaderFactory.createReaderDescription(
                TaskReader.class,
                TaskReader.PARAM_SOURCE_LOCATION,
                together ? List.of(location) : List.of(location, "-"),
                TaskReader.PARAM_TOGETHER,
                together),
            describeXmiWriter());
      }
    } finally {
      System.setIn(originalInput);
    }
    assertThat(listXmiFiles())
        .hasSize(UNSAFE_IDS.size() + 5)
        .allMatch(file -> file.startsWith("x/y/out"))
        .contains(Path.of("x/y/out/a/report.txt.xmi"), Path.of("x/y/out/-.xmi"));
  }

  @Test
  void keepsDkproXmiWriterInsideItsTargetDirectoryWithoutOrigin() throws Exception {
    JCas jcas = JCasFactory.createJCas();
    for (String id : UNSAFE_IDS) {
      jcas.reset();
      TaskCas.fill(jcas, Task.of(Document.of(id, "A.")));
      assertThat(Source.readOrigin(jcas)).isNull();
      SimplePipeline.runPipeline(jcas, describeXmiWriter());
    }
    assertThat(listXmiFiles())
        .hasSameSizeAs(UNSAFE_IDS)
        .allMatch(file -> Path.of("x/y/out").equals(file.getParent()));
  }

  private AnalysisEngineDescription describeXmiWriter() throws Exception {
    return AnalysisEngineFactory.createEngineDescription(
        XmiWriter.class,
        XmiWriter.PARAM_TARGET_LOCATION,
        directory.resolve("x/y/out").toString(),
        XmiWriter.PARAM_TYPE_SYSTEM_FILE,
        Files.createTempFile(directory, "types", ".xml").toFile());
  }

  private List<Path> listXmiFiles() throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      return files
          .filter(file -> file.toString().endsWith(".xmi"))
          .map(directory::relativize)
          .toList();
    }
  }
}
