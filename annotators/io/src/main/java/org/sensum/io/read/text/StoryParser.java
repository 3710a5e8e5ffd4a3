package org.sensum.io.read.text;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.core.text.Whitespace;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.PendingInput;

/** Parses a CNN/Daily Mail story. The highlights after its text are its reference summary. */
@InputFormat(extensions = "story")
public final class StoryParser implements DocumentParser {
  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    return source.deferText(text -> {
      String[] parts = text.split("@highlight", -1);
      String highlights =
          Stream.of(parts).skip(1).map(Whitespace::normalizeWhitespace).collect(joining("\n"));
      return Task.of(Document.of(source.id(), parts[0]))
          .withReferences(parts.length == 1 ? List.of() : List.of(highlights));
    });
  }
}
