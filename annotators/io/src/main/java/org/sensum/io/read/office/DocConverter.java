package org.sensum.io.read.office;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hpsf.SummaryInformation;
import org.apache.poi.hwpf.HWPFDocument;
import org.apache.poi.hwpf.OldWordFileFormatException;
import org.apache.poi.hwpf.model.CHPX;
import org.apache.poi.hwpf.model.StyleDescription;
import org.apache.poi.hwpf.model.StyleSheet;
import org.apache.poi.hwpf.sprm.CharacterSprmUncompressor;
import org.apache.poi.hwpf.sprm.SprmIterator;
import org.apache.poi.hwpf.sprm.SprmOperation;
import org.apache.poi.hwpf.usermodel.CharacterProperties;
import org.apache.poi.hwpf.usermodel.CharacterRun;
import org.apache.poi.hwpf.usermodel.Paragraph;
import org.apache.poi.hwpf.usermodel.Range;
import org.apache.poi.hwpf.usermodel.ShadingDescriptor;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.io.read.Limits;

/** Converts Word 97-2003 files to HTML through Apache POI, with tracked changes accepted. */
final class DocConverter {
  /** The size of a NilPICFAndBinData header, plus that of FFData.version. */
  private static final int FORM_BITS_OFFSET = 72;

  private static final int SPRM_C_ISTD = 0x30;
  private static final int NO_STYLE = -1;

  private final HWPFDocument document;
  private final NavigableMap<Integer, CHPX> formatsByOffset = new TreeMap<>();
  private final StringBuilder instruction = new StringBuilder();
  private final HtmlAssembler html;
  private final FieldStack fields = new FieldStack();

  private DocConverter(HWPFDocument document, HtmlAssembler html) {
    this.document = document;
    this.html = html;
    document
        .getCharacterTable()
        .getTextRuns()
        .forEach(format -> formatsByOffset.put(format.getStart(), format));
  }

  static ConvertedDocument convert(byte[] bytes) throws IOException {
    try (POIFSFileSystem container = new POIFSFileSystem(new ByteArrayInputStream(bytes))) {
      DirectoryNode root = container.getRoot();
      if (root.hasEntryCaseInsensitive("EncryptedPackage")) {
        throw OfficeParser.createEncryptionError();
      }
      if (root.hasEntryCaseInsensitive("Workbook") || root.hasEntryCaseInsensitive("Book")) {
        throw OfficeParser.createSpreadsheetError();
      }
      if (!root.hasEntryCaseInsensitive("WordDocument")) {
        throw new SensumException(
            "unsupported format (a legacy Office file other than Word, such as .ppt or .msg);"
                + " save it as PPTX, EML or PDF");
      }
      return convertDocument(new HWPFDocument(root));
    } catch (EncryptedDocumentException _) {
      throw OfficeParser.createEncryptionError();
    } catch (OldWordFileFormatException e) {
      throw new SensumException("unsupported format (Word 95 or older); save it as DOCX", e);
    }
  }

  private static ConvertedDocument convertDocument(HWPFDocument document) {
    new Limits.TextCounter().addText(document.getText());
    HtmlAssembler html = new HtmlAssembler();
    new DocConverter(document, html).visitRange(document.getRange());
    new DocConverter(document, html.createTextBox()).visitRange(document.getMainTextboxRange());
    new DocConverter(document, html.createNote()).visitRange(document.getFootnoteRange());
    new DocConverter(document, html.createNote()).visitRange(document.getEndnoteRange());
    SummaryInformation summary = document.getSummaryInformation();
    boolean dated =
        summary != null
            && summary.getCreateDateTime() != null
            && summary.getCreateDateTime().toInstant().getEpochSecond() > 0;
    return new ConvertedDocument(
        List.of(html.build()),
        false,
        summary == null ? "" : Objects.toString(summary.getTitle(), ""),
        dated ? summary.getCreateDateTime().toInstant().toString() : "",
        List.of());
  }

  private void visitRange(Range range) {
    if (range.getStartOffset() >= range.getEndOffset()) {
      return;
    }
    for (int i = 0; i < range.numParagraphs(); i++) {
      Paragraph paragraph = range.getParagraph(i);
      if (paragraph.isTableRowEnd() && paragraph.getTableLevel() <= 1) {
        html.endRow();
        continue;
      }
      boolean markRemoved = false;
      for (int j = 0; j < paragraph.numCharacterRuns(); j++) {
        CharacterRun run = paragraph.getCharacterRun(j);
        visitRun(run, paragraph);
        markRemoved = run.isMarkedDeleted() || run.isVanished();
      }
      boolean endsCell = paragraph.text().endsWith("\u0007");
      boolean dropCap =
          paragraph.getDropCap() != null && paragraph.getDropCap().getDropCapType() != 0;
      if (endsCell || !(markRemoved || dropCap || fields.isInInstruction())) {
        html.endFlaggedParagraph(selectTag(paragraph), paragraph.isInTable(), endsCell);
      }
    }
    fields.checkClosed();
  }

  /** POI applies a character style without the styles that it is based on. */
  private CharacterProperties resolveProperties(CharacterRun run, Paragraph paragraph) {
    StyleSheet styles = document.getStyleSheet();
    byte[] direct = formatsByOffset.floorEntry(run.getStartOffset()).getValue().getGrpprl();
    // The only access to the resolved character properties of a paragraph style.
    @SuppressWarnings("deprecation")
    CharacterProperties properties = styles.getCharacterStyle(paragraph.getStyleIndex());
    int runStyle = NO_STYLE;
    for (SprmIterator sprms = new SprmIterator(direct, 0); sprms.hasNext(); ) {
      SprmOperation sprm = sprms.next();
      if (sprm.getType() == SprmOperation.TYPE_CHP && sprm.getOperation() == SPRM_C_ISTD) {
        runStyle = sprm.getOperand();
      }
    }
    List<StyleDescription> chain =
        Stream.iterate(
                findStyle(runStyle),
                style -> style != null,
                style -> findStyle(style.getBaseStyle()))
            .limit(RunFormat.MAX_STYLE_DEPTH)
            .skip(1)
            .filter(style -> style.getCHPX() != null)
            .toList();
    for (StyleDescription style : chain.reversed()) {
      properties = CharacterSprmUncompressor.uncompressCHP(styles, properties, style.getCHPX(), 0);
    }
    return CharacterSprmUncompressor.uncompressCHP(styles, properties, direct, 0);
  }

  private void visitRun(CharacterRun run, Paragraph paragraph) {
    CharacterProperties properties = resolveProperties(run, paragraph);
    boolean illegible = isIllegible(properties, paragraph);
    boolean omitted =
        run.isMarkedDeleted()
            || properties.isFVanish()
            || properties.isFStrike()
            || properties.isFDStrike();
    int baselineShift =
        switch (properties.getIss()) {
          case 1 -> 1;
          case 2 -> -1;
          default -> 0;
        };
    boolean symbol = run.isSymbol() && run.getSymbolFont() != null;
    String font = symbol ? run.getSymbolFont().getMainFontName() : run.getFontName();
    RunFormat format = new RunFormat(omitted, illegible, baselineShift, Objects.toString(font, ""));
    // A symbol run contains "(" in the position of each symbol.
    String text = symbol ? run.text().replace('(', run.getSymbolCharacter()) : run.text();
    for (String piece : text.splitWithDelimiters("[\\x00-\\x1f]", 0)) {
      switch (piece) {
        case "\u0013" -> {
          fields.beginField();
          instruction.setLength(0);
        }
        case "\u0014" -> fields.beginResult();
        case "\u0015" -> fields.endField();
        case String _ when fields.isInInstruction() ->
            html.appendText(readFieldValue(piece, run), new RunFormat(omitted, illegible, 0, ""));
        case "\u000b", "\f", "\u000e" -> html.appendLineBreak(format);
        case "\t" -> html.appendText(" ", format);
        case "\u001e" -> html.appendText("-", format);
        // Other control characters are soft hyphens, paragraph marks and anchors.
        default -> html.appendText(piece.compareTo(" ") < 0 ? "" : piece, format);
      }
    }
  }

  /** The fill of a table cell or a text box is not resolved, so white text in one is legible. */
  private boolean isIllegible(CharacterProperties properties, Paragraph paragraph) {
    int color = properties.getIco24();
    return IllegibleText.isTiny(properties.getHps() / 2.0)
        || (color >>> 24 == 0
            && IllegibleText.isWhite(color)
            && !properties.isFHighlight()
            && !isShading(properties.getShd())
            && !isShading(paragraph.getShading())
            && !paragraph.isInTable()
            && paragraph.getStartOffset() < document.getMainTextboxRange().getStartOffset());
  }

  /** The automatic color has the high byte 0xff. The pattern 0 is clear, and 0xffff is none. */
  private static boolean isShading(ShadingDescriptor shading) {
    int color = shading.getCvBack().getValue();
    return (color >>> 24 == 0 && !IllegibleText.isWhite(color))
        || (shading.getIpat() != 0 && (shading.getIpat() & 0xffff) != 0xffff);
  }

  /** Returns the displayed value of a field that has no text result, else an empty string. */
  private String readFieldValue(String piece, CharacterRun run) {
    if (piece.equals("\u0001") && instruction.indexOf("FORMDROPDOWN") >= 0) {
      // POI does not expose the selected index, FFDataBits.iRes (MS-DOC 2.9.79).
      int index = (document.getDataStream()[run.getPicOffset() + FORM_BITS_OFFSET] >> 2) & 0x1f;
      String[] entries = run.getDropDownListValues();
      int selected = index < entries.length ? index : run.getDropDownListDefaultItemIndex();
      return selected < entries.length ? entries[selected] : "";
    }
    instruction.append(piece);
    return piece.contains("EMBED Equation") ? Equations.PLACEHOLDER : "";
  }

  private @Nullable StyleDescription findStyle(int index) {
    StyleSheet styles = document.getStyleSheet();
    return index >= 0 && index < styles.numStyles() ? styles.getStyleDescription(index) : null;
  }

  private String selectTag(Paragraph paragraph) {
    StyleDescription style = findStyle(paragraph.getStyleIndex());
    String tag = style == null ? null : HtmlAssembler.findTag(Objects.toString(style.getName()));
    return tag != null ? tag : paragraph.isInList() ? "li" : "p";
  }
}
