package org.sensum.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.sensum.core.SensumException;

/** Validates the output path of a model. */
final class ModelTarget {
  private ModelTarget() {}

  /** Rejects a {@code target} that is not writable, or that has content of another type. */
  static void checkReplaceable(Path target, Predicate<Path> isModel, String modelType) {
    boolean isEmptyFile = Files.isRegularFile(target) && target.toFile().length() == 0;
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS) && !isEmptyFile && !isModel.test(target)) {
      throw new SensumException(
          target + " exists and is not " + modelType + ", so it is not replaced");
    }
    Path directory = target.toAbsolutePath().getParent();
    while (directory != null && !Files.exists(directory)) {
      directory = directory.getParent();
    }
    if (directory != null && !(Files.isDirectory(directory) && Files.isWritable(directory))) {
      throw new SensumException(
          "cannot write " + target + ": " + directory + " is not a writable directory");
    }
  }
}
