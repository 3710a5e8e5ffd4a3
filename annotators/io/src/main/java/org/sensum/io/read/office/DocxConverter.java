package org.sensum.io.read.office;

import static org.sensum.io.read.office.XmlTree.findChild;
import static org.sensum.io.read.office.XmlTree.getValue;
import static org.sensum.io.read.office.XmlTree.isOn;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.math.NumberUtils;
import org.jsoup.nodes.Element;

/**
 * Converts DOCX to HTML, with tracked changes accepted. Unknown elements are traversed, so that
 * wrappers such as content controls, smart tags and custom XML keep their text.
 */
final class DocxConverter {
  private final DocxStyles styles;
  private final Map<String, Element> notesByKey = new HashMap<>();
  private final Set<String> notices = new LinkedHashSet<>();
  private final FieldStack fields = new FieldStack();

  /** The destination and the inherited formatting of an element. */
  private record Context(HtmlAssembler html, List<Element> paragraphStyles, RunFormat format) {
    static Context of(HtmlAssembler html) {
      return new Context(html, List.of(), RunFormat.PLAIN);
    }
  }

  private DocxConverter(ZipPackage zip, String mainPart, Element document) {
    styles = new DocxStyles(readRelatedPart(zip, mainPart, "styles"), document);
    for (String type : List.of("footnotes", "endnotes")) {
      for (Element note : readRelatedPart(zip, mainPart, type).children()) {
        notesByKey.put(note.tagName() + "Reference" + note.attr("id"), note);
      }
    }
  }

  static ConvertedDocument convert(ZipPackage zip, String mainPart) {
    Element document = zip.readXml(mainPart);
    DocxConverter converter = new DocxConverter(zip, mainPart, document);
    HtmlAssembler html = new HtmlAssembler();
    converter.visitChildren(document, Context.of(html));
    converter.fields.checkClosed();
    return ConvertedDocument.ofOoxml(
        zip, List.of(html.build()), false, List.copyOf(converter.notices));
  }

  private static Element readRelatedPart(ZipPackage zip, String mainPart, String type) {
    return zip.readOptionalXml(zip.findRelatedPart(mainPart, type).orElse("word/" + type + ".xml"));
  }

  private void visitChildren(Element parent, Context context) {
    parent.children().forEach(child -> visitElement(child, context));
  }

  private void visitElement(Element element, Context context) {
    HtmlAssembler html = context.html();
    switch (element.tagName()) {
      case "del", "moveFrom" ->
          // The output is discarded, but the field marks still count.
          visitChildren(element, Context.of(new HtmlAssembler()));
      case "pPr", "rPr", "sdtPr", "rt" -> {}
      case "AlternateContent" ->
          element.children().stream().limit(1).forEach(choice -> visitChildren(choice, context));
      case "p" -> visitParagraph(element, html);
      case "r" -> {
        RunFormat format = styles.resolveFormat(element, context.paragraphStyles());
        visitChildren(element, new Context(html, context.paragraphStyles(), format));
      }
      case "tbl" -> html.appendBlock("table", () -> visitChildren(element, context));
      case "tr", "tc" -> {
        if (findChild(element, "trPr", "del") == null
            && findChild(element, "tcPr", "cellDel") == null) {
          html.appendBlock(
              element.nameIs("tr") ? "tr" : "td", () -> visitChildren(element, context));
        }
      }
      case "fldChar" -> visitFieldMark(element, context);
      case "altChunk" -> notices.add("an embedded document (altChunk) was not read");
      default -> {
        if (!context.format().omitted() && !fields.isInInstruction()) {
          visitVisibleElement(element, context);
        } else if (element.selectFirst("txbxContent") == null) {
          visitChildren(element, context);
        }
      }
    }
  }

  private void visitVisibleElement(Element element, Context context) {
    HtmlAssembler html = context.html();
    RunFormat format = context.format();
    switch (element.tagName()) {
      case "t" -> html.appendText(element.wholeText(), format);
      case "tab", "ptab" -> html.appendText(" ", format);
      case "br", "cr" -> html.appendLineBreak(format);
      case "noBreakHyphen" -> html.appendText("-", format);
      case "sym" ->
          html.appendText(
              Character.toString(Integer.parseInt(element.attr("char"), 16)),
              new RunFormat(
                  false, format.illegible(), format.baselineShift(), element.attr("font")));
      case "oMath", "oMathPara" -> html.appendText(Equations.convertOmml(element), format);
      case "OLEObject" ->
          html.appendText(
              element.attr("ProgID").startsWith("Equation") ? Equations.PLACEHOLDER : "",
              RunFormat.PLAIN);
      case "txbxContent" -> visitChildren(element, Context.of(html.createTextBox()));
      case "footnoteReference", "endnoteReference" -> {
        Element note = notesByKey.remove(element.tagName() + element.attr("id"));
        if (note != null) {
          visitChildren(note, Context.of(html.createNote()));
        }
      }
      default -> visitChildren(element, context);
    }
  }

  private void visitParagraph(Element paragraph, HtmlAssembler html) {
    List<Element> paragraphStyles = styles.listParagraphStyles(paragraph);
    visitChildren(paragraph, new Context(html, paragraphStyles, RunFormat.PLAIN));
    Element properties = findChild(paragraph, "pPr");
    if (properties != null) {
      Element frame = findChild(properties, "framePr");
      // A drop cap, or a paragraph whose mark is deleted or hidden, continues in the next one.
      if ((frame != null && frame.attr("dropCap").matches("drop|margin"))
          || findChild(properties, "rPr", "del") != null
          || findChild(properties, "rPr", "moveFrom") != null) {
        return;
      }
      if (styles.resolveToggle("vanish", properties, paragraphStyles)
          && findChild(properties, "rPr", "specVanish") == null) {
        html.appendText(" ", RunFormat.PLAIN);
        return;
      }
    }
    if (!fields.isInInstruction()) {
      html.endParagraph(styles.selectTag(paragraph));
    }
  }

  private void visitFieldMark(Element mark, Context context) {
    switch (mark.attr("fldCharType")) {
      case "begin" -> {
        if (!fields.isInInstruction()) {
          context.html().appendText(readFormValue(mark), context.format());
        }
        fields.beginField();
      }
      case "separate" -> fields.beginResult();
      default -> fields.endField();
    }
  }

  /** A legacy check box or drop-down list stores its value in the field's begin mark. */
  private static String readFormValue(Element mark) {
    Element checkBox = findChild(mark, "ffData", "checkBox");
    if (checkBox != null) {
      Element checked = findChild(checkBox, "checked");
      return isOn(checked == null ? findChild(checkBox, "default") : checked) ? "☒" : "☐";
    }
    List<String> entries = mark.select("listEntry").eachAttr("val");
    int defaultIndex = NumberUtils.toInt(getValue(mark, "ffData", "ddList", "default"));
    int index = NumberUtils.toInt(getValue(mark, "ffData", "ddList", "result"), defaultIndex);
    return index >= 0 && index < entries.size() ? entries.get(index) : "";
  }
}
