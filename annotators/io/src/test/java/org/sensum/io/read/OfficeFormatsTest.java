package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;

class OfficeFormatsTest extends AbstractOfficeTest {
  private static final String EMPTY_SLIDE = "<sld/>";

  private static byte[] readLease(String extension) throws IOException {
    return Files.readAllBytes(Path.of("src/test/resources/office/lease." + extension));
  }

  private String readErrorOf(byte[] bytes) throws IOException {
    return readError(writeFile("input", bytes));
  }

  @ParameterizedTest
  @ValueSource(strings = {"docx", "doc", "odt", "rtf"})
  void readsSameTextFromEachWordProcessorFormat(String extension) throws IOException {
    Document document = readDocument(writeFile("no-extension", readLease(extension)));
    assertThat(document.title()).isEqualTo("The lease");
    assertThat(listBlocks(document))
        .containsOnlyOnce("PARAGRAPH The gate is locked at night.")
        .filteredOn(block -> !block.contains("The gate"))
        .containsExactly(
            "HEADING The lease",
            "HEADING Terms",
            "PARAGRAPH The tenant will not pay for the roof.",
            "PARAGRAPH The rent is 90 pounds a week.",
            "PARAGRAPH The pond holds 10⁵ litres of H₂O in a wet year.",
            "PARAGRAPH The landlord keeps the north field for the café in Łódź and Москва.",
            "FRAGMENT The tenant must never:",
            "LIST_FRAGMENT light fires",
            "LIST_FRAGMENT keep goats",
            "TABLE Item | Fee",
            "TABLE Key | 12",
            "PARAGRAPH The lease ends in June.",
            "BOILERPLATE It was measured in May.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"docx", "doc", "odt", "rtf"})
  void rejectsTruncatedFile(String extension) throws IOException {
    byte[] bytes = readLease(extension);
    assertThat(readErrorOf(Arrays.copyOf(bytes, bytes.length / 2)))
        .startsWith("invalid or truncated");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          six | {\\*\\unknowndestination nine}six
          six | {\\pict\\bin2 }}}six
          six | \\'1b[31msix\\'1b[0m
          six | {\\v nine}\\deleted ten\\deleted0 six
          six | {\\field{\\*\\fldinst REF depth}{\\fldrslt six}}
          шесть | {\\f1\\'f8\\'e5\\'f1\\'f2\\'fc}
          六 α | \\u20845? {\\f2 a}
          1/2 | {\\mmath{\\*\\moMath{\\mf{\\mnum{\\mr 1}}{\\mden{\\mr 2}}}}{\\mmathPict{\\pict 00}}}
          """)
  void extractsVisibleRtfText(String expected, String markup) throws IOException {
    String rtf =
        "{\\rtf1\\ansi{\\fonttbl{\\f0 Arial;}{\\f1\\fcharset204 Arial;}{\\f2\\fcharset2 Symbol;}}"
            + "The depth is %s metres today.}\r\n\0";
    assertThat(readDocument(writeFile("a.doc", rtf.formatted(markup))).text())
        .isEqualTo("The depth is " + expected + " metres today.");
  }

  @Test
  void readsVisibleSlidesInPresentationOrderAsPages() throws IOException {
    String shape = "<sp><nvSpPr><cNvPr %s/><nvPr><ph type='%s'/></nvPr></nvSpPr><p>%s</p></sp>";
    String body =
        "<r><t>The depot covers 900 m</t></r><r><rPr baseline='30000'/><t>2</t></r>"
            + "<r><rPr strike='sngStrike'/><t> or more</t></r><r><t> of land.</t></r>";
    String first =
        shape.formatted("", "body", body)
            + shape.formatted("", "title", "<r><t>Depot</t></r>")
            + shape.formatted("", "sldNum", "<fld><t>1</t></fld>")
            + shape.formatted("hidden='1'", "body", "<r><t>This shape is hidden.</t></r>");
    Document document =
        readDocument(
            writeFile(
                "a.pptx",
                createPptx(
                    "<sld>" + first + "</sld>",
                    "<sld show='0'><sp><p><r><t>This slide is hidden.</t></r></p></sp></sld>",
                    "<sld><sp><p><r><t>It opens_x000B_in March.</t></r></p></sp></sld>")));
    assertThat(listBlocks(document))
        .containsExactly(
            "HEADING Depot",
            "LIST_ITEM The depot covers 900 m² of land.",
            "PARAGRAPH It opens in March.");
    int offset = document.text().indexOf("It opens");
    assertThat(document.pageStarts()).containsExactly(0, offset, offset);
  }

  @Test
  void readsEpubInSpineOrderWithItsStylesheet() throws IOException {
    String first =
        """
        <html xmlns='http://www.w3.org/1999/xhtml'><head><title/><script/>
        <link rel='stylesheet' href='../book.css'/></head><body>
        <p>The deck <span epub:type='pagebreak'>12</span>is <span class='old'>not </span>90&nbsp;m<span
        class='up'>2</span><a epub:type='noteref' href='#n'>1</a> in all.</p></body></html>\
        """;
    String css =
        "@media print { p { display: none } } .old { display: none } .up { vertical-align: super }";
    Document document =
        readDocument(
            writeFile(
                "a.epub",
                createEpub(
                    first,
                    "<p>It sails</p><figure><figcaption>The bow</figcaption></figure><p>at noon.</p>",
                    css,
                    "")));
    assertThat(document.title()).isEqualTo("Ferries");
    assertThat(listParagraphs(document))
        .containsExactly("The deck is 90 m² in all.", "It sails at noon.");
  }

  @Test
  void reportsEncryptedAndUnsupportedFiles() throws IOException {
    assertThat(readErrorOf(createOle2("EncryptedPackage"))).startsWith("encrypted");
    assertThat(readErrorOf(createZip("META-INF/manifest.xml", "<m><encryption-data/></m>")))
        .startsWith("encrypted");
    assertThat(readErrorOf(createEpub("", "", "", "<CipherReference URI='o/a.xhtml'/>")))
        .startsWith("encrypted");
    String spreadsheetError = "unsupported format (spreadsheet); save it as CSV";
    String relationships =
        "<R><Relationship Type='x/officeDocument' Target='xl/workbook.xml'/></R>";
    assertThat(readErrorOf(createOle2("Workbook"))).isEqualTo(spreadsheetError);
    assertThat(readErrorOf(createZip("_rels/.rels", relationships))).isEqualTo(spreadsheetError);
    assertThat(readErrorOf(createZip("content.xml", "<d><body><spreadsheet/></body></d>")))
        .isEqualTo(spreadsheetError);
    assertThat(readErrorOf(createZip("a.txt", "Text."))).startsWith("not text");
  }

  @Test
  void enforcesLimitsInEachFormat() throws IOException {
    String padding = " ".repeat(49 << 20);
    String sizeError = "too large: the limit is 48 MB, uncompressed";
    assertThat(readErrorOf(createZip("word/document.xml", padding))).isEqualTo(sizeError);
    assertThat(readErrorOf(createZip("content.xml", padding))).isEqualTo(sizeError);
    assertThat(readErrorOf(createPptx(padding, "", ""))).isEqualTo(sizeError);
    assertThat(readErrorOf(createEpub(padding, "", "", ""))).isEqualTo(sizeError);
    assertThat(readErrorOf(createDocx("", "<p/>".repeat(2_000_001), "")))
        .isEqualTo("too long: the limit is 2,000,000 elements in a file");
    assertThat(readError(writeFile("a.rtf", "{\\rtf1 " + "word ".repeat(7_000_000) + "}")))
        .isEqualTo("too large: the limit is 32 MB, uncompressed");
    assertThat(readError(writeFile("a.rtf", "{\\rtf1" + "{".repeat(2000) + "}".repeat(2001))))
        .isEqualTo("too long: the limit is 1,000 nested RTF groups");
  }

  @Test
  void neverLoadsExternalEntities() throws IOException {
    String doctype =
        "<!DOCTYPE d [<!ENTITY e SYSTEM '" + writeFile("other.txt", "Private.").toUri() + "'>]>";
    String xml = doctype + "<p>It says &e; here.</p>";
    String message = "entity declarations are not allowed";
    assertThat(readErrorOf(createZip("word/document.xml", xml))).contains(message);
    assertThat(readErrorOf(createZip("content.xml", xml))).contains(message);
    assertThat(readErrorOf(createPptx(xml, EMPTY_SLIDE, EMPTY_SLIDE))).contains(message);
    assertThat(readDocument(writeFile("a.epub", createEpub(xml, "", "", ""))).text())
        .contains("It says &e; here.");
    assertThat(readDocument(writeFile("a.xml", xml)).text()).isEqualTo("It says &e; here.");

    Path dtd = writeFile("other.dtd", "<!ENTITY e 'Private.'>");
    String prolog = "<!DOCTYPE document SYSTEM '" + dtd.toUri() + "'>";
    byte[] docx = createDocx(prolog, "<p><r><t>It says &e; here.</t></r></p>", "");
    assertThat(readErrorOf(docx)).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.tex | TeX | The ferry sails.
          a.txt | TeX | \\documentclass{article}
          a.rst | reStructuredText | The ferry sails.
          notes | reStructuredText | .. note:: The ferry sails.
          a.xml | XML | <a><b>The ferry sails.</b></a>
          a.fb2 | XML | <?xml version='1.0'?><a>The ferry sails.</a>
          """)
  void reportsUnparsedMarkup(String name, String language, String content) throws IOException {
    Task task = readTask(writeFile(name, content));
    assertThat(task.notices()).singleElement().asString().startsWith(language + " markup is not");
  }

  @Test
  void readsPlainTextWithWordExtensionWithoutNotice() throws IOException {
    Task task = readTask(writeFile("a.doc", "The ferry sails.\n.. and then it returns."));
    assertThat(task.notices()).isEmpty();
    assertThat(task.documents().getFirst().text()).startsWith("The ferry sails.");
  }

  private static byte[] createOle2(String streamName) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (POIFSFileSystem container = new POIFSFileSystem()) {
      container.createDocument(InputStream.nullInputStream(), streamName);
      container.writeFilesystem(bytes);
    }
    return bytes.toByteArray();
  }
}
