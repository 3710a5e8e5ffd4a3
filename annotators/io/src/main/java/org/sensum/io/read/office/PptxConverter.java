package org.sensum.io.read.office;

import static java.util.Comparator.comparing;
import static org.sensum.io.read.office.XmlTree.findChild;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.jsoup.nodes.Element;

/** Converts each PPTX slide to HTML. A hidden slide is empty, so that slide numbers are kept. */
final class PptxConverter {
  private static final Pattern CONTROL_ESCAPE = Pattern.compile("_x(00[01]\\p{XDigit})_");

  private final ZipPackage zip;
  private final Map<String, String> targets;
  private final HtmlAssembler html;

  private PptxConverter(ZipPackage zip, String part, HtmlAssembler html) {
    this.zip = zip;
    this.targets = zip.readTargets(part);
    this.html = html;
  }

  static ConvertedDocument convert(ZipPackage zip, String mainPart) {
    Map<String, String> slideParts = zip.readTargets(mainPart);
    List<Element> slides = new ArrayList<>();
    List<String> emptySlideNumbers = new ArrayList<>();
    for (String id : zip.readXml(mainPart).select("sldId").eachAttr("r:id")) {
      String part = slideParts.getOrDefault(id, id);
      Element slide = zip.readXml(part);
      HtmlAssembler html = new HtmlAssembler();
      boolean hidden = slide.attr("show").matches("0|false");
      if (!hidden) {
        new PptxConverter(zip, part, html).visitChildren(slide, "p");
        zip.findRelatedPart(part, "notesSlide")
            .ifPresent(notesPart ->
                new PptxConverter(zip, notesPart, html.createNote())
                    .visitChildren(zip.readOptionalXml(notesPart), "p"));
      }
      slides.add(html.build());
      if (!hidden && !slides.getLast().hasText() && slide.selectFirst("pic") != null) {
        emptySlideNumbers.add(String.valueOf(slides.size()));
      }
    }
    List<String> notices =
        emptySlideNumbers.isEmpty()
            ? List.of()
            : List.of(
                "slides with only pictures were not read: " + String.join(", ", emptySlideNumbers));
    return ConvertedDocument.ofOoxml(zip, slides, true, notices);
  }

  /** Visits the title first, and then the other shapes in their stored reading order. */
  private void visitChildren(Element parent, String tag) {
    parent.children().stream()
        .sorted(comparing(child -> !getPlaceholderType(child).matches("title|ctrTitle")))
        .forEach(child -> visitElement(child, tag));
  }

  private void visitElement(Element element, String tag) {
    switch (element.tagName()) {
      case "sp", "grpSp", "graphicFrame" -> {
        Element properties = element.selectFirst("cNvPr");
        if (properties == null || !properties.attr("hidden").matches("1|true")) {
          switch (getPlaceholderType(element)) {
            case "dt", "ftr", "hdr", "sldNum" -> {}
            case "ctrTitle" -> visitChildren(element, "h1");
            case "title" -> visitChildren(element, "h2");
            case "body", "obj" -> visitChildren(element, "li");
            default -> visitChildren(element, "p");
          }
        }
      }
      case "AlternateContent" ->
          element.children().stream().limit(1).forEach(choice -> visitChildren(choice, tag));
      case "tbl" -> html.appendBlock("table", () -> visitChildren(element, "p"));
      case "tr" -> html.appendBlock("tr", () -> visitChildren(element, "p"));
      case "tc" -> html.appendBlock("td", () -> visitChildren(element, "p"));
      case "relIds" -> {
        // SmartArt. The removal prevents a cycle of references.
        String dataPart = targets.remove(element.attr("r:dm"));
        if (dataPart != null) {
          visitChildren(zip.readXml(dataPart), "li");
        }
      }
      case "p" -> {
        visitChildren(element, tag);
        boolean bulleted = element.selectFirst("buChar, buAutoNum, buBlip") != null;
        boolean unbulleted = tag.equals("li") && findChild(element, "pPr", "buNone") != null;
        html.endParagraph(bulleted ? "li" : unbulleted ? "p" : tag);
      }
      case "r", "fld" -> appendRun(element);
      case "br" -> html.appendLineBreak(RunFormat.PLAIN);
      case "oMath" -> html.appendText(Equations.convertOmml(element), RunFormat.PLAIN);
      default -> visitChildren(element, tag);
    }
  }

  private void appendRun(Element run) {
    boolean struck = getAttribute(run, "strike", "rPr").matches("sngStrike|dblStrike");
    int baselineShift =
        (int) NumberUtils.toDouble(getAttribute(run, "baseline", "rPr").replace("%", ""));
    Element content = findChild(run, "t");
    String text =
        content == null
            ? ""
            : CONTROL_ESCAPE
                .matcher(content.wholeText())
                .replaceAll(escape -> Character.toString(Integer.parseInt(escape.group(1), 16)));
    // The "sym" font applies only to private-use characters.
    for (String piece : text.splitWithDelimiters("[\uf000-\uf0ff]+", 0)) {
      String fontType = piece.matches("[\uf000-\uf0ff]+") ? "sym" : "latin";
      html.appendText(
          piece,
          new RunFormat(
              struck, false, baselineShift, getAttribute(run, "typeface", "rPr", fontType)));
    }
  }

  /** Returns the placeholder type of {@code shape}, or an empty string if it is no placeholder. */
  private static String getPlaceholderType(Element shape) {
    Element placeholder = findChild(shape, "nvSpPr", "nvPr", "ph");
    return placeholder == null
        ? ""
        : placeholder.hasAttr("type") ? placeholder.attr("type") : "obj";
  }

  private static String getAttribute(Element parent, String key, String... path) {
    Element child = findChild(parent, path);
    return child == null ? "" : child.attr(key);
  }
}
