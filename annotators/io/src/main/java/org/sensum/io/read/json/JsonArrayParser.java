package org.sensum.io.read.json;

import java.io.IOException;
import java.util.stream.Stream;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.PendingInput;

/** Parses a JSON array of tasks, or pretty-printed task objects that span lines. */
@InputFormat(signature = "\\s*+(?:\\[\\s*+\\{\\s*+\"|\\{\\h*+\\R\\s*+\")")
public final class JsonArrayParser implements DocumentParser {
  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    return TaskJsonReader.parseAll(source.decodeText(source.readBytes()), source.id()).stream();
  }
}
