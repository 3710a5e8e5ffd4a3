package org.sensum.io.read.office;

import static org.sensum.io.read.office.XmlTree.findChild;
import static org.sensum.io.read.office.XmlTree.getText;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.sensum.core.SensumException;

/** Converts OpenDocument text to HTML, with tracked changes accepted. */
final class OdtConverter {
  static final String MANIFEST_PART = "META-INF/manifest.xml";
  static final String CONTENT_PART = "content.xml";

  private final ZipPackage zip;
  private final Map<String, Element> stylesByKey = new HashMap<>();

  /** Inherited text properties, which a nested span overrides one by one. */
  private record TextStyle(
      boolean hidden,
      boolean struck,
      boolean tiny,
      boolean white,
      boolean shaded,
      int baselineShift,
      String font) {
    static final TextStyle PLAIN = new TextStyle(false, false, false, false, false, 0, "");

    TextStyle withShading() {
      return new TextStyle(hidden, struck, tiny, white, true, baselineShift, font);
    }

    TextStyle override(Element properties) {
      String display = properties.attr("display");
      String strike = properties.attr("text-line-through-style");
      String position = properties.attr("text-position");
      String size = properties.attr("font-size");
      String offset = position.replaceFirst("[ %].*", "");
      return new TextStyle(
          display.isEmpty() ? hidden : display.equals("none"),
          strike.isEmpty() ? struck : !strike.equals("none"),
          size.endsWith("pt")
              ? IllegibleText.isTiny(NumberUtils.toDouble(size.replace("pt", "")))
              : tiny,
          !properties.attr("use-window-font-color").equals("true")
              && (properties.hasAttr("color")
                  ? IllegibleText.isWhite(properties.attr("color"))
                  : white),
          shaded,
          switch (offset) {
            case "" -> baselineShift;
            case "super" -> 1;
            case "sub" -> -1;
            default -> (int) NumberUtils.toDouble(offset);
          },
          properties.hasAttr("font-name")
              ? properties.attr("font-name").replaceFirst("(?<! )\\d+$", "")
              : font);
    }

    RunFormat toFormat() {
      return new RunFormat(hidden || struck, tiny || (white && !shaded), baselineShift, font);
    }
  }

  private OdtConverter(ZipPackage zip) {
    this.zip = zip;
  }

  static ConvertedDocument convert(ZipPackage zip) {
    if (zip.readOptionalXml(MANIFEST_PART).selectFirst("encryption-data") != null) {
      throw OfficeParser.createEncryptionError();
    }
    Element content = zip.readXml(CONTENT_PART);
    Element body = findChild(content, "body", "text");
    if (body == null) {
      throw findChild(content, "body", "spreadsheet") != null
          ? OfficeParser.createSpreadsheetError()
          : new SensumException(
              "unsupported format (OpenDocument other than text); save it as PPTX or PDF");
    }
    OdtConverter converter = new OdtConverter(zip);
    Element styles = zip.readOptionalXml("styles.xml");
    Stream.concat(
            styles.select("styles > style").stream(),
            content.select("automatic-styles > style").stream())
        .forEach(s -> converter.stylesByKey.put(s.attr("family") + ":" + s.attr("name"), s));
    HtmlAssembler html = new HtmlAssembler();
    boolean hasPageBackground =
        styles.select("page-layout-properties, drawing-page-properties").stream()
            .anyMatch(OdtConverter::hasShading);
    converter.visitChildren(
        body, html, hasPageBackground ? TextStyle.PLAIN.withShading() : TextStyle.PLAIN);
    Element metadata = zip.readOptionalXml("meta.xml");
    return new ConvertedDocument(
        List.of(html.build()),
        false,
        getText(metadata, "meta", "title"),
        getText(metadata, "meta", "creation-date"),
        List.of());
  }

  /** Visits block content, in which text nodes are only indentation. */
  private void visitChildren(Element parent, HtmlAssembler html, TextStyle style) {
    parent.children().forEach(child -> visitElement(child, html, style));
  }

  /** Visits block content whose style family has the name of {@code container}. */
  private void visitContainer(Element container, HtmlAssembler html, TextStyle style) {
    visitChildren(container, html, applyStyles(container, container.tagName(), style));
  }

  private void visitInlineContent(Element parent, HtmlAssembler html, TextStyle style) {
    for (Node node : parent.childNodes()) {
      if (node instanceof TextNode text) {
        html.appendText(text.getWholeText(), style.toFormat());
      } else if (node instanceof Element child) {
        visitElement(child, html, style);
      }
    }
  }

  private void visitElement(Element element, HtmlAssembler html, TextStyle style) {
    if (element.attr("display").equals("none") || element.attr("is-hidden").equals("true")) {
      return;
    }
    switch (element.tagName()) {
      case "tracked-changes",
          "annotation",
          "note-citation",
          "number",
          "ruby-text",
          "forms",
          "script",
          "desc",
          "binary-data",
          "table-of-content-source" -> {}
      case "p", "h" -> visitParagraph(element, html, style);
      case "span" -> visitInlineContent(element, html, applyStyles(element, "text", style));
      case "s", "tab" -> html.appendText(" ", style.toFormat());
      case "line-break" -> html.appendLineBreak(style.toFormat());
      case "fieldmark" -> {
        List<String> entries = element.select("param[name=Dropdown_ListEntry]").eachAttr("value");
        int index =
            NumberUtils.toInt(element.select("param[name=Dropdown_Selected]").attr("value"));
        html.appendText(
            index >= 0 && index < entries.size() ? entries.get(index) : "", style.toFormat());
      }
      case "table" -> html.appendBlock("table", () -> visitContainer(element, html, style));
      case "table-row" -> html.appendBlock("tr", () -> visitContainer(element, html, style));
      case "table-cell" -> html.appendBlock("td", () -> visitContainer(element, html, style));
      case "section" -> visitContainer(element, html, style);
      case "covered-table-cell" -> html.appendBlock("td", () -> {});
      case "table-of-content" -> html.appendBlock("nav", () -> visitChildren(element, html, style));
      case "list", "list-item", "table-header-rows", "index-body" ->
          visitChildren(element, html, style);
      case "note", "frame", "g", "custom-shape", "rect", "ellipse", "caption", "line" -> {
        if (!style.toFormat().omitted()) {
          visitAnchoredContent(element, html);
        }
      }
      default -> visitInlineContent(element, html, style);
    }
  }

  private void visitAnchoredContent(Element element, HtmlAssembler html) {
    Element object = findChild(element, "object");
    if (object != null) {
      Element root =
          zip.readOptionalXml(ZipPackage.resolve("", object.attr("href") + "/" + CONTENT_PART));
      Element math = root.nameIs("math") ? root : findChild(object, "math");
      if (math != null) {
        html.appendMathMl(math);
      }
      return;
    }
    HtmlAssembler target = element.nameIs("note") ? html.createNote() : html.createTextBox();
    // The fill of a shape is not resolved. Its title is its alternative text.
    element.children().stream()
        .filter(child -> !child.nameIs("title"))
        .forEach(child -> visitElement(child, target, TextStyle.PLAIN.withShading()));
  }

  private void visitParagraph(Element paragraph, HtmlAssembler html, TextStyle inherited) {
    if (paragraph.selectFirst("> hidden-paragraph[is-hidden=true]") != null) {
      return;
    }
    visitInlineContent(paragraph, html, applyStyles(paragraph, "paragraph", inherited));
    boolean listItem = paragraph.parent() != null && paragraph.parent().nameIs("list-item");
    html.endParagraph(
        listStyles(paragraph, "paragraph").stream()
            .map(style -> HtmlAssembler.findTag(style.attr("name").replace("_20_", " ")))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(paragraph.nameIs("h") ? "h2" : listItem ? "li" : "p"));
  }

  private TextStyle applyStyles(Element element, String family, TextStyle inherited) {
    TextStyle result = inherited;
    for (Element style : listStyles(element, family).reversed()) {
      Element properties = findChild(style, "text-properties");
      result = properties == null ? result : result.override(properties);
      result =
          style.children().stream().anyMatch(OdtConverter::hasShading)
              ? result.withShading()
              : result;
    }
    return result;
  }

  private static boolean hasShading(Element properties) {
    return IllegibleText.isShading(properties.attr("background-color"))
        || properties.attr("fill").matches("gradient|bitmap")
        || (properties.attr("fill").equals("solid")
            && IllegibleText.isShading(properties.attr("fill-color")));
  }

  /** Returns the style of {@code element}, followed by its ancestors. */
  private List<Element> listStyles(Element element, String family) {
    return Stream.iterate(
            stylesByKey.get(family + ":" + element.attr("style-name")),
            style -> style != null,
            style -> stylesByKey.get(family + ":" + style.attr("parent-style-name")))
        .limit(RunFormat.MAX_STYLE_DEPTH)
        .toList();
  }
}
