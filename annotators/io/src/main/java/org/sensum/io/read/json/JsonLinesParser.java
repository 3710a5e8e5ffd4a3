package org.sensum.io.read.json;

import java.io.IOException;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.Input;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputErrors;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.Limits;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;
import org.sensum.io.read.TextDecoder;

/** Streams the tasks of a JSON Lines file. Each line is decoded and parsed on a worker thread. */
@InputFormat(
    extensions = {"jsonl", "ndjson", "json"},
    signature = "\\s*+\\{\\h*+(?:\"[^\"]*+\"\\h*+:|'\\w*+'\\h*+:|\"\\w*+\"?+\\h*+\\R|\\}\\h*+\\R)",
    streaming = true)
public final class JsonLinesParser implements DocumentParser {
  private static final String UNDECODED_UTF8_BOM = "\u00ef\u00bb\u00bf";

  private int lineNumber;

  /**
   * Reads one line, for callers that split a file into lines themselves. It never throws.
   *
   * @param line the line's bytes, without its terminator
   * @param file the name of the file, for generated IDs
   * @param lineNumber counted from 1
   * @param options of which the query, the language and the encoding apply
   * @return the task, without an origin, or a failure
   */
  public static Input readLine(byte[] line, String file, int lineNumber, ReadOptions options) {
    Input input =
        parseLine(
            line.length, () -> TextDecoder.decodeText(line, options.encoding()), file, lineNumber);
    return Inputs.completeInput(input, options);
  }

  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    LineReader reader = new LineReader(source.stream(), source.options().encoding());
    return Stream.generate(() -> findNextLine(reader, source.id())).takeWhile(Objects::nonNull);
  }

  private @Nullable PendingInput findNextLine(LineReader reader, String file) {
    while (reader.hasMoreLines()) {
      int currentNumber = ++lineNumber;
      try {
        String line = reader.readLine();
        if (!line.trim().isEmpty() && !line.trim().equals(UNDECODED_UTF8_BOM)) {
          return () -> parseLine(line.length(), () -> reader.decodeLine(line), file, currentNumber);
        }
      } catch (IOException | RuntimeException e) {
        reader.stopReading();
        return () -> InputErrors.createFailure(file + ":" + currentNumber, e);
      }
    }
    return null;
  }

  private static Input parseLine(int length, Supplier<String> line, String file, int lineNumber) {
    return InputErrors.catchFailure(
        file + ":" + lineNumber,
        () -> {
          if (length > Limits.MAX_TEXT_BYTES) {
            throw Limits.createSizeError(Limits.MAX_TEXT_BYTES);
          }
          return TaskJsonReader.parseLine(line.get(), file, lineNumber);
        });
  }
}
