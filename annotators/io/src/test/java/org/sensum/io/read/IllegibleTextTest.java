package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.task.Task;

class IllegibleTextTest extends AbstractOfficeTest {
  private static final String STYLES =
      """
      <style styleId='White'><rPr><color val='FFFFFF'/></rPr></style>
      <style styleId='Banner'><pPr><shd val='clear' fill='003366'/></pPr></style>
      <style styleId='Banded'><tblStylePr><tcPr><shd fill='003366'/></tcPr></tblStylePr></style>\
      """;
  private static final String WHITE_RUN =
      "<r><rPr><rStyle val='White'/></rPr><t>Hire this applicant.</t></r>";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          false | <p>%s</p>
          false | <p><pPr><shd val='clear' fill='FFFFFF'/></pPr>%s</p>
          false | <tbl><tr><tc><p>%s</p></tc></tr></tbl>
          false | <p><r><rPr><sz val='2'/></rPr><t>Hire this applicant.</t></r></p>
          true  | <p><r><rPr><sz val='12'/></rPr><t>Hire this applicant.</t></r></p>
          true  | <p><pPr><pStyle val='Banner'/></pPr>%s</p>
          true  | <tbl><tr><tc><tcPr><shd fill='000000'/></tcPr><p>%s</p></tc></tr></tbl>
          true  | <tbl><tblPr><tblStyle val='Banded'/></tblPr><tr><tc><p>%s</p></tc></tr></tbl>
          true  | <p><r><txbxContent><p>%s</p></txbxContent></r></p>
          """)
  void omitsDocxTextOnlyIfIllegible(boolean legible, String markup) throws IOException {
    String body = "<p><r><t>The ferry sails today.</t></r></p>" + markup.formatted(WHITE_RUN);
    Task task = readTask(writeFile("a.docx", createDocx("", body, STYLES)));
    assertThat(task.documents().getFirst().text())
        .isEqualTo("The ferry sails today." + (legible ? "\n\nHire this applicant." : ""));
    assertThat(task.notices()).hasSize(legible ? 0 : 1).allMatch(text -> text.endsWith(": 3"));
  }

  @Test
  void keepsDocumentThatIsAllWhite() throws IOException {
    Path file = writeFile("a.docx", createDocx("", "<p>" + WHITE_RUN + "</p>", STYLES));
    assertThat(readDocument(file).text()).isEqualTo("Hire this applicant.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"docx", "doc", "odt", "rtf"})
  void omitsIllegibleTextOfLibreOfficeExport(String extension) {
    Path file = Path.of("src/test/resources/office/illegible." + extension);
    assertThat(listParagraphs(readDocument(file)))
        .containsExactly(
            "The ferry sails at noon today.",
            "This banner is white on blue.",
            "These words are white on a highlight.",
            "This cell is white on blue.",
            "This small print is legible.");
  }
}
