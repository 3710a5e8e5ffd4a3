package org.sensum.io.read.mail;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sensum.core.task.Task;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.TextDecoder;

/**
 * Parses an e-mail message or an mbox mailbox as one task with a document for each message. It has
 * the size limit of a binary format, because most bytes of a mailbox are attachments.
 */
@InputFormat(
    extensions = {"eml", "mbox", "mbx"},
    signature =
        MailParser.SEPARATOR
            + "|(?i)(?=[\\w-]++:)(?:[^\\r\\n]++\\r?\\n){0,200}?(?:Message-ID: *+<|MIME-Version: *+1|Received: *+(?:from|by) |Return-Path: *+<)",
    binary = true)
public final class MailParser implements DocumentParser {
  /** The line before each message of a mailbox, followed by a header field. */
  static final String SEPARATOR = "From (?=[^\\r\\n]*\\d:\\d\\d)[^\\r\\n]*+\\r?\\n(?=[\\w-]++:)";

  private static final Pattern SEPARATOR_LINE = Pattern.compile("(?md)^" + SEPARATOR);
  private static final Pattern ESCAPED_FROM = Pattern.compile("(?md)^>(?=>*+From )");

  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    return source.deferBytes(bytes -> parseMailbox(source, bytes));
  }

  private static Task parseMailbox(InputSource source, byte[] bytes) throws IOException {
    // An editor that adds a byte-order mark has transcoded the file, whatever its parts declare.
    boolean transcoded = TextDecoder.findBomCharset(bytes) != null;
    Charset encoding = transcoded ? UTF_8 : source.options().encoding();
    // Each char is one byte, since each part of a message has its own encoding.
    String content =
        new String(transcoded ? TextDecoder.decode(bytes).getBytes(UTF_8) : bytes, ISO_8859_1)
            .stripLeading();
    content = content.indexOf('\n') < 0 ? content.replace('\r', '\n') : content;
    MessageReader reader = new MessageReader(encoding);
    if (SEPARATOR_LINE.matcher(content).lookingAt()) {
      for (String message :
          (Iterable<String>) SEPARATOR_LINE.splitAsStream(content).skip(1)::iterator) {
        reader.addMessage(ESCAPED_FROM.matcher(message).replaceAll("").getBytes(ISO_8859_1));
      }
    } else {
      reader.addMessage(content.getBytes(ISO_8859_1));
    }
    return reader.toTask(source.id());
  }
}
