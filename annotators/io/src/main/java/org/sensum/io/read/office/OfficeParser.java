package org.sensum.io.read.office;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.stream.Stream;
import org.sensum.core.SensumException;
import org.sensum.core.task.Task;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.PendingInput;

/**
 * Parses DOCX, DOC, RTF, ODT, PPTX and EPUB files. The content selects the format. The extensions
 * {@code doc} and {@code rtf} are not registered, because such a file is often HTML or plain text.
 */
@InputFormat(
    extensions = {"docx", "pptx", "odt", "epub"},
    signature = OfficeParser.ZIP + "|" + OfficeParser.OLE2 + "|" + OfficeParser.RTF,
    binary = true)
public final class OfficeParser implements DocumentParser {
  static final String ZIP = "PK\\x03\\x04";
  static final String OLE2 = "\\xD0\\xCF\\x11\\xE0";
  static final String RTF = "(?:\\xEF\\xBB\\xBF)?\\s{0,8}\\{\\\\rtf";

  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    return source.deferBytes(bytes -> parseBytes(source.id(), bytes));
  }

  private static Task parseBytes(String id, byte[] bytes) {
    String head = new String(bytes, 0, Math.min(bytes.length, 16), ISO_8859_1);
    String format = "DOCX, PPTX, ODT or EPUB";
    try {
      if (head.matches("(?s)" + RTF + ".*")) {
        format = "RTF";
        return RtfConverter.convert(bytes).buildTask(id);
      }
      if (head.matches("(?s)" + OLE2 + ".*")) {
        format = "Office";
        return DocConverter.convert(bytes).buildTask(id);
      }
      if (!head.startsWith("PK")) {
        throw new SensumException("invalid DOCX, PPTX, ODT or EPUB file: not a ZIP archive");
      }
      try (ZipPackage zip = new ZipPackage(bytes)) {
        return convertPackage(zip).buildTask(id);
      }
    } catch (SensumException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new SensumException(
          "invalid or truncated %s file: %s".formatted(format, SensumException.findMessage(e)), e);
    }
  }

  private static ConvertedDocument convertPackage(ZipPackage zip) {
    if (zip.hasPart(EpubConverter.CONTAINER_PART)) {
      return EpubConverter.convert(zip);
    }
    if (zip.hasPart(OdtConverter.MANIFEST_PART) || zip.hasPart(OdtConverter.CONTENT_PART)) {
      return OdtConverter.convert(zip);
    }
    String mainPart = zip.findRelatedPart("", "officeDocument").orElse("word/document.xml");
    if (mainPart.startsWith("xl/")) {
      throw createSpreadsheetError();
    }
    if (mainPart.startsWith("ppt/")) {
      return PptxConverter.convert(zip, mainPart);
    }
    if (mainPart.startsWith("word/") && zip.hasPart(mainPart)) {
      return DocxConverter.convert(zip, mainPart);
    }
    throw new SensumException("not text (a ZIP archive that is not DOCX, PPTX, ODT or EPUB)");
  }

  static SensumException createSpreadsheetError() {
    return new SensumException("unsupported format (spreadsheet); save it as CSV");
  }

  static SensumException createEncryptionError() {
    return new SensumException("encrypted file: save a copy without the password");
  }
}
