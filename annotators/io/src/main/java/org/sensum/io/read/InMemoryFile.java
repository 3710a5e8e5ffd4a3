package org.sensum.io.read;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** The content of a file, such as an upload, for {@link Inputs#openInMemory}. */
public final class InMemoryFile {
  private final String name;
  private final byte[] content;

  /**
   * Wraps the content without copying it.
   *
   * @param name the ID of the input, whose extension may select the parser; never used as a path
   * @param content the bytes, which may be compressed
   */
  public InMemoryFile(String name, byte[] content) {
    this.name = name;
    this.content = content;
  }

  String getName() {
    return name;
  }

  InputStream openStream() {
    return new ByteArrayInputStream(content);
  }
}
