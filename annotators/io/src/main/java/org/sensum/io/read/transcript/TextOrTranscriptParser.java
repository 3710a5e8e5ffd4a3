package org.sensum.io.read.transcript;

import java.io.IOException;
import java.util.stream.Stream;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.PendingInput;

/** Parses a text file or standard input as a transcript if it is one, and else as plain text. */
@InputFormat(extensions = {"txt", "text", ""})
public final class TextOrTranscriptParser implements DocumentParser {
  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    return source.deferText(text -> Task.of(Transcripts.recognize(Document.of(source.id(), text))));
  }
}
