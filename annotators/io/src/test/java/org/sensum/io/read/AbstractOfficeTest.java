package org.sensum.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.sensum.core.task.Document;

/** Creates minimal ZIP-based documents. A part is a name followed by its content. */
abstract class AbstractOfficeTest extends AbstractReaderTest {
  static final String RELATIONSHIP_NAMESPACE =
      " xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'";

  static byte[] createZip(String... parts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < parts.length; i += 2) {
        zip.putNextEntry(new ZipEntry(parts[i]));
        zip.write(parts[i + 1].getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  static byte[] createDocx(String prolog, String body, String styles) throws IOException {
    String namespace = " xmlns='http://schemas.openxmlformats.org/wordprocessingml/2006/main'";
    return createZip(
        "word/document.xml",
        prolog + "<document" + namespace + "><body>" + body + "</body></document>",
        "word/styles.xml",
        "<styles" + namespace + ">" + styles + "</styles>");
  }

  /** The slide order is the reverse of the order of the part names. */
  static byte[] createPptx(String firstSlide, String secondSlide, String thirdSlide)
      throws IOException {
    return createZip(
        "_rels/.rels",
        "<R><Relationship Type='x/officeDocument' Target='/ppt/presentation.xml'/></R>",
        "ppt/presentation.xml",
        "<p"
            + RELATIONSHIP_NAMESPACE
            + "><sldId id='1' r:id='c'/><sldId r:id='b'/><sldId r:id='a'/></p>",
        "ppt/_rels/presentation.xml.rels",
        "<R><Relationship Id='a' Target='a.xml'/><Relationship Id='b' Target='b.xml'/>"
            + "<Relationship Id='c' Target='c.xml'/></R>",
        "ppt/a.xml",
        thirdSlide,
        "ppt/b.xml",
        secondSlide,
        "ppt/c.xml",
        firstSlide);
  }

  /** The spine order is the reverse of the order of the entries. */
  static byte[] createEpub(String firstChapter, String secondChapter, String css, String encryption)
      throws IOException {
    return createZip(
        "META-INF/container.xml",
        "<container><rootfile full-path='o/book.opf'/></container>",
        "META-INF/encryption.xml",
        "<encryption>" + encryption + "</encryption>",
        "o/book.opf",
        """
        <package><metadata><title>Ferries</title></metadata><manifest>
        <item id='a' href='a.xhtml' media-type='application/xhtml+xml'/>
        <item id='b' href='b%20c.xhtml' media-type='application/xhtml+xml'/></manifest>
        <spine><itemref idref='b'/><itemref idref='a'/></spine></package>\
        """,
        "o/a.xhtml",
        secondChapter,
        "o/b c.xhtml",
        firstChapter,
        "book.css",
        css);
  }

  static List<String> listBlocks(Document document) {
    return document.blocks().stream()
        .map(block -> block.kind() + " " + document.text().substring(block.begin(), block.end()))
        .toList();
  }
}
