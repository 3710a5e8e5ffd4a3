package org.sensum.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.server.SummarizeEndpointTest.assertError;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.server.TestServer.Part;

/** The server accepts no other site's requests, and reads nothing that a request refers to. */
class IsolationTest {
  private static final String PRIVATE_TEXT = "The unpublished figure is nine.";

  @AutoClose private static final TestServer SERVER = new TestServer();

  @ParameterizedTest
  @CsvSource({
    "localhost:1,,200",
    "127.0.0.1,,200",
    "[::1]:1,,200",
    "SENSUM.test,https://sensum.test,200",
    "localhost:1,http://localhost:1,200",
    "other.test,,403",
    "localhost.other.test,,403",
    "127.0.0.1.other.test,,403",
    "other.test,http://other.test,403",
    "localhost:1,http://localhost:2,403",
    "localhost:1,http://other.test,403",
    "localhost:1,null,403"
  })
  void checksHostAndOrigin(String host, String origin, int status) throws IOException {
    String headers =
        "Host: " + host + "\r\n" + (origin == null ? "" : "Origin: " + origin + "\r\n");
    assertThat(
            SERVER.sendRaw(
                "POST /summarize HTTP/1.1\r\n"
                    + headers
                    + "Connection: close\r\nContent-Length: 9\r\n\r\nIt rains."))
        .startsWith("HTTP/1.1 " + status);
  }

  @Test
  void pathInARequestIsNeverOpened(@TempDir Path directory) throws IOException {
    String path = Files.writeString(directory.resolve("private.txt"), PRIVATE_TEXT).toString();
    assertThat(SERVER.postForm("format=text", new Part("file", path, "It rains.")).body())
        .isEqualTo("It rains.\n");
    assertThat(SERVER.postForm("format=text", new Part("file", "-", "It rains.")).body())
        .isEqualTo("It rains.\n");
    assertThat(SERVER.post("format=text&filename=" + directory, "text/plain", "It rains.").body())
        .isEqualTo("It rains.\n");
    assertError(SERVER.postForm("", new Part("file", null, path)), 400, "reads no path or URL");
    String topics =
        "<topic id=\"t\"><title>Figures</title><narrative>Figures</narrative><docsetA id=\"a\"><doc id=\"private\"/></docsetA></topic>";
    assertError(
        SERVER.postForm("", new Part("file", directory + "/topics.xml", topics)),
        422,
        "an upload cannot be a topic file");
  }

  @Test
  void referencesInUploadsAreNeverFollowed(@TempDir Path directory) throws IOException {
    String fileUrl =
        Files.writeString(directory.resolve("private.txt"), PRIVATE_TEXT).toUri().toString();
    try (ServerSocketChannel listener = ServerSocketChannel.open()) {
      listener
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      for (String url :
          List.of(fileUrl, "http://127.0.0.1:" + listener.socket().getLocalPort() + "/a")) {
        for (Part upload : createUploads(url)) {
          var response = SERVER.postForm("format=html", upload);
          assertThat(response.statusCode()).as(response.body()).isIn(200, 422);
          assertThat(response.body()).as(upload.fileName()).doesNotContain("unpublished");
        }
      }
      assertThat(listener.accept()).isNull();
    }
  }

  private static List<Part> createUploads(String url) throws IOException {
    String doctype =
        "<?xml version=\"1.0\"?><!DOCTYPE d SYSTEM \"%1$s\" [<!ENTITY e SYSTEM \"%1$s\">]>"
            .formatted(url);
    String xmi =
        "<xmi:XMI xmlns:xmi=\"http://www.omg.org/XMI\" xmlns:cas=\"http:///uima/cas.ecore\"><cas:Sofa xmi:id=\"1\" sofaNum=\"1\" sofaID=\"_InitialView\" %s</cas:Sofa></xmi:XMI>";
    String remoteXmi = xmi.formatted("sofaURI=\"" + url + "\">");
    String html =
        "<html><head><link rel=\"stylesheet\" href=\"%1$s\"/></head><body><p>It rains &e;.</p><img src=\"%1$s\"/><iframe src=\"%1$s\"></iframe></body></html>"
            .formatted(url);
    String relationships =
        "<Relationships xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\"><Relationship Id=\"r\" Type=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships/%s\" Target=\"%s\" %s/></Relationships>";
    String word =
        "<w:document xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/main\" xmlns:r=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships\"><w:body><w:p><w:r><w:t>It rains %s.</w:t></w:r></w:p><w:altChunk r:id=\"r\"/></w:body></w:document>";
    String rootRelationships = relationships.formatted("officeDocument", "word/document.xml", "");
    return List.of(
        new Part("file", "entity.xmi", doctype + xmi.formatted("><sofaString>&e;</sofaString>")),
        new Part("file", "remote.xmi", remoteXmi),
        new Part(
            "file",
            "task.json",
            "{\"text\": \"It rains.\", \"url\": \"%s\", \"xmi\": \"%s\"}"
                .formatted(url, remoteXmi.replace("\"", "\\\""))),
        new Part("file", "a.html", doctype + html),
        new Part("file", "a.xml", doctype + "<d><p>It rains &e;.</p></d>"),
        new Part("file", "a.md", "It rains. ![a](" + url + ")"),
        new Part(
            "file",
            "a.rtf",
            "{\\rtf1 It rains. {\\field{\\*\\fldinst INCLUDETEXT \"" + url + "\"}{\\fldrslt }}}"),
        new Part(
            "file",
            "entity.docx",
            createZip(
                Map.of(
                    "_rels/.rels",
                    rootRelationships,
                    "word/document.xml",
                    doctype + word.formatted("&e;")))),
        new Part(
            "file",
            "external.docx",
            createZip(
                Map.of(
                    "_rels/.rels",
                    rootRelationships,
                    "word/document.xml",
                    word.formatted("today"),
                    "word/_rels/document.xml.rels",
                    relationships.formatted("aFChunk", url, "TargetMode=\"External\"")))),
        new Part(
            "file",
            "a.odt",
            createZip(
                Map.of(
                    "mimetype",
                    "application/vnd.oasis.opendocument.text",
                    "content.xml",
                    doctype + "<d>&e;</d>"))),
        new Part(
            "file",
            "a.epub",
            createZip(
                Map.of(
                    "mimetype",
                    "application/epub+zip",
                    "META-INF/container.xml",
                    "<container><rootfiles><rootfile full-path=\"a.opf\"/></rootfiles></container>",
                    "a.opf",
                    "<package><manifest><item id=\"a\" href=\""
                        + url
                        + "\" media-type=\"application/xhtml+xml\"/></manifest><spine><itemref idref=\"a\"/></spine></package>"))));
  }

  private static byte[] createZip(Map<String, String> entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
