package org.sensum.io.bookmarks.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.hc.core5.http.ContentType;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A response body, in the form in which it is saved. */
@SuppressWarnings("ArrayRecordComponent") // Pages are never compared.
record Page(String extension, byte[] content) {
  static final Map<String, String> EXTENSIONS_BY_MEDIA_TYPE =
      Map.of(
          "text/html", ".html",
          "application/xhtml+xml", ".html",
          "text/plain", ".txt",
          "text/markdown", ".md",
          "application/pdf", ".pdf",
          "application/vnd.openxmlformats-officedocument.wordprocessingml.document", ".docx");

  private static final Pattern REFRESH =
      Pattern.compile(
          "(?i)\\s*(?<seconds>\\d{1,2})(?:\\.\\d*)?[\\s;,]++(?:url\\s*=\\s*)?+"
              + "(['\"]?)(?<url>.+?)\\2\\s*");
  private static final int MAX_REDIRECT_SECONDS = 10;
  private static final int MAX_STUB_BYTES = 1 << 16;
  private static final int MAX_STUB_TEXT_LENGTH = 300;

  static Page of(@Nullable ContentType type, byte[] body) throws IOException {
    if (body.length == 0) {
      throw new IOException("empty response body");
    }
    // Servers often send PDF files as application/octet-stream.
    if (new String(body, 0, Math.min(5, body.length), ISO_8859_1).equals("%PDF-")) {
      return new Page(".pdf", body);
    }
    String mediaType = type == null ? "text/html" : type.getMimeType().toLowerCase(Locale.ROOT);
    String extension = EXTENSIONS_BY_MEDIA_TYPE.get(mediaType);
    if (extension == null) {
      throw new IOException("unsupported media type: " + mediaType);
    }
    Charset charset = type == null || extension.matches(".pdf|.docx") ? null : type.getCharset();
    return new Page(extension, charset == null ? body : addByteOrderMark(body, charset));
  }

  /**
   * A file does not keep the header's {@code charset}, so {@code body} is transcoded to UTF-8 with
   * a byte-order mark. As in browsers, a mark in {@code body} overrides the header, and ISO 8859-1
   * and ASCII mean Windows-1252.
   */
  private static byte[] addByteOrderMark(byte[] body, Charset charset) throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setByteArray(body)
            .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE)
            .get()) {
      if (in.hasBOM()) {
        return body;
      }
    }
    String name = charset.name().replaceFirst("^(ISO-8859-1|US-ASCII)$", "windows-1252");
    return (ByteOrderMark.UTF_BOM + new String(body, Charset.forName(name))).getBytes(UTF_8);
  }

  /**
   * Returns the target of a {@code <meta http-equiv="refresh">} redirect. A page with text of its
   * own is no redirect if it refreshes late or only inside {@code <noscript>}.
   */
  Optional<String> findRefreshUrl() throws IOException {
    if (!extension.equals(".html")) {
      return Optional.empty();
    }
    Document html = Jsoup.parse(new ByteArrayInputStream(content, 0, MAX_STUB_BYTES), null, "");
    boolean isStub =
        content.length <= MAX_STUB_BYTES && html.body().text().length() <= MAX_STUB_TEXT_LENGTH;
    for (Element meta : html.select("meta[http-equiv=refresh]")) {
      Matcher refresh = REFRESH.matcher(meta.attr("content"));
      if (refresh.matches()
          && (isStub
              || (Integer.parseInt(refresh.group("seconds")) <= MAX_REDIRECT_SECONDS
                  && meta.closest("noscript") == null))) {
        return Optional.of(refresh.group("url"));
      }
    }
    return Optional.empty();
  }
}
