package org.sensum.io.read.office;

import static org.sensum.io.read.office.XmlTree.findChild;
import static org.sensum.io.read.office.XmlTree.getValue;
import static org.sensum.io.read.office.XmlTree.isOn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Resolves DOCX formatting through the style hierarchy (ECMA-376 part 1, 17.7). */
final class DocxStyles {

  private final Map<String, Element> stylesById = new HashMap<>();
  private final Map<String, List<Element>> chainsById = new HashMap<>();
  private final IdentityHashMap<Element, Boolean> shadedByElement = new IdentityHashMap<>();
  private final boolean hasPageBackground;
  private String defaultStyleId = "";

  DocxStyles(Element styles, Element document) {
    Element background = findChild(document, "background");
    hasPageBackground = background != null && IllegibleText.isShading(background.attr("color"));
    for (Element style : styles.getElementsByTag("style")) {
      stylesById.put(style.attr("styleId"), style);
      if (style.attr("type").equals("paragraph") && style.attr("default").matches("1|true|on")) {
        defaultStyleId = style.attr("styleId");
      }
    }
  }

  /** Returns the style of {@code paragraph}, followed by the styles that it is based on. */
  List<Element> listParagraphStyles(Element paragraph) {
    String id = getValue(paragraph, "pPr", "pStyle");
    return listStyles(id.isEmpty() ? defaultStyleId : id);
  }

  /** Returns the HTML tag for {@code paragraph}. */
  String selectTag(Element paragraph) {
    List<Element> styles = listParagraphStyles(paragraph);
    String tag =
        styles.isEmpty() ? null : HtmlAssembler.findTag(getValue(styles.getFirst(), "name"));
    if (tag != null) {
      return tag;
    }
    List<Element> sources = Stream.concat(Stream.of(paragraph), styles.stream()).toList();
    Element outlineLevel = findProperty(sources, "pPr", "outlineLvl");
    if (outlineLevel != null && !outlineLevel.attr("val").equals("9")) {
      return "h2";
    }
    return isOn(findProperty(sources, "pPr", "numPr", "numId")) ? "li" : "p";
  }

  /** Returns the format of {@code run}, which may also be the {@code pPr} of a paragraph mark. */
  RunFormat resolveFormat(Element run, List<Element> paragraphStyles) {
    List<Element> runStyles = listStyles(getValue(run, "rPr", "rStyle"));
    List<Element> sources = new ArrayList<>(List.of(run));
    sources.addAll(runStyles);
    sources.addAll(paragraphStyles);
    Element alignment = findProperty(sources, "rPr", "vertAlign");
    int baselineShift =
        switch (alignment == null ? "" : alignment.attr("val")) {
          case "superscript" -> 1;
          case "subscript" -> -1;
          default -> 0;
        };
    boolean omitted =
        resolveToggle("vanish", run, paragraphStyles)
            || resolveToggle("strike", run, paragraphStyles)
            || isOn(findProperty(sources, "rPr", "dstrike"));
    Element fonts = findProperty(sources, "rPr", "rFonts");
    return new RunFormat(
        omitted,
        isIllegible(run, sources),
        baselineShift,
        fonts == null ? "" : fonts.attr("ascii"));
  }

  private boolean isIllegible(Element run, List<Element> sources) {
    Element halfPoints = findProperty(sources, "rPr", "sz");
    if (halfPoints != null
        && IllegibleText.isTiny(NumberUtils.toDouble(halfPoints.attr("val")) / 2)) {
      return true;
    }
    Element color = findProperty(sources, "rPr", "color");
    Element highlight = findProperty(sources, "rPr", "highlight");
    return color != null
        && IllegibleText.isWhite(color.attr("val"))
        && !hasPageBackground
        && (highlight == null || highlight.attr("val").matches("none|white"))
        && !isShading(findProperty(sources, "rPr", "shd"))
        && run.parents().stream()
            .noneMatch(parent -> shadedByElement.computeIfAbsent(parent, this::mayBeShaded));
  }

  /** The fill of a text box, and the cells to which a table style applies, are not resolved. */
  private boolean mayBeShaded(Element container) {
    return switch (container.tagName()) {
      case "txbxContent" -> true;
      case "p" ->
          isShading(findChild(container, "pPr", "shd"))
              || isShading(findProperty(listParagraphStyles(container), "pPr", "shd"))
              || container.selectFirst("anchor, pict") != null;
      case "tc" -> isShading(findChild(container, "tcPr", "shd"));
      case "tr" -> isShading(findChild(container, "tblPrEx", "shd"));
      case "tbl" ->
          isShading(findChild(container, "tblPr", "shd"))
              || listStyles(getValue(container, "tblPr", "tblStyle")).stream()
                  .flatMap(style -> style.getElementsByTag("shd").stream())
                  .anyMatch(DocxStyles::isShading);
      default -> false;
    };
  }

  private static boolean isShading(@Nullable Element shading) {
    return shading != null
        && (IllegibleText.isShading(shading.attr("fill"))
            || !shading.attr("val").matches("clear|nil|"));
  }

  /** Direct formatting is absolute. Otherwise the run style toggles the paragraph style. */
  boolean resolveToggle(String name, Element run, List<Element> paragraphStyles) {
    Element direct = findChild(run, "rPr", name);
    return direct != null
        ? isOn(direct)
        : isOn(findProperty(listStyles(getValue(run, "rPr", "rStyle")), "rPr", name))
            != isOn(findProperty(paragraphStyles, "rPr", name));
  }

  private List<Element> listStyles(String id) {
    return chainsById.computeIfAbsent(
        id,
        _ ->
            Stream.iterate(
                    stylesById.get(id),
                    style -> style != null,
                    style -> stylesById.get(getValue(style, "basedOn")))
                .limit(RunFormat.MAX_STYLE_DEPTH)
                .toList());
  }

  private static @Nullable Element findProperty(List<Element> sources, String... path) {
    for (Element source : sources) {
      Element property = findChild(source, path);
      if (property != null) {
        return property;
      }
    }
    return null;
  }
}
