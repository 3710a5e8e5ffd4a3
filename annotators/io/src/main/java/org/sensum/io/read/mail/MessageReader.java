package org.sensum.io.read.mail;

import com.google.common.base.Utf8;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.james.mime4j.dom.Entity;
import org.apache.james.mime4j.dom.Message;
import org.apache.james.mime4j.dom.Multipart;
import org.apache.james.mime4j.dom.SingleBody;
import org.apache.james.mime4j.dom.field.ContentTypeField;
import org.apache.james.mime4j.message.DefaultMessageBuilder;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.tika.detect.CharsetSupersets;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.core.text.AnsiEscapes;
import org.sensum.core.text.Whitespace;
import org.sensum.io.read.Dates;
import org.sensum.io.read.Limits;
import org.sensum.io.read.TextDecoder;

/** Collects the documents of MIME messages. An attached message is a document of its own. */
final class MessageReader {
  private static final int MAX_LISTED_PARTS = 5;
  private static final Pattern SIGNATURE_TYPE = Pattern.compile("application/.*-signature");

  private final List<Content> messages = new ArrayList<>();
  private final List<String> skippedParts = new ArrayList<>();
  private final Limits.TextCounter counter = new Limits.TextCounter();
  private final @Nullable Charset encoding;

  private record Content(@Nullable String subject, @Nullable String date, DocumentBuilder body) {}

  MessageReader(@Nullable Charset encoding) {
    this.encoding = encoding;
  }

  void addMessage(byte[] bytes) throws IOException {
    DefaultMessageBuilder parser = new DefaultMessageBuilder();
    parser.setMimeEntityConfig(
        MimeConfig.copy(MimeConfig.PERMISSIVE)
            .setMaxContentLen(-1)
            .setMalformedHeaderStartsBody(true)
            .build());
    Message message = parser.parseMessage(new ByteArrayInputStream(bytes));
    if (message.getHeader().getFields().isEmpty()) {
      throw new SensumException("invalid e-mail message: it has no header fields");
    }
    addMessage(message);
  }

  Task toTask(String id) {
    List<Document> documents = new ArrayList<>();
    for (Content message : messages) {
      String documentId = messages.size() == 1 ? id : id + "#" + (documents.size() + 1);
      documents.add(message.body().build(documentId, message.subject(), message.date(), null));
    }
    String names = String.join(", ", skippedParts.stream().limit(MAX_LISTED_PARTS).toList());
    int unlistedCount = skippedParts.size() - MAX_LISTED_PARTS;
    String notice =
        "attachments were not read: "
            + names
            + (unlistedCount > 0 ? " and " + unlistedCount + " more" : "");
    return Task.of(id, documents).withNotices(skippedParts.isEmpty() ? List.of() : List.of(notice));
  }

  private void addMessage(Message message) throws IOException {
    DocumentBuilder body = new DocumentBuilder();
    messages.add(new Content(message.getSubject(), readDate(message), body));
    addPart(message, MessageBody.of(message, body));
  }

  private static @Nullable String readDate(Message message) {
    return Optional.ofNullable(message.getDate())
        .map(date -> date.toInstant().toString())
        .or(() ->
            Optional.ofNullable(message.getHeader().getField("Date"))
                .map(field -> Dates.toIso(field.getBody())))
        .orElse(null);
  }

  private void addPart(Entity part, MessageBody body) throws IOException {
    String type = part.getMimeType();
    switch (part.getBody()) {
      case Message attached -> addMessage(attached);
      case Multipart multipart when type.equals("multipart/alternative") -> {
        Optional<Entity> best =
            multipart.getBodyParts().stream()
                .max(Comparator.comparingInt(MessageReader::rankAlternative));
        if (best.isPresent()) {
          addPart(best.get(), body);
        }
      }
      case Multipart multipart -> {
        for (Entity child : multipart.getBodyParts()) {
          addPart(child, body);
        }
      }
      case SingleBody content when type.matches("text/(?:plain|html)") && !isAttachment(part) -> {
        byte[] bytes = content.getInputStream().readAllBytes();
        if (bytes.length > Limits.MAX_TEXT_BYTES) {
          throw Limits.createSizeError(Limits.MAX_TEXT_BYTES);
        }
        String text = AnsiEscapes.strip(decodeText(part, bytes));
        if (type.equals("text/html")) {
          counter.addText(body.addHtml(text));
        } else {
          counter.addText(text);
          body.addPlainText(
              text,
              "flowed".equalsIgnoreCase(getParameter(part, "format")),
              "yes".equalsIgnoreCase(getParameter(part, "delsp")));
        }
      }
      case null, default -> {
        if (!type.startsWith("image/") && !SIGNATURE_TYPE.matcher(type).matches()) {
          skippedParts.add(
              part.getFilename() == null
                  ? type
                  : Whitespace.normalizeWhitespace(part.getFilename()));
        }
      }
    }
  }

  /** A mail client shows HTML if there is any; the plain text is often a stub or has added URLs. */
  private static int rankAlternative(Entity part) {
    return part.isMultipart() || part.getMimeType().equals("text/html")
        ? 2
        : part.getMimeType().equals("text/plain") ? 1 : 0;
  }

  private static boolean isAttachment(Entity part) {
    return "attachment".equals(part.getDispositionType());
  }

  /** Mislabelled UTF-8 and US-ASCII are common, so only other declarations are trusted. */
  private String decodeText(Entity part, byte[] bytes) {
    String name = part.getCharset();
    Charset declared = name.matches("(?i)us-ascii|utf-?8") ? null : Charset.forName(name, null);
    boolean isUtf8 = Utf8.isWellFormed(bytes) && !name.matches("(?i)utf-(?:16|32).*");
    return encoding != null || declared == null || isUtf8
        ? TextDecoder.decodeText(bytes, encoding)
        : new String(bytes, CharsetSupersets.decodeAs(declared));
  }

  private static @Nullable String getParameter(Entity part, String name) {
    return part.getHeader().getField("Content-Type") instanceof ContentTypeField field
        ? field.getParameter(name)
        : null;
  }
}
