package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.task.Document;

/** In the markup of these tests, {@code [text]} is a run and {@code {type}} is a field mark. */
class DocxTest extends AbstractOfficeTest {
  private static final String STYLES =
      """
      <style styleId='Hidden'><rPr><vanish/></rPr></style>
      <style styleId='Derived'><basedOn val='Hidden'/></style>
      <style styleId='Cycle'><basedOn val='Cycle'/></style>
      <style styleId='Raised'><rPr><vertAlign val='superscript'/></rPr></style>
      <style styleId='Bullet'><pPr><numPr><numId val='3'/></numPr></pPr></style>
      <style styleId='U2'><name val='heading 2'/></style>
      <style styleId='C'><name val='caption'/></style>\
      """;

  private Document readBody(String body) throws IOException {
    String xml =
        body.replaceAll("\\[(.*?)]", "<r><t>$1</t></r>")
            .replaceAll("\\{(\\w+)}", "<r><fldChar fldCharType='$1'/></r>");
    return readDocument(writeFile("a.docx", createDocx("", xml, STYLES)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          six | <ins>[six]</ins><del><r><delText>nine</delText></r><r><tab/></r></del>
          six | <moveFrom>[nine]</moveFrom><moveTo>[six]</moveTo>
          six | <customXml><smartTag>[s]</smartTag></customXml><hyperlink>[ix]</hyperlink>
          six | <sdt><sdtPr><alias val='depth'/></sdtPr><sdtContent>[six]</sdtContent></sdt>
          six | <fldSimple instr='REF depth'>[six]</fldSimple>
          six | {begin}<r><instrText>IF </instrText></r>{begin}{separate}[9]{end}{separate}[six]{end}
          six | <r><fldChar fldCharType='begin'><ffData><ddList><result val='1'/><listEntry val='two'/><listEntry val='six'/></ddList></ffData></fldChar></r>{end}
          six | [six]<r><rPr><rStyle val='Derived'/></rPr><t>ty</t></r>
          six | <r><rPr><rStyle val='Hidden'/><vanish val='0'/></rPr><t>six</t></r>
          six | <r><rPr><rStyle val='Cycle'/><rPrChange><rPr><vanish/></rPr></rPrChange></rPr><t>six</t></r>
          six | <r><rPr><strike/></rPr><t>two</t></r><r><rPr><dstrike/></rPr><t>ten</t></r>[six]
          six | <r><ruby><rt>[roku]</rt><rubyBase>[six]</rubyBase></ruby></r>
          six | [si]<pPr><rPr><del/></rPr></pPr></p><p>[x]
          sixty-two | <r><t>six</t><softHyphen/><t>ty</t><noBreakHyphen/><t>two</t></r>
          10⁻³ | [10]<r><rPr><rStyle val='Raised'/></rPr><t>-</t></r><r><rPr><vertAlign val='superscript'/></rPr><t>3</t></r>
          ≥5 α | <r><sym font='Symbol' char='F0B3'/></r>[5 ]<r><rPr><rFonts ascii='Symbol'/></rPr><t>a</t></r>
          -2 | <oMath>[-2]</oMath>
          (a+b)/2 | <oMath><f><num>[a+b]</num><den>[2]</den></f></oMath>
          √((x+1)²) | <oMath><rad><deg/><e><sSup><e><d><e>[x+1]</e></d></e><sup>[2]</sup></sSup></e></rad></oMath>
          [equation] | <r><object><OLEObject ProgID='Equation.3'/></object></r>
          """)
  void extractsVisibleText(String expected, String markup) throws IOException {
    assertThat(readBody("<p>[The depth is ]" + markup + "[ metres today.]</p>").text())
        .isEqualTo("The depth is " + expected + " metres today.");
  }

  @Test
  void emitsTextBoxOnceAfterItsParagraph() throws IOException {
    String box = "<txbxContent><p>[The gate is shut.]</p></txbxContent>";
    String body =
        "<p>[The ferry ]<r><AlternateContent><Choice>%s</Choice><Fallback>%s</Fallback>"
            + "</AlternateContent></r>[sails today.]</p>";
    assertThat(listParagraphs(readBody(body.formatted(box, box))))
        .containsExactly("The ferry sails today.", "The gate is shut.");
  }

  @Test
  void classifiesParagraphsAndJoinsDropCap() throws IOException {
    String body =
        """
        <p><pPr><pStyle val='U2'/></pPr>[Fares]</p>
        <p><pPr><framePr dropCap='drop'/></pPr>[T]</p><p>[he ferry sails today.]</p>
        <p><pPr><pStyle val='Hidden'/></pPr>[Replace this guidance.]</p>
        <p><pPr><pStyle val='C'/></pPr>[It is blue.]</p>
        <p><pPr><pStyle val='Bullet'/></pPr>[Dogs travel free on every crossing.]</p>
        <tbl><tr><tc><p>[Adult]</p></tc><tc><p>[4]</p></tc></tr>
        <tr><trPr><del/></trPr><tc><p>[Child]</p></tc><tc><p>[2]</p></tc></tr></tbl>
        <p><pPr><pStyle val='U2'/></pPr>[The operator shall refund the fare if the ferry does not sail.]</p>\
        """;
    assertThat(listBlocks(readBody(body)))
        .containsExactly(
            "HEADING Fares",
            "PARAGRAPH The ferry sails today.",
            "CAPTION It is blue.",
            "LIST_ITEM Dogs travel free on every crossing.",
            "TABLE Adult | 4",
            "PARAGRAPH The operator shall refund the fare if the ferry does not sail.");
  }

  @Test
  void movesSpeakersAndTimesOfTranscriptOutOfText() throws IOException {
    String turn = "<p><r><br/></r>[%s   ][%s]<r><br/></r>[%s]</p>";
    String body =
        turn.formatted("Pax Ferrow", "0:03", "The terminal is late.")
            + turn.formatted("Ila Venn", "0:15", "We cannot take cards.")
            + turn.formatted("Pax Ferrow", "0:21", "Cash will do until May.");
    assertThat(listParagraphs(readBody(body)))
        .containsExactly(
            "The terminal is late.", "We cannot take cards.", "Cash will do until May.");
  }

  @Test
  void textIsIndependentOfRunBoundariesAndWrappers() throws IOException {
    String sentence = "The tenant will not pay 4,200 pounds for the north roof.";
    String[] templates = {
      "[%s]", "<ins>[%s]</ins>", "<moveFrom>[x]</moveFrom>[%s]", "{begin}[x]{separate}[%s]{end}"
    };
    Random random = new Random(1);
    for (int iteration = 0; iteration < 20; iteration++) {
      StringBuilder runs = new StringBuilder();
      for (int begin = 0, end; begin < sentence.length(); begin = end) {
        end = Math.min(sentence.length(), begin + 1 + random.nextInt(8));
        runs.append(templates[random.nextInt(4)].formatted(sentence.substring(begin, end)));
      }
      assertThat(readBody("<p>" + runs + "</p>").text()).isEqualTo(sentence);
    }
  }
}
