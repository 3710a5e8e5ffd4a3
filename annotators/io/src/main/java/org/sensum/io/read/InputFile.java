package org.sensum.io.read;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.Origin;

/**
 * An unopened file, on disk or in memory; standard input if {@code path} and {@code content} are
 * null.
 */
record InputFile(String id, @Nullable Path path, @Nullable InMemoryFile content) {
  static InputFile of(InMemoryFile content) {
    return new InputFile(content.getName(), null, content);
  }

  static InputFile of(Path path) {
    return new InputFile(path.toString(), path, null);
  }

  /** The path is null for {@code -}, and for a location that is no valid path. */
  static InputFile of(String location) {
    try {
      return new InputFile(
          location, location.isEmpty() || location.equals("-") ? null : Path.of(location), null);
    } catch (InvalidPathException e) {
      return new InputFile(location, null, null);
    }
  }

  /** Only a regular file can be opened twice. */
  boolean isRegularFile() {
    return path != null && Files.isRegularFile(path);
  }

  /** Returns null for standard input and pipes, whose path does not identify their content. */
  @Nullable Origin resolveOrigin() {
    return path != null && (isRegularFile() || Files.isDirectory(path) || !Files.exists(path))
        ? Origin.ofPath(path)
        : null;
  }

  String getLowerCaseName() {
    if (content != null) {
      return id.toLowerCase(Locale.ROOT);
    }
    return path == null ? "" : String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
  }

  /** Returns the extension of the decompressed file, in lower case and without the dot. */
  String getExtension() {
    String name = Decompressor.stripExtension(getLowerCaseName());
    return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
  }

  /** Returns the decompressed bytes, in a stream that supports {@code mark}. */
  InputStream openStream() throws IOException {
    if (content != null) {
      // The limit also applies to a format of records, whose size on disk is unlimited.
      return new BufferedInputStream(
          BoundedInputStream.builder()
              .setInputStream(Decompressor.decompress(content.openStream()))
              .setMaxCount(Limits.MAX_BINARY_BYTES + 1L)
              .setOnMaxCount((_, _) -> {
                throw Limits.createSizeError(Limits.MAX_BINARY_BYTES);
              })
              .get());
    }
    if (path == null) {
      return Decompressor.decompress(CloseShieldInputStream.wrap(System.in));
    }
    // A channel's stream queries its position, which fails on a named pipe.
    return Decompressor.decompress(
        isRegularFile() || !Files.isReadable(path)
            ? Files.newInputStream(path)
            : new FileInputStream(path.toFile()));
  }
}
