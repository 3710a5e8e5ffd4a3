package org.sensum.io.read.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.sensum.core.text.Superscripts;

/**
 * Reduces HTML to the text that a reader sees: removes hidden text, deletions, tooltips and
 * citation marks, and converts superscripts, subscripts and MathML to plain text.
 */
final class HtmlVisibilityFilter implements NodeFilter {
  /** A hidden element with more of the page's text is a wrapper that a script reveals. */
  private static final double MAX_HIDDEN_FRACTION = 0.7;

  private static final int MAX_WRAPPER_COUNT = 10;
  private static final int CONTEXT_LENGTH = 20;
  private static final Set<String> REMOVED_TAGS =
      Set.of(
          ("annotation annotation-xml audio canvas datalist del head iframe mphantom noembed noframes rp"
                  + " rt s script select strike style svg template textarea title video")
              .split(" "));
  private static final Pattern HIDDEN_STYLE =
      Pattern.compile(
          "(?i)(?<![\\w-])(?:display\\s*+:\\s*+none|visibility\\s*+:\\s*+hidden|line-through"
              + "|left\\s*+:\\s*+-\\d{4})");
  private static final Pattern HIDDEN_CLASS =
      Pattern.compile(
          "(?<!\\S)(?:hidden|hide|d-none|is-hidden|sr-only|visually-?hidden|screen-reader-text"
              + "|element-invisible|line-through|katex-html|headerlink|mw-editsection|sidenote"
              + "|marginnote)(?!\\S)");
  private static final Pattern RESPONSIVE_CLASS =
      Pattern.compile("(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid|table)");
  private static final Pattern TOOLTIP_NAME =
      Pattern.compile("tooltip|popover|popup|hover-?card|rollover");
  private static final Pattern TOOLTIP_BODY_NAME =
      Pattern.compile("(?:tooltip|popover|popup)[_-]*+(?:content|body|box)|tooltiptext");
  private static final Pattern VERTICAL_ALIGN =
      Pattern.compile("vertical-align\\s*+:\\s*+(sup|sub)");
  private static final Pattern SMALL_PRINT = Pattern.compile("\\p{L}{3} \\p{L}{2}");
  private static final Pattern NOTE_NUMBERS = Pattern.compile("[\\d*†‡][\\d*†‡,–\\s-]*+");

  /** After punctuation, a year or a word that is not a unit, a raised number is not an exponent. */
  private static final Pattern CITATION_CONTEXT =
      Pattern.compile(
          "(?:[.,;:!?%\"”’»。，]|\\b(?:19|20)\\d\\d"
              + "|\\p{L}\\p{Ll}{3}(?<!metre|meter|mile|inch|feet|foot|yard|second"
              + "|metres|meters|miles|inches|yards|seconds))$");

  private final double maxHiddenLength;
  private final List<Element> invisibleElements = new ArrayList<>();

  /** Contains the last {@code CONTEXT_LENGTH} characters of visible text. */
  private String precedingText = "";

  private String textBeforeScript = "";
  private int wrapperCount;

  private HtmlVisibilityFilter(Element root) {
    maxHiddenLength = Math.max(500, MAX_HIDDEN_FRACTION * root.text().length());
  }

  static void applyTo(Element root) {
    HtmlVisibilityFilter filter = new HtmlVisibilityFilter(root);
    root.filter(filter);
    // Replacement takes constant time, whereas removal reindexes the siblings.
    filter.invisibleElements.stream()
        .filter(Element::hasParent)
        .forEach(element -> element.replaceWith(new TextNode("")));
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode textNode) {
      String text = precedingText + textNode.getWholeText();
      precedingText = text.substring(Math.max(0, text.length() - CONTEXT_LENGTH));
    }
    if (depth == 0 || !(node instanceof Element element)) {
      return FilterResult.CONTINUE;
    }
    if (REMOVED_TAGS.contains(element.normalName())
        || element.attr("role").equals("doc-noteref")
        || isTooltip(element)
        || (isHidden(element) && !isPageWrapper(element))) {
      if (element.previousSibling() instanceof TextNode before
          && element.nextSibling() instanceof TextNode after
          && after.getWholeText().matches("(?s)[.,;:!?)].*")) {
        before.text(before.getWholeText().stripTrailing());
      }
      element.empty();
      invisibleElements.add(element);
      return FilterResult.SKIP_ENTIRELY;
    }
    if (getRenderingTag(element).equals("sup")) {
      textBeforeScript = precedingText;
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      switch (getRenderingTag(element)) {
        case "sup", "sub" -> convertScript(element);
        case "q" -> element.prependText("“").appendText("”");
        case "img" -> {
          if (element.className().matches(".*(?:emoji|latex|\\bmath\\b).*")) {
            element.appendText(element.attr("alt"));
          }
        }
        default -> MathMl.linearize(element);
      }
    }
    return FilterResult.CONTINUE;
  }

  private static String getRenderingTag(Element element) {
    Matcher alignment = VERTICAL_ALIGN.matcher(element.attr("style"));
    return element.nameIs("span") && alignment.find() ? alignment.group(1) : element.normalName();
  }

  private void convertScript(Element element) {
    String text = element.wholeText();
    String mark = text.strip();
    if (!mark.startsWith("[") && SMALL_PRINT.matcher(mark).find()) {
      element.text(text);
    } else if (getRenderingTag(element).equals("sub")) {
      element.text(Superscripts.toSubscript(text));
    } else if (mark.startsWith("[")
        || element.selectFirst("a[href]") != null
        || (NOTE_NUMBERS.matcher(mark).matches()
            && (isWholeLink(element) || CITATION_CONTEXT.matcher(textBeforeScript).find()))
        || (mark.equals(",") && element.previousSibling() instanceof Element)) {
      element.text(text.endsWith(" ") ? " " : "");
      precedingText = textBeforeScript;
    } else {
      element.text(Superscripts.toSuperscript(text));
    }
  }

  private static boolean isWholeLink(Element element) {
    Element parent = element.parent();
    return parent != null && parent.nameIs("a") && parent.childNodeSize() == 1;
  }

  /** Collapsed panels are visible on request, and MathML is hidden in favour of its image. */
  private static boolean isHidden(Element element) {
    String classes = element.className();
    Element child = element.firstElementChild();
    return (element.hasAttr("hidden")
            || HIDDEN_STYLE.matcher(element.attr("style")).find()
            || (HIDDEN_CLASS.matcher(classes).find() && !RESPONSIVE_CLASS.matcher(classes).find()))
        && !element.attr("hidden").equals("until-found")
        && !element.attr("role").matches("tabpanel|region")
        && (child == null || !child.nameIs("math"));
  }

  private boolean isPageWrapper(Element element) {
    boolean isWrapper =
        wrapperCount < MAX_WRAPPER_COUNT
            && (element.selectFirst("main, article h1") != null
                || element.text().length() > maxHiddenLength);
    wrapperCount += isWrapper ? 1 : 0;
    return isWrapper;
  }

  /** The term that opens a tooltip has a similar class, but precedes it. */
  private static boolean isTooltip(Element element) {
    String classes = element.className().toLowerCase(Locale.ROOT);
    Element parent = element.parent();
    Node previous = element.previousSibling();
    if (previous instanceof TextNode text && text.isBlank()) {
      previous = previous.previousSibling();
    }
    return element.attr("role").equals("tooltip")
        || element.hasAttr("popover")
        || (TOOLTIP_NAME.matcher(classes).find()
            && previous != null
            && parent != null
            && !element.hasAttr("title")
            && (TOOLTIP_BODY_NAME.matcher(classes).find()
                || (!HtmlBlockExtractor.isBlock(parent)
                    && TOOLTIP_NAME.matcher(parent.className().toLowerCase(Locale.ROOT)).find())));
  }
}
