package org.sensum.io.write;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.uima.cas.TypeSystem;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.CasCreationUtils;
import org.apache.uima.util.TypeSystemUtil;
import org.sensum.core.SensumException;
import org.sensum.core.task.Failure;
import org.sensum.io.directory.ManifestEntry;
import org.sensum.io.directory.OutputDirectory;
import org.sensum.io.directory.TaskOutputMetadata;
import org.sensum.io.xmi.XmiLoader;
import org.sensum.io.xmi.XmiSerializer;

/** Writes each CAS as XMI, and the types of all runs as {@code TypeSystem.xml}. */
public final class XmiDirectorySink extends DirectorySink {
  private static final TaskOutputMetadata TYPE_SYSTEM =
      TaskOutputMetadata.of("TypeSystem", OutputDirectory.SHARED_ORIGIN, "");

  private boolean isTypeSystemWritten;

  /**
   * Opens the directory.
   *
   * @param directory the output directory
   * @param notices receives messages for the user
   */
  public XmiDirectorySink(Path directory, Consumer<String> notices) {
    super(directory, ".xmi", notices);
  }

  @Override
  public Runnable stage(AnnotatedTask task) {
    TypeSystem types = task.jcas().getTypeSystem();
    Runnable commit =
        directory.stage(
            out -> XmiSerializer.write(task.jcas().getCas(), out),
            task.metadata().withoutIndexFields(),
            suffix);
    return () -> {
      if (!isTypeSystemWritten) {
        writeTypeSystem(types);
      }
      commit.run();
    };
  }

  @Override
  public Runnable stage(Failure failure) {
    return keepPreviousOutput(AnnotatedTask.identify(failure), () -> {});
  }

  /** The types come from a CAS, so one task is processed again if their file is missing. */
  @Override
  public Optional<ManifestEntry> findCachedOutput(TaskOutputMetadata key) {
    return super.findCachedOutput(key)
        .filter(_ -> isTypeSystemWritten || findTypeSystem().isPresent());
  }

  private Optional<ManifestEntry> findTypeSystem() {
    return directory.findPreviousOutput(TYPE_SYSTEM, ".xml");
  }

  /** Retains the types that the XMI files of earlier runs need. */
  private void writeTypeSystem(TypeSystem types) {
    List<TypeSystemDescription> descriptions = new ArrayList<>();
    descriptions.add(TypeSystemUtil.typeSystem2TypeSystemDescription(types));
    Optional<Path> previous = findTypeSystem().map(directory::resolve);
    previous.map(XmiLoader::readTypeSystem).ifPresent(descriptions::add);
    try {
      TypeSystemDescription merged = CasCreationUtils.mergeTypeSystems(descriptions);
      directory.stage(out -> XmiSerializer.write(merged, out), TYPE_SYSTEM, ".xml").run();
      isTypeSystemWritten = true;
    } catch (ResourceInitializationException e) {
      throw new SensumException(
          "the pipeline's types conflict with %s; use another directory: %s"
              .formatted(previous.orElseThrow(), SensumException.findMessage(e)),
          e);
    }
  }
}
