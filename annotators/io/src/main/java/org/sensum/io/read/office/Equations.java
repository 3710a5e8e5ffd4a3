package org.sensum.io.read.office;

import static java.util.stream.Collectors.joining;
import static org.sensum.core.text.Superscripts.toSubscript;
import static org.sensum.core.text.Superscripts.toSuperscript;

import org.jsoup.nodes.Element;

/** Converts equations to linear text, such as {@code (a+b)/2} and {@code x²}. */
final class Equations {
  /** Replaces an equation that is stored only as an embedded object, which is not decoded. */
  static final String PLACEHOLDER = "[equation]";

  private Equations() {}

  /** Converts an element of Office Math Markup Language. */
  static String convertOmml(Element element) {
    return switch (element.tagName()) {
      case "t" -> element.wholeText();
      case "del", "moveFrom" -> "";
      case "r" ->
          XmlTree.isOn(element.selectFirst("vanish, strike, dstrike")) ? "" : join(element, "", "");
      case "f" ->
          getProperty(element, "type", "").equals("noBar")
              ? join(element, "num", "") + ", " + join(element, "den", "")
              : group(join(element, "num", "")) + "/" + group(join(element, "den", ""));
      case "sSup", "sSub", "sSubSup" -> join(element, "e", "") + convertScripts(element);
      case "sPre" -> convertScripts(element) + join(element, "e", "");
      case "nary" ->
          getProperty(element, "chr", "∫") + convertScripts(element) + " " + join(element, "e", "");
      case "rad" -> toSuperscript(join(element, "deg", "")) + "√" + group(join(element, "e", ""));
      case "d" ->
          getProperty(element, "begChr", "(")
              + join(element, "e", getProperty(element, "sepChr", "|"))
              + getProperty(element, "endChr", ")");
      case "func" -> join(element, "fName", "") + " " + join(element, "e", "");
      case "limLow" -> join(element, "e", "") + toSubscript(join(element, "lim", ""));
      case "limUpp" -> join(element, "e", "") + toSuperscript(join(element, "lim", ""));
      case "acc" -> join(element, "e", "") + getProperty(element, "chr", "\u0302");
      case "bar" -> group(join(element, "e", "")) + "\u0305";
      case "m" -> join(element, "mr", "; ");
      case "mr" -> join(element, "e", ", ");
      case "eqArr" -> join(element, "e", "; ");
      case "oMathPara" -> " " + join(element, "", " ") + " ";
      default -> join(element, "", "");
    };
  }

  private static String convertScripts(Element element) {
    return toSubscript(join(element, "sub", "")) + toSuperscript(join(element, "sup", ""));
  }

  /** Converts and joins the children named {@code name}, or all if {@code name} is empty. */
  private static String join(Element parent, String name, String delimiter) {
    return parent.children().stream()
        .filter(child -> name.isEmpty() || child.tagName().equals(name))
        .map(Equations::convertOmml)
        .collect(joining(delimiter));
  }

  private static String getProperty(Element element, String name, String defaultValue) {
    Element property = XmlTree.findChild(element, element.tagName() + "Pr", name);
    return property == null ? defaultValue : property.attr("val");
  }

  private static String group(String operand) {
    return operand.matches("[\\d.]++|\\p{L}|\\([^()]*+\\)") ? operand : "(" + operand + ")";
  }
}
