package org.sensum.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.Attributes;
import org.eclipse.jetty.util.BufferUtil;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.io.read.InMemoryFile;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.PendingInput;

/** The parameters and the files of a request to {@code /summarize}. */
final class SummarizeRequest {
  private static final int MAX_PART_COUNT = 1000;

  /** Parts stay in memory, so that no upload is written to disk. RequestBody limits their size. */
  private static final MultiPartConfig MULTIPART_CONFIG =
      new MultiPartConfig.Builder()
          .maxParts(MAX_PART_COUNT)
          .maxSize(Long.MAX_VALUE)
          .maxPartSize(Long.MAX_VALUE)
          .maxMemoryPartSize(Long.MAX_VALUE)
          .build();

  /** Formats that their first bytes may not identify, by media type. */
  private static final Map<String, String> EXTENSIONS =
      Map.of(
          "application/json", "json",
          "application/jsonl", "jsonl",
          "application/x-ndjson", "jsonl",
          "message/rfc822", "eml",
          "text/csv", "csv",
          "text/html", "html",
          "text/markdown", "md",
          "text/tab-separated-values", "tsv");

  private static final Pattern URL_ENCODED_FORM = Pattern.compile("(?:text|file|url|query)=");

  private final RequestParameters parameters;
  private final List<InMemoryFile> files = new ArrayList<>();
  private final List<InMemoryFile> seenFiles = new ArrayList<>();
  private @Nullable String bodyEncoding;

  /** Parses {@code body}, and adds its form fields to {@code parameters}. */
  SummarizeRequest(RequestParameters parameters, String contentType, byte[] body) {
    this.parameters = parameters;
    String mediaType = contentType.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    if (mediaType.equals("multipart/form-data")) {
      readForm(contentType, body);
    } else if (body.length > 0) {
      // curl and urllib label any body as a form by default, so the label alone is no error.
      if (mediaType.equals("application/x-www-form-urlencoded")
          && URL_ENCODED_FORM
              .matcher(new String(body, 0, Math.min(body.length, 8), ISO_8859_1))
              .lookingAt()) {
        throw new HttpError(
            HttpStatus.UNSUPPORTED_MEDIA_TYPE_415,
            "a form must be multipart/form-data, got Content-Type " + mediaType);
      }
      String defaultName =
          EXTENSIONS.containsKey(mediaType) ? "request." + EXTENSIONS.get(mediaType) : "request";
      files.add(
          new InMemoryFile(
              Objects.requireNonNullElse(parameters.getString("filename"), defaultName), body));
      bodyEncoding = MimeTypes.getCharsetFromContentType(contentType);
    }
    if (files.isEmpty()) {
      throw new SensumException(
          "the request has no input: send a task or a document as the body, or a form with a 'file' or 'text' field");
    }
  }

  RequestParameters getParameters() {
    return parameters;
  }

  Stream<PendingInput> openInputs() {
    return Inputs.openInMemory(files, seenFiles, parameters.getReadOptions(bodyEncoding));
  }

  private void readForm(String contentType, byte[] body) {
    try (MultiPartFormData.Parts parts =
        MultiPartFormData.getParts(
            Content.Source.from(ByteBuffer.wrap(body)),
            new Attributes.Mapped(),
            contentType,
            MULTIPART_CONFIG)) {
      for (MultiPart.Part part : parts) {
        addPart(part, BufferUtil.toArray(Content.Source.asByteBuffer(part.getContentSource())));
      }
    } catch (IOException
        | CompletionException
        | IllegalArgumentException
        | IllegalStateException e) {
      throw new SensumException(
          "invalid multipart/form-data body: " + SensumException.findMessage(e), e);
    }
  }

  private void addPart(MultiPart.Part part, byte[] content) {
    String field = Objects.requireNonNullElse(part.getName(), "");
    String fileName = Objects.requireNonNullElse(part.getFileName(), "");
    if (fileName.isEmpty() && !List.of("file", "text", "seen").contains(field)) {
      parameters.addValue(field, new String(content, UTF_8));
    } else if (fileName.isEmpty() && new String(content, UTF_8).isBlank()) {
      // A browser submits its empty controls too.
      return;
    } else if (field.equals("seen")) {
      seenFiles.add(new InMemoryFile(fileName.isEmpty() ? field : fileName, content));
    } else if (field.equals("text") || (field.equals("file") && !fileName.isEmpty())) {
      files.add(new InMemoryFile(fileName.isEmpty() ? field : fileName, content));
    } else if (field.equals("file")) {
      throw new SensumException(
          "field 'file' must be an upload with a filename, as from curl -F file=@PATH; the server reads no path or URL");
    } else {
      throw new SensumException(
          "the upload '%s' must be in the field 'file' or 'seen', got '%s'"
              .formatted(fileName, field));
    }
  }
}
