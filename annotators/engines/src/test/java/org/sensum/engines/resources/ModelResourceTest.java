package org.sensum.engines.resources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.uima.UIMAFramework;
import org.apache.uima.resource.ResourceManager;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.ModelLoader;

class ModelResourceTest {
  private record TestModel(String content, AtomicInteger closeCount) implements AutoCloseable {
    @Override
    public void close() {
      closeCount.incrementAndGet();
    }
  }

  private final AtomicInteger loadCount = new AtomicInteger();
  private final AtomicInteger closeCount = new AtomicInteger();
  private final ModelLoader<TestModel> loader =
      new ModelLoader<>(
          "test model",
          TestModel.class,
          in -> {
            loadCount.incrementAndGet();
            return new TestModel(new String(in.readAllBytes(), UTF_8), closeCount);
          });
  private final ResourceManager manager = UIMAFramework.newDefaultResourceManager();

  @TempDir Path directory;
  private Path file;

  @BeforeEach
  void writeModelFile() throws IOException {
    file = Files.writeString(directory.resolve("my model.bin"), "weights");
  }

  private TestModel getModel(ResourceManager resourceManager, String location) {
    return ModelResource.of(resourceManager).getModel(loader, location);
  }

  @Test
  void loadsOnceForAllThreadsAndClosesWithTheResourceManager() {
    IntStream.range(0, 64).parallel().forEach(_ -> getModel(manager, file.toString()));
    assertThat(loadCount).hasValue(1);
    assertThat(closeCount).hasValue(0);
    manager.destroy();
    assertThat(closeCount).hasValue(1);
  }

  @Test
  void resolvesPathsFileUrlsAndTheExtensionClassLoader() throws IOException {
    try (URLClassLoader classLoader = new URLClassLoader(new URL[] {directory.toUri().toURL()})) {
      manager.setExtensionClassLoader(classLoader, true);
      for (String location :
          List.of(
              file.toString(),
              file.toUri().toString(),
              "file:" + file,
              "classpath:/my model.bin",
              "classpath:my model.bin")) {
        assertThat(getModel(manager, location).content()).as(location).isEqualTo("weights");
      }
    }
  }

  @Test
  void errorNamesTheLocation() {
    for (String location :
        List.of("missing.bin", "classpath:/missing.bin", "file:/missing.bin", "file:/%", "a\0b")) {
      assertThatThrownBy(() -> getModel(manager, location))
          .isInstanceOf(SensumException.class)
          .hasMessageStartingWith("cannot read the test model " + location + ": ");
    }
  }

  @Test
  void pipelinesShareLoadedModelsButNotInMemoryModels() {
    ModelResource shared = new ModelResource();
    ResourceManager first = shared.createResourceManager();
    ResourceManager second = shared.createResourceManager();
    TestModel inMemoryModel = new TestModel("in memory", closeCount);
    ModelResource.of(first).putModel("memory:test", inMemoryModel);

    assertThat(getModel(first, file.toString())).isSameAs(getModel(second, file.toString()));
    assertThat(getModel(first, "memory:test")).isSameAs(inMemoryModel);
    assertThatThrownBy(() -> getModel(second, "memory:test")).isInstanceOf(SensumException.class);
    first.destroy();
    assertThat(closeCount).hasValue(0);
    shared.destroy();
    assertThat(closeCount).hasValue(1);
  }
}
