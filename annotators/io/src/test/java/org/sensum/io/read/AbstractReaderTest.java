package org.sensum.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.task.Block;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;

/** A temporary directory, with helpers to write files to it and read them as inputs. */
abstract class AbstractReaderTest {
  static final Path CASES_DIRECTORY = Path.of("src/test/resources/cases");

  @TempDir Path directory;

  Path writeFile(String name, String text) throws IOException {
    return writeFile(name, text.getBytes(UTF_8));
  }

  Path writeFile(String name, byte[] bytes) throws IOException {
    Path file = directory.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes);
  }

  static List<Input> readInputs(Path... paths) {
    return readInputs(ReadOptions.DEFAULT, paths);
  }

  static List<Input> readInputs(ReadOptions options, Path... paths) {
    try (Stream<PendingInput> inputs =
        Inputs.open(Stream.of(paths).map(Path::toString).toList(), options)) {
      return inputs.map(PendingInput::read).toList();
    }
  }

  static Input removeOrigin(Input input) {
    return switch (input) {
      case Task task -> task.withOrigin(null);
      case Failure failure -> new Failure(failure.id(), failure.error());
    };
  }

  static Task readTask(Path path) {
    List<Input> inputs = readInputs(path);
    assertThat(inputs).singleElement().isInstanceOf(Task.class);
    return (Task) inputs.getFirst();
  }

  static Document readDocument(Path path) {
    return readTask(path).documents().getFirst();
  }

  static String readError(Path path) {
    List<Input> inputs = readInputs(path);
    assertThat(inputs).singleElement().isInstanceOf(Failure.class);
    return ((Failure) inputs.getFirst()).error();
  }

  static List<String> listParagraphs(Document document) {
    return document.blocks().stream()
        .filter(block -> block.kind() == Block.Kind.PARAGRAPH)
        .map(block -> document.text().substring(block.begin(), block.end()))
        .toList();
  }
}
