package org.sensum.io.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDPageLabelRange;
import org.apache.pdfbox.pdmodel.common.PDPageLabels;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;

class PdfTest extends AbstractReaderTest {
  private final PDDocument pdf = new PDDocument();
  private final PDFont font = new PDType1Font(Standard14Fonts.FontName.COURIER);

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Text(float size, float x, float y, String... lines) {}

  @Test
  void joinsParagraphAcrossColumnsCaptionsAndPages() throws Exception {
    addPage(
        new Text(8, 50, 760, "Weir Review 11"),
        new Text(18, 50, 720, "How the weir at Heron was mended"),
        new Text(
            10,
            300,
            680,
            "last spring, and the long-",
            "term plan is to keep them",
            "shut until the engineers"),
        new Text(
            10,
            50,
            680,
            "A long-term survey of foun-",
            "dations was made. The two",
            "gates were put back only"),
        new Text(8, 50, 600, "Figure 1. The gates are shown here."));
    addPage(
        new Text(8, 50, 760, "Weir Review 12"),
        new Text(10, 50, 680, "have come back with their", "pumps. It may take a year."),
        new Text(14, 50, 630, "References"),
        new Text(10, 50, 600, "Quill, A. (1999). Silt in", "weirs. Water 3, 7-19."));

    Document document = readDocument(savePdf());

    assertThat(document.title()).isEqualTo("How the weir at Heron was mended");
    assertThat(DocumentBuilder.removeBackMatter(document).text())
        .isEqualTo(
            "How the weir at Heron was mended\n\n"
                + "A long-term survey of foundations was made. The two gates were put back only"
                + " last spring, and the long-term plan is to keep them shut until the engineers"
                + " have come back with their pumps. It may take a year.\n\n"
                + "Figure 1. The gates are shown here.");
    assertThat(document.pageStarts()).containsExactly(0, document.text().indexOf("have come"));
  }

  @Test
  void mergesOutOfOrderGlyphsAndRemovesFootnoteMarkers() throws Exception {
    addPage(
        new Text(10, 50, 680, "The shark"),
        new Text(10, 170, 680, "lives long."),
        new Text(6, 236, 684, "12"),
        new Text(10, 110, 680, "acronotus"));
    assertThat(readDocument(savePdf()).text()).isEqualTo("The shark acronotus lives long.");
  }

  @Test
  void countsBlankPages() throws Exception {
    addPage(new Text(10, 50, 680, "The weir holds."));
    addPage();
    addPage(new Text(10, 50, 500, "The gates do not."));
    assertThat(readDocument(savePdf()).pageStarts()).isEqualTo(List.of(0, 17, 17));
  }

  @Test
  void reportsEncryptedFile() throws Exception {
    addPage(new Text(10, 50, 680, "The weir holds."));
    pdf.protect(new StandardProtectionPolicy("owner", "reader", new AccessPermission()));
    assertThat(readError(savePdf())).isEqualTo("encrypted PDF file: a password is required");
  }

  @Test
  void reportsScanWithTextStamp() throws Exception {
    addPage(new Text(8, 50, 20, "Scanned by the library"));
    try (PDPageContentStream out =
        new PDPageContentStream(
            pdf, pdf.getPage(0), PDPageContentStream.AppendMode.APPEND, false)) {
      BufferedImage scan = new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY);
      out.drawImage(LosslessFactory.createFromImage(pdf, scan), 0, 0, 600, 790);
    }
    assertThat(readError(savePdf())).startsWith("scanned");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exponent-c | The dredgers will lift about 10⁵ tonnes of silt
          pdf-dropcap-a | The harbour board voted on Tuesday to dredge the northern channel before the autumn storms. Silt
          pdf-letterspaced-a | The harbour board voted on Tuesday to dredge the northern channel before the autumn storms. Silt
          pdf-rotated-a | The harbour board voted on Tuesday to dredge the northern channel before the autumn storms. Silt
          pdf-rotated-c | Growers lit paraffin candles between the rows, but the wind carried the heat away.
          pdf-rotated-d | Growers lit paraffin candles between the rows, but the wind carried the heat away.
          pdf-line-numbers-a | Growers lit paraffin candles between the rows, but the wind carried the heat away.
          pdf-compound-a | for the worst-case storm, and the county has granted them a twenty-year loan
          pdf-box-a | Pilots say that larger vessels now wait for high tide, which costs each of them half a day.
          arabic | أعيد فتح الجسر القديم في المدينة يوم الجمعة بعد الإصلاح.
          """)
  void extractsProseOfSampleFile(String name, String expected) {
    Document document = readDocument(CASES_DIRECTORY.resolve("pdf/" + name + ".pdf"));
    assertThat(document.blocks())
        .anyMatch(b ->
            b.kind().isProse() && document.text().substring(b.begin(), b.end()).contains(expected));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3 x 10 | -4 | 3 x 10⁻⁴
          40 m | 2 | 40 m²
          40 miles | 2 | 40 miles²
          40 kg day | -1 | 40 kg day⁻¹
          (a + b) | 2 | (a + b)²
          the 21 | st | the 21st
          the gates | 12,14 | the gates
          2019, | 3-5 | 2019,
          the rest (Quill 2019) | 7 | the rest (Quill 2019)
          """)
  void keepsExponentsAndOmitsCitationMarks(String base, String superscript, String expected)
      throws Exception {
    addPageContent(
        "BT 50 600 Td (The survey gives %s) Tj /F 6 Tf 4 Ts (%s) Tj /F 10 Tf 0 Ts ( for the weir.) Tj ET"
            .formatted(base, superscript));
    assertThat(readDocument(savePdf()).text())
        .isEqualTo("The survey gives " + expected + " for the weir.");
  }

  @ParameterizedTest
  @CsvSource({
    "fast-, flowing, fast-flowing", "under-, standing, understanding", "pro-, teome, proteome",
    "the-, matic, thematic", "harder-, to-reach, harder-to-reach", "anti-, Stokes, anti-Stokes",
    "UNDER-, GROUND, UNDERGROUND", "12-, metre, 12-metre"
  })
  void distinguishesLineBreakHyphensFromCompounds(String prefix, String suffix, String expected)
      throws Exception {
    addPage(new Text(10, 50, 600, "The crew went to look at the " + prefix, suffix + " water."));
    assertThat(readDocument(savePdf()).text())
        .isEqualTo("The crew went to look at the " + expected + " water.");
  }

  @ParameterizedTest
  @CsvSource({"A, fter storms, After storms", "A, new gate, A new gate", "T, he gate, The gate"})
  void attachesDropCap(String initial, String rest, String expected) throws Exception {
    addPage(
        new Text(10, 70, 600, rest + " and the weir", "will need a long survey."),
        new Text(30, 50, 588, initial));
    assertThat(readDocument(savePdf()).text())
        .isEqualTo(expected + " and the weir will need a long survey.");
  }

  @Test
  void textIsIndependentOfRotationAndLetterSpacing() throws Exception {
    Random random = new Random(14);
    for (int page = 0; page < 24; page++) {
      double angle = Math.toRadians(90 * random.nextInt(4) + random.nextDouble(-0.5, 0.5));
      addPageContent(
          String.format(
              Locale.ROOT,
              "BT %f Tc %f %f %f %f 300 400 Tm (The weir is in a poor) Tj 0 -12 Td (state after the flood.) Tj ET",
              random.nextDouble(4),
              Math.cos(angle),
              Math.sin(angle),
              -Math.sin(angle),
              Math.cos(angle)));
      pdf.getPage(page).setRotation(90 * random.nextInt(4));
    }
    assertThat(listParagraphs(readDocument(savePdf())))
        .hasSize(24)
        .containsOnly("The weir is in a poor state after the flood.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1 g 50 500 Td", "3 Tr 50 500 Td", "50 -40 Td", "0.7 0.7 -0.7 0.7 60 590 Tm"})
  void omitsHiddenTextAndWatermarks(String operators) throws Exception {
    addPageContent(
        "BT 50 600 Td (The weir holds back the whole river.) Tj ET BT %s (This is not for you.) Tj ET"
            .formatted(operators));
    assertThat(readDocument(savePdf()).text()).isEqualTo("The weir holds back the whole river.");
  }

  @Test
  void keepsWhiteTextOnDarkBackground() throws Exception {
    addPageContent("40 590 300 30 re f 1 g BT 50 600 Td (The weir holds back the river.) Tj ET");
    assertThat(readDocument(savePdf()).text()).isEqualTo("The weir holds back the river.");
  }

  @Test
  void removesRightMarginLineNumbersButNotQuantities() throws Exception {
    addPage(
        new Text(
            10,
            50,
            600,
            "The crew went out to look at the weir  7",
            "after the flood and found that it was  8",
            "still in place on both of its footing  9",
            "and that it held."));
    addPage(
        new Text(
            10,
            50,
            600,
            "The crew spent on the three gates, in turn,",
            "1 hour with the pump and the heavy chain,",
            "2 hours with the pump and the long rope,",
            "3 hours with the pump and the new winch."));
    assertThat(readDocument(savePdf()).text())
        .contains("the weir after the flood and found that it was still", "footing and that")
        .contains("turn, 1 hour", "chain, 2 hours", "rope, 3 hours");
  }

  @Test
  void separatesNarrowColumnsDrawnRowByRow() throws Exception {
    addPageContent(
        """
        BT 50 600 Td (The crew went out to look) Tj 166 0 Td (they found that it was in) Tj
        -166 -12 Td (at the weir after a flood) Tj 166 0 Td (place and that it held up) Tj
        -166 -12 Td (in the spring, and there,) Tj 166 0 Td (as well as it ever had.) Tj ET
        """);
    assertThat(readDocument(savePdf()).text())
        .isEqualTo(
            "The crew went out to look at the weir after a flood in the spring, and there,"
                + " they found that it was in place and that it held up as well as it ever had.");
  }

  @Test
  void keepsListItemsAndTableRows() throws Exception {
    addPage(
        new Text(
            10,
            50,
            600,
            "Visitors must never:",
            "• Walk on the weir in a storm.",
            "• Feed the gulls"),
        new Text(10, 50, 500, "Gate", "North", "South"),
        new Text(10, 150, 500, "Age", "12"),
        new Text(10, 250, 500, "Depth", "9 m", "6 m"));
    Document document = readDocument(savePdf());
    assertThat(document.blocks())
        .map(b -> b.kind() + " " + document.text().substring(b.begin(), b.end()))
        .endsWith(
            "LIST_ITEM Walk on the weir in a storm.",
            "LIST_FRAGMENT Feed the gulls",
            "TABLE Gate | Age | Depth",
            "TABLE North | 12 | 9 m",
            "TABLE South | | 6 m");
  }

  @Test
  void joinsSentenceAcrossFootnoteAndUniqueHeader() throws Exception {
    addPage(
        new Text(10, 500, 760, "41"),
        new Text(
            10, 50, 600, "The crew went out to look at the", "weir after the flood, and then to"),
        new Text(10, 50, 200, "* The weir was built by the county in 1911."));
    addPage(
        new Text(10, 500, 760, "42"),
        new Text(10, 50, 760, "Chapter 3: The state of the weirs on the river"),
        new Text(
            10, 50, 600, "Heron Lock, where they found that", "both gates were still in place."));
    Document document = readDocument(savePdf());
    assertThat(document.text())
        .isEqualTo(
            "The crew went out to look at the weir after the flood, and then to"
                + " Heron Lock, where they found that both gates were still in place.");
    assertThat(document.pageLabels()).containsExactly("41", "42");
  }

  @Test
  void prefersPrintedPageNumbersToContradictoryLabels() throws Exception {
    addPage(
        new Text(10, 500, 760, "Page 1"), new Text(10, 50, 600, "The weir holds back the river."));
    addPage(
        new Text(10, 500, 760, "Page 2"), new Text(10, 50, 600, "The gates do not hold it back."));
    PDPageLabelRange range = new PDPageLabelRange();
    range.setStyle(PDPageLabelRange.STYLE_DECIMAL);
    range.setStart(7);
    PDPageLabels labels = new PDPageLabels(pdf);
    labels.setLabelItem(0, range);
    pdf.getDocumentCatalog().setPageLabels(labels);
    assertThat(readDocument(savePdf()).pageLabels()).isEmpty();
  }

  @Test
  void readsDeclaredPageLabels() throws Exception {
    addPage(new Text(10, 50, 600, "The weir holds back the river."));
    addPage(new Text(10, 50, 600, "The gates do not hold it back."));
    PDPageLabelRange range = new PDPageLabelRange();
    range.setStyle(PDPageLabelRange.STYLE_ROMAN_LOWER);
    range.setStart(11);
    PDPageLabels labels = new PDPageLabels(pdf);
    labels.setLabelItem(0, range);
    pdf.getDocumentCatalog().setPageLabels(labels);
    assertThat(readDocument(savePdf()).pageLabels()).containsExactly("xi", "xii");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          600 0 0 790 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI | images and almost no text
          BT 50 600 Td (trunc | invalid or truncated page content
          BT 50 600 Td <01020304050607> Tj ET | no Unicode mapping
          """)
  void reportsUnreadablePageAndOmitsInterruptedSentences(String content, String cause)
      throws Exception {
    addPage(
        new Text(
            10, 50, 600, "The weir holds back the river. The", "county has said that it will pay"));
    addPageContent(content);
    addPage(
        new Text(
            10, 50, 600, "for the work on the gates. They", "will stay shut until the spring."));
    Task task = readTask(savePdf());
    assertThat(listParagraphs(task.documents().getFirst()))
        .containsExactly("The weir holds back the river.", "They will stay shut until the spring.");
    assertThat(task.notices()).singleElement().asString().contains("page 2 ", cause);
  }

  @Test
  void omitsSentenceWithUnmappedGlyphOfCompositeFont() throws Exception {
    addPageContent(
        """
        BT 50 600 Td (The weir holds back the river. It costs ) Tj /U 10 Tf <7001> Tj /F 10 Tf (5) Tj
        0 -12 Td (a day to run. The gates are shut at night.) Tj ET
        """);
    COSDictionary descendant = new COSDictionary();
    descendant.setItem(COSName.TYPE, COSName.FONT);
    descendant.setItem(COSName.SUBTYPE, COSName.CID_FONT_TYPE2);
    descendant.setName(COSName.BASE_FONT, "Helvetica");
    COSDictionary unmapped = new COSDictionary();
    unmapped.setItem(COSName.TYPE, COSName.FONT);
    unmapped.setItem(COSName.SUBTYPE, COSName.TYPE0);
    unmapped.setName(COSName.BASE_FONT, "Helvetica");
    unmapped.setItem(COSName.ENCODING, COSName.IDENTITY_H);
    unmapped.setItem(COSName.DESCENDANT_FONTS, new COSArray(List.of(descendant)));
    pdf.getPage(0)
        .getResources()
        .getCOSObject()
        .getCOSDictionary(COSName.FONT)
        .setItem("U", unmapped);
    Task task = readTask(savePdf());
    assertThat(listParagraphs(task.documents().getFirst()))
        .containsExactly("The weir holds back the river.", "The gates are shut at night.");
    assertThat(task.notices()).singleElement().asString().contains("page 1 ", "no Unicode mapping");
  }

  @Test
  void decodesPrivateUseCharactersOfSymbolFont() throws Exception {
    addPageContent(
        "BT 50 600 Td (The weir rose by 4 ) Tj /S 10 Tf <b1> Tj /F 10 Tf ( 1 cm in May.) Tj ET");
    PDFont symbol = new PDType1Font(Standard14Fonts.FontName.SYMBOL);
    symbol
        .getCOSObject()
        .setItem(
            COSName.TO_UNICODE,
            createStream(
                "begincmap /CMapName /A def 1 begincodespacerange <00> <ff> endcodespacerange"
                    + " 1 beginbfchar <b1> <f0b1> endbfchar endcmap"));
    pdf.getPage(0).getResources().put(COSName.getPDFName("S"), symbol);
    assertThat(readDocument(savePdf()).text()).isEqualTo("The weir rose by 4 ± 1 cm in May.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ABCDEF+AdvP7DA6 | , | 833 | It rained. The weir rose by <4 cm in May. It held.
          ABCDEF+AdvP7DA6 | 2 | 833 | It rained. The weir rose by −4 cm in May. It held.
          ABCDEF+AdvP7DA6 | q | 600 | It rained. It held.
          ABCDEF+Unlisted | , | 833 | It rained. It held.
          ABCDEF+Unlisted | 2 | 833 | It rained. It held.
          ABCDEF+Unlisted | 2 | 600 | It rained. The weir rose by 24 cm in May. It held.
          """)
  void decodesOrOmitsGlyphOfPiFont(String fontName, char character, int width, String expected)
      throws Exception {
    addPageContent(
        "BT 50 600 Td (It rained. The weir rose by ) Tj /S 10 Tf (%c) Tj".formatted(character)
            + " /F 10 Tf (4 cm in May. It held.) Tj ET");
    COSDictionary piFont = new COSDictionary();
    piFont.setItem(COSName.TYPE, COSName.FONT);
    piFont.setItem(COSName.SUBTYPE, COSName.TYPE1);
    piFont.setName(COSName.BASE_FONT, fontName);
    piFont.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
    piFont.setInt(COSName.FIRST_CHAR, character);
    piFont.setInt(COSName.LAST_CHAR, character);
    piFont.setItem(COSName.WIDTHS, COSArray.ofCOSIntegers(List.of(width)));
    pdf.getPage(0).getResources().put(COSName.getPDFName("S"), new PDType1Font(piFont));
    assertThat(readDocument(savePdf()).text()).isEqualToNormalizingWhitespace(expected);
  }

  @Test
  void removesAnsiEscapeSequences() throws Exception {
    addPageContent("BT 50 600 Td (The weir is \\033[31mnot\\033[0m in danger.) Tj ET");
    font.getCOSObject()
        .setItem(
            COSName.TO_UNICODE,
            createStream(
                "begincmap /CMapName /A def 1 begincodespacerange <00> <ff> endcodespacerange"
                    + " 1 beginbfrange <1b> <7e> <001b> endbfrange endcmap"));
    assertThat(readDocument(savePdf()).text()).isEqualTo("The weir is not in danger.");
  }

  /** Adds a page with a content stream, in which the font /F is selected at 10 points. */
  private void addPageContent(String content) throws IOException {
    PDPage page = new PDPage();
    page.setResources(new PDResources());
    page.getResources().put(COSName.getPDFName("F"), font);
    page.getCOSObject().setItem(COSName.CONTENTS, createStream("/F 10 Tf " + content + "\n"));
    pdf.addPage(page);
  }

  private COSStream createStream(String content) throws IOException {
    COSStream stream = pdf.getDocument().createCOSStream();
    try (OutputStream out = stream.createOutputStream()) {
      out.write(content.getBytes(ISO_8859_1));
    }
    return stream;
  }

  private void addPage(Text... texts) throws IOException {
    PDPage page = new PDPage();
    pdf.addPage(page);
    try (PDPageContentStream out = new PDPageContentStream(pdf, page)) {
      for (Text text : texts) {
        out.beginText();
        out.setFont(font, text.size());
        out.newLineAtOffset(text.x(), text.y());
        for (String line : text.lines()) {
          out.showText(line);
          out.newLineAtOffset(0, -1.2f * text.size());
        }
        out.endText();
      }
    }
  }

  private Path savePdf() throws IOException {
    try (pdf) {
      pdf.save(directory.resolve("a.pdf").toFile());
    }
    return directory.resolve("a.pdf");
  }
}
