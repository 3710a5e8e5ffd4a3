package org.sensum.io.read.markup;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.sensum.core.text.Superscripts;

/** Removes the syntax that site generators and note editors add to CommonMark. */
final class MarkdownDialects {
  private static final Pattern CODE_FENCE = Pattern.compile("\\s*+(`{3,}+(?!.*`)|~{3,}+)");
  private static final Pattern INDENTED_CALLOUT =
      Pattern.compile("(\\h*+)(?:(?:!!!|\\?\\?\\?\\+?) \\w.*+|=== \".*+)");
  private static final Pattern DIRECTIVE_LINE =
      Pattern.compile(
          "\\h*+(?::::.*+|\\{\\{[<%][^}]*+}}|\\{%[^}]*+}|\\{:[^}]*+}|\\[\\[?_?(?i:toc)_?]]?"
              + "|import .* from ['\"].*+)\\h*+");
  private static final Pattern CALLOUT_TITLE_LINE =
      Pattern.compile("^((?:\\h*+>){1,9}+\\h*+)\\\\?\\[!\\w++\\\\?][+-]?(.*+)");
  private static final Pattern MARKER_BEFORE_NO_BREAK_SPACE =
      Pattern.compile("^( *+(?:#{1,6}+|[-*+>]|\\d{1,9}+[.)]))\u00a0");
  private static final Pattern TASK_MARKER = Pattern.compile("^\\s*+\\[[ xX]]\\s");
  private static final Pattern HEADING_ATTRIBUTES = Pattern.compile("\\{[#.][^{}]*+}$");
  private static final Pattern WIKI_LINK =
      Pattern.compile("\\[\\[(?:[^\\[\\]|]*+\\|)?([^\\[\\]]++)]]");

  /** Pandoc's CO~2~ and 10^5^. Any other single tilde is literal, as in the range 10~12. */
  private static final Pattern SCRIPT =
      Pattern.compile("(?<=[A-Za-z)])~(\\d{1,2}+|[a-z])~|(?<=[\\w)])\\^([+−-]?\\w{1,4}+[+-]?)\\^");

  private MarkdownDialects() {}

  /** Replaces callout delimiters and shortcode lines with blank lines, outside fenced code. */
  static String removeBlockSyntax(String markdown) {
    StringBuilder output = new StringBuilder();
    String openFence = "";
    String calloutIndent = "";
    for (String sourceLine : markdown.lines().toList()) {
      if (!sourceLine.isBlank() && !sourceLine.startsWith(calloutIndent)) {
        calloutIndent = "";
      }
      String line = sourceLine.isBlank() ? "" : sourceLine.substring(calloutIndent.length());
      Matcher fence = CODE_FENCE.matcher(line);
      Matcher callout = INDENTED_CALLOUT.matcher(line);
      if (!openFence.isEmpty()) {
        openFence = line.strip().startsWith(openFence) ? "" : openFence;
      } else if (fence.lookingAt()) {
        openFence = fence.group(1);
      } else if (callout.matches()) {
        calloutIndent += callout.group(1) + "    ";
        line = "";
      } else if (DIRECTIVE_LINE.matcher(line).matches()) {
        line = "";
      } else {
        line = MARKER_BEFORE_NO_BREAK_SPACE.matcher(line).replaceFirst("$1 ");
        line = CALLOUT_TITLE_LINE.matcher(line).replaceFirst("$1$2\n$1");
      }
      output.append(line).append('\n');
    }
    return output.toString();
  }

  /** Converts the inline syntax that remains in the rendered {@code body}, outside code. */
  static void convertInlineSyntax(Element body) {
    for (TextNode node : body.nodeStream(TextNode.class).toList()) {
      Element parent = node.parentElement();
      if (parent == null || parent.nameIs("code") || parent.nameIs("pre")) {
        continue;
      }
      String text = node.getWholeText();
      if (node.siblingIndex() == 0 && (parent.nameIs("li") || parent.nameIs("p"))) {
        text = TASK_MARKER.matcher(text).replaceFirst("");
      } else if (parent.normalName().matches("h[1-6]")) {
        text = HEADING_ATTRIBUTES.matcher(text).replaceFirst("");
      }
      text = WIKI_LINK.matcher(text).replaceAll("$1");
      node.text(
          SCRIPT
              .matcher(text)
              .replaceAll(match ->
                  match.group(1) != null
                      ? Superscripts.toSubscript(match.group(1))
                      : Superscripts.toSuperscript(match.group(2))));
    }
  }
}
