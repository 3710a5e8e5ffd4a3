package org.sensum.io.read.markup;

import static org.sensum.core.text.Superscripts.toSubscript;
import static org.sensum.core.text.Superscripts.toSuperscript;

import org.jsoup.nodes.Element;

/** Converts MathML to linear notation, so that operands are not concatenated. */
final class MathMl {
  private MathMl() {}

  /** Replaces the content of a MathML layout element, whose children are already converted. */
  static void linearize(Element element) {
    String text =
        switch (element.normalName()) {
          case "msup", "mover" -> getOperand(element, 0) + toSuperscript(getOperand(element, 1));
          case "msub", "munder" -> getOperand(element, 0) + toSubscript(getOperand(element, 1));
          case "msubsup", "munderover" ->
              getOperand(element, 0)
                  + toSubscript(getOperand(element, 1))
                  + toSuperscript(getOperand(element, 2));
          case "mfrac" ->
              parenthesize(getOperand(element, 0)) + "/" + parenthesize(getOperand(element, 1));
          case "msqrt" -> "√" + parenthesize(element.text());
          case "mroot" ->
              toSuperscript(getOperand(element, 1)) + "√" + parenthesize(getOperand(element, 0));
          case "mtr" -> String.join(", ", element.children().eachText());
          case "mtable" -> String.join("; ", element.children().eachText());
          default -> null;
        };
    if (text != null) {
      element.text(text);
    }
  }

  private static String getOperand(Element element, int index) {
    return index < element.childrenSize() ? element.child(index).text().replace(" ", "") : "";
  }

  private static String parenthesize(String operand) {
    return operand.matches("\\d++|.") ? operand : "(" + operand + ")";
  }
}
