package org.sensum.io.read.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.Evaluator;
import org.jsoup.select.NodeVisitor;
import org.jsoup.select.Selector;
import org.jspecify.annotations.Nullable;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.layout.PreformattedText;
import org.sensum.core.task.Block.Kind;
import org.sensum.core.text.AnsiEscapes;
import org.sensum.core.text.Whitespace;

/** Splits HTML into blocks of visible text. */
public final class HtmlBlockExtractor implements NodeVisitor {
  private static final int MIN_MULTI_SENTENCE_CELL_LENGTH = 120;
  private static final int MIN_PARAGRAPH_CELL_LENGTH = 350;
  private static final char SOURCE_LINE_BREAK = '\r';
  private static final Set<String> BLOCK_TAGS =
      Set.of(
          ("address article aside blockquote body caption center dd details dialog div dl dt"
                  + " fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr"
                  + " legend li main menu nav noscript ol p pre section summary table td th tr ul")
              .split(" "));
  private static final Evaluator ASIDE = Selector.evaluatorOf("aside, nav");
  private static final Pattern SENTENCE_BOUNDARY =
      Pattern.compile("\\p{Ll}{3}[.!?] \\p{Lu}|[。！？].");

  private final Predicate<Element> isSeparateBlock;
  private final List<HtmlBlock> blocks = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private Kind kind = Kind.PARAGRAPH;
  private int length;
  private int linkLength;
  private int linkDepth;

  /** The open heading, caption, table row or pre element, which is one block. */
  private @Nullable Element atomicElement;

  /** The open inline element that is treated as a block. */
  private @Nullable Element separateElement;

  /** The lowest open element that contains the start of {@code text}. */
  private @Nullable Element openAncestor;

  private @Nullable Element owner;

  private HtmlBlockExtractor(Predicate<Element> isSeparateBlock) {
    this.isSeparateBlock = isSeparateBlock;
  }

  /**
   * Extracts all visible text, without article detection.
   *
   * @param root the content, which is modified
   * @return a new builder with the blocks of {@code root}
   */
  public static DocumentBuilder extractBlocks(Element root) {
    DocumentBuilder builder = new DocumentBuilder();
    extractBlocks(root, builder);
    return builder;
  }

  /**
   * Appends all visible text. The content of aside and nav elements is marked as boilerplate.
   *
   * @param root the content, which is modified
   * @param builder receives the blocks of {@code root}
   */
  public static void extractBlocks(Element root, DocumentBuilder builder) {
    List<HtmlBlock> blocks = listBlocks(root, _ -> false);
    blocks.replaceAll(
        block -> block.owner().closest(ASIDE) == null ? block : block.withKind(Kind.BOILERPLATE));
    HtmlBlock.addAll(blocks, builder);
  }

  /**
   * Lists the blocks of {@code root}, which is modified. An inline element that does not begin
   * inside a sentence is a block if it satisfies {@code isSeparateBlock}.
   */
  static List<HtmlBlock> listBlocks(Element root, Predicate<Element> isSeparateBlock) {
    HtmlVisibilityFilter.applyTo(root);
    HtmlBlockExtractor extractor = new HtmlBlockExtractor(isSeparateBlock);
    root.traverse(extractor);
    extractor.endBlock();
    return extractor.blocks;
  }

  static boolean isBlock(Node node) {
    return BLOCK_TAGS.contains(node.normalName());
  }

  @Override
  public void head(Node node, int depth) {
    if (node instanceof TextNode textNode) {
      appendText(textNode);
    } else if (node instanceof Element element) {
      linkDepth += isLink(element) ? 1 : 0;
      if (element.nameIs("br")) {
        text.append('\n');
      } else if (atomicElement != null) {
        boolean isNextCell =
            kind == Kind.TABLE
                && atomicElement.equals(element.parent())
                && element.previousElementSibling() != null;
        text.append(isNextCell ? " | " : isBlock(element) ? "\n" : "");
      } else if (isBlock(element)) {
        endBlock();
        beginBlock(element);
      } else if ((length == 0 || HtmlBlock.endsSentence(text)) && isSeparateBlock.test(element)) {
        endBlock();
        separateElement = element;
      }
    }
  }

  @Override
  public void tail(Node node, int depth) {
    if (node instanceof Element element) {
      linkDepth -= isLink(element) ? 1 : 0;
      if (element.equals(openAncestor)) {
        openAncestor = element.parent();
      }
      if (atomicElement != null && !element.equals(atomicElement)) {
        text.append(isBlock(element) ? " " : "");
      } else if (isBlock(element) || element.equals(separateElement)) {
        endBlock();
        atomicElement = null;
        kind = Kind.PARAGRAPH;
      }
    }
  }

  private void appendText(TextNode node) {
    String content = node.getWholeText();
    text.append(
        kind == Kind.CODE ? content : content.replace("\r", "").replace('\n', SOURCE_LINE_BREAK));
    int addedLength =
        content.chars().map(c -> Whitespace.isSpace((char) c) ? 0 : c >= '⺀' ? 3 : 1).sum();
    if (addedLength > 0) {
      openAncestor = length == 0 ? node.parentElement() : openAncestor;
      owner = openAncestor;
      length += addedLength;
      linkLength += linkDepth > 0 ? addedLength : 0;
    }
  }

  private void beginBlock(Element element) {
    kind =
        switch (element.normalName()) {
          // An unclosed heading contains the paragraphs that follow it.
          case "h1", "h2", "h3", "h4", "h5", "h6" ->
              element.children().stream().anyMatch(child -> child.nameIs("p"))
                  ? Kind.PARAGRAPH
                  : Kind.HEADING;
          case "pre" -> Kind.CODE;
          case "figcaption", "caption" -> Kind.CAPTION;
          case "tr" -> isDataRow(element) ? Kind.TABLE : Kind.PARAGRAPH;
          case "li" -> Kind.LIST_ITEM;
          default -> kind;
        };
    atomicElement = kind.isProse() ? null : element;
  }

  private void endBlock() {
    if (length > 0 && owner != null) {
      String content = AnsiEscapes.strip(text.toString());
      boolean isPreformattedProse =
          kind == Kind.CODE
              && atomicElement != null
              && atomicElement.selectFirst("code") == null
              && PreformattedText.isProse(content);
      blocks.add(
          isPreformattedProse
              ? new HtmlBlock(
                  Kind.PARAGRAPH, content.stripTrailing().stripIndent(), owner, length, linkLength)
              : new HtmlBlock(
                  kind,
                  kind == Kind.CODE ? content : normalizeLines(content),
                  owner,
                  length,
                  linkLength));
      kind = Kind.PARAGRAPH;
    }
    text.setLength(0);
    length = 0;
    linkLength = 0;
  }

  /** A source line break is a space, except in scripts that have no spaces. */
  private static String normalizeLines(String content) {
    return Stream.of(content.split("\n"))
        .map(line -> Whitespace.normalizeWhitespace(line.replace(SOURCE_LINE_BREAK, '\n')))
        .collect(Collectors.joining("\n"))
        .strip();
  }

  /** A heading often links to itself. */
  private boolean isLink(Element element) {
    return element.nameIs("a")
        && element.hasAttr("href")
        && !(kind == Kind.HEADING && element.attr("href").startsWith("#"));
  }

  /** Whether {@code row} has several cells and none contains whole paragraphs. */
  private static boolean isDataRow(Element row) {
    return row.childrenSize() > 1
        && row.selectFirst("table, h1, h2, h3, blockquote, p + p, br + br + br") == null
        && row.children().stream().map(Element::text).noneMatch(HtmlBlockExtractor::isParagraph);
  }

  private static boolean isParagraph(String cell) {
    return cell.length() >= MIN_PARAGRAPH_CELL_LENGTH
        || (cell.length() >= MIN_MULTI_SENTENCE_CELL_LENGTH
            && SENTENCE_BOUNDARY.matcher(cell).find());
  }
}
