package org.sensum.io.read.pdf;

import java.io.IOException;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.sensum.core.SensumException;
import org.sensum.core.task.Task;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.PendingInput;

/** Extracts the body text of a PDF file. */
@InputFormat(extensions = "pdf", signature = "%PDF-", binary = true)
public final class PdfParser implements DocumentParser {
  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    return source.deferBytes(bytes -> parseTask(source.id(), bytes));
  }

  private static Task parseTask(String id, byte[] bytes) {
    try (PDDocument pdf = Loader.loadPDF(bytes)) {
      if (pdf.getNumberOfPages() == 0) {
        throw new SensumException("invalid PDF file: no pages");
      }
      return new PdfReader(pdf).readTask(id);
    } catch (InvalidPasswordException e) {
      throw new SensumException("encrypted PDF file: a password is required", e);
    } catch (SensumException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new SensumException("invalid or truncated PDF file", e);
    }
  }
}
