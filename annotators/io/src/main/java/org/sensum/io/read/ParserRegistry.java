package org.sensum.io.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Comparator.comparing;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.mime.MimeTypes;
import org.apache.tika.parser.ParseContext;
import org.sensum.core.SensumException;
import org.sensum.core.task.Document;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;
import org.sensum.core.text.AnsiEscapes;

/** Selects the {@link DocumentParser} of each file and runs it. The default is plain text. */
final class ParserRegistry {
  static final int HEAD_BYTES = 8192;

  private static final DocumentParser PLAIN_TEXT_PARSER =
      source -> source.deferText(text -> Task.of(Document.of(source.id(), text)));

  private final List<Registration> registrations;
  private final ReadOptions options;

  /** In order of precedence. */
  private enum Group {
    THIRD_PARTY,
    BINARY,
    TEXT
  }

  private record Registration(
      ServiceLoader.Provider<DocumentParser> provider, InputFormat format, Pattern signature) {
    static Registration of(ServiceLoader.Provider<DocumentParser> provider) {
      InputFormat format = provider.type().getAnnotation(InputFormat.class);
      if (format == null) {
        throw new SensumException("parser " + provider.type().getName() + " has no @InputFormat");
      }
      return new Registration(provider, format, Pattern.compile(format.signature()));
    }

    Group getGroup() {
      if (!provider
          .type()
          .getPackageName()
          .startsWith(DocumentParser.class.getPackageName() + ".")) {
        return Group.THIRD_PARTY;
      }
      return format.binary() ? Group.BINARY : Group.TEXT;
    }

    boolean matchesContent(String head, byte[] headBytes, String mediaType) {
      return signature
              .matcher(format.binary() ? new String(headBytes, ISO_8859_1) : head)
              .lookingAt()
          || List.of(format.mediaTypes()).contains(mediaType);
    }
  }

  /** Finds the parsers through the context class loader, without initializing their classes. */
  ParserRegistry(ReadOptions options) {
    this.options = options;
    try {
      registrations =
          ServiceLoader.load(DocumentParser.class).stream().map(Registration::of).toList();
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new SensumException("cannot load a DocumentParser: " + e.getMessage(), e);
    }
  }

  /** Returns the inputs in {@code file}. Closing the stream closes the file. */
  Stream<PendingInput> parseFile(InputFile file) throws IOException {
    InputStream in = file.openStream();
    try {
      byte[] headBytes =
          file.isRegularFile() ? Decompressor.peekBytes(in, HEAD_BYTES) : peekPipe(in);
      Optional<Registration> match = selectParser(file.getExtension(), headBytes);
      boolean plainText =
          match.isEmpty() || List.of(match.get().format().extensions()).contains("txt");
      Optional<String> notice =
          plainText
              ? MarkupDetector.findNotice(file.getExtension(), new String(headBytes, ISO_8859_1))
              : Optional.empty();
      boolean binary = match.isPresent() && match.get().format().binary();
      int maxBytes = binary ? Limits.MAX_BINARY_BYTES : Limits.MAX_TEXT_BYTES;
      return match
          .map(registration -> registration.provider().get())
          .orElse(PLAIN_TEXT_PARSER)
          .parse(new InputSource(file, in, maxBytes, options))
          .map(input -> notice.isEmpty() ? input : addNotice(input, notice.get()))
          .onClose(() -> IOUtils.closeQuietly(in));
    } catch (IOException | RuntimeException | Error e) {
      IOUtils.closeQuietly(in);
      throw e;
    }
  }

  /** Does not wait for more than the first line of a streaming format. */
  private byte[] peekPipe(InputStream in) throws IOException {
    byte[] firstLine = Decompressor.peekLine(in, HEAD_BYTES);
    String head = TextDecoder.decodeHead(firstLine, options.encoding());
    return registrations.stream()
            .anyMatch(each -> each.format().streaming() && each.matchesContent(head, firstLine, ""))
        ? firstLine
        : Decompressor.peekBytes(in, HEAD_BYTES);
  }

  private static PendingInput addNotice(PendingInput pending, String notice) {
    return () -> {
      Input input = pending.read();
      return input instanceof Task task
          ? task.withNotices(Stream.concat(task.notices().stream(), Stream.of(notice)).toList())
          : input;
    };
  }

  private Optional<Registration> selectParser(String extension, byte[] headBytes)
      throws IOException {
    String head = AnsiEscapes.strip(TextDecoder.decodeHead(headBytes, options.encoding()));
    long controlCount =
        head.chars().filter(c -> c < '\t' || (c > '\r' && c < ' ' && c != 0x1b)).count();
    // Tika's tables are slow to load, so text and signed binary formats do without them.
    boolean needsDetection =
        controlCount > 0
            && (registrations.stream().anyMatch(each -> each.format().mediaTypes().length > 0)
                || registrations.stream()
                    .noneMatch(each ->
                        each.format().binary() && each.matchesContent(head, headBytes, "")));
    String mediaType = needsDetection ? detectMediaType(headBytes) : "";
    Optional<Registration> match =
        Stream.concat(
                registrations.stream()
                    .filter(each -> each.matchesContent(head, headBytes, mediaType)),
                registrations.stream()
                    .filter(each -> List.of(each.format().extensions()).contains(extension)))
            .sorted(comparing(Registration::getGroup))
            .findFirst();
    if (match.isEmpty() || match.get().getGroup() == Group.TEXT) {
      checkText(head, mediaType, controlCount);
    }
    return match;
  }

  private static String detectMediaType(byte[] head) throws IOException {
    try (TikaInputStream in = TikaInputStream.get(head)) {
      return MimeTypes.getDefaultMimeTypes()
          .detect(in, new Metadata(), new ParseContext())
          .toString();
    }
  }

  /** Rejects content that a text parser would misread as prose. */
  private static void checkText(String head, String mediaType, long controlCount) {
    if (controlCount >= 4 && controlCount >= 0.03 * head.length()) {
      boolean unknownType =
          mediaType.equals(MimeTypes.OCTET_STREAM) || mediaType.startsWith("text/");
      throw new SensumException(
          unknownType && head.chars().filter(c -> c == 0).count() > 0.3 * head.length()
              ? "not text: over 30% NUL bytes; if it is UTF-16 or UTF-32, name it with --encoding"
              : "not text (" + (unknownType ? MimeTypes.OCTET_STREAM : mediaType) + ")");
    }
    if (TopicFiles.isTopicFile(head)) {
      throw new SensumException(
          "the name of a topic file must end in .xml or .sgml, or contain 'topic';"
              + " a pipe or an upload cannot be a topic file");
    }
  }
}
