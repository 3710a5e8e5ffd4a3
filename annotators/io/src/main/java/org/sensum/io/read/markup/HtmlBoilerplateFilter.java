package org.sensum.io.read.markup;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter.FilterResult;
import org.jspecify.annotations.Nullable;

/** Removes the blocks that a page marks as boilerplate by tag, role, class or ID. */
final class HtmlBoilerplateFilter {
  /** An element with more of the prose is a wrapper, even if its class is like "has-sidebar". */
  private static final double MAX_BOILERPLATE_FRACTION = 0.5;

  private static final int MAX_FOOTER_LENGTH = 1000;
  private static final int MIN_BODY_TEXT_LENGTH = 200;
  private static final Set<String> NAVIGATION_TAGS = Set.of("nav", "dialog", "button");
  private static final Set<String> BOILERPLATE_TAGS = Set.of("aside", "footer", "form", "noscript");
  private static final Pattern BOILERPLATE_ROLE =
      Pattern.compile(
          "(?:alert)?dialog|alert|navigation|banner|contentinfo|complementary|menu|search"
              + "|doc-endnotes|doc-bibliography");
  private static final Pattern COMMENT_NAME =
      Pattern.compile(
          "(?<!\\S)(?:comments|comments?[_-]?(?:list|area|section|body|content|text)"
              + "|disqus_thread)(?!\\S)");
  private static final Pattern CAPTION_NAME = compileNames("caption|credits?");
  private static final Pattern BOILERPLATE_NAME =
      compileNames(
          "consent|gdpr|onetrust|cmp|caption|gallery|slideshow|carousel|newsletter|signup|sidebar"
              + "|byline|bio|author[_-]+(?:box|info|description)|footer|navbox|navbar|infobox"
              + "|hatnote|reflist|references|footnotes|popup|modal|pull-?quote");

  /** Without a link, an element with such a name is part of the article, often its opening. */
  private static final Pattern LINK_LIST_NAME =
      compileNames(
          "promo|related|recommended|teaser|trending|most-(?:read|popular)|breadcrumbs?|toc"
              + "|pagination|pager|prev|previous");

  /** Sites also give these names to parts of the article. */
  private static final Pattern AMBIGUOUS_NAME =
      compileNames(
          "cookies?|credits?|subscribe|subscription|paywall|advert(?:isement|ising)?|ads?|share"
              + "|sharing|social|menu|disclaimer|copyright|comments?|author|tags|meta|date"
              + "|timestamp");

  private static final Pattern CAMEL_CASE_BOUNDARY = Pattern.compile("(?<=[a-z])(?=[A-Z])");

  private final Map<Element, HtmlTextStatistics> statistics;
  private final int pageProseLength;
  private final boolean hasTitledArticle;
  private final Set<Element> articleAncestors = new HashSet<>();

  private HtmlBoilerplateFilter(Element body, List<HtmlBlock> blocks) {
    statistics = HtmlTextStatistics.computeAll(body, blocks);
    pageProseLength = getStatistics(body).proseLength();
    hasTitledArticle = body.selectFirst("article h1") != null;
    for (Element marker : body.select("main, [itemprop=articleBody], article h1")) {
      Element ancestor = marker;
      while (ancestor != null && articleAncestors.add(ancestor)) {
        ancestor = ancestor.parent();
      }
    }
  }

  /** Lists the blocks of {@code body} that are not boilerplate. */
  static List<HtmlBlock> listContentBlocks(Element body) {
    List<HtmlBlock> all =
        HtmlBlockExtractor.listBlocks(body, HtmlBoilerplateFilter::isSeparateBlock);
    // Comments can be longer than the article, so they are removed before wrappers are identified.
    List<HtmlBlock> blocks =
        removeBlocks(body, all, new HtmlBoilerplateFilter(body, all)::isUnrelated);
    return removeBlocks(body, blocks, new HtmlBoilerplateFilter(body, blocks)::isBoilerplate);
  }

  private static List<HtmlBlock> removeBlocks(
      Element body, List<HtmlBlock> blocks, Predicate<Element> isRemoved) {
    Set<Node> retained = new HashSet<>();
    body.filter((node, depth) -> {
      if (depth > 0 && (!(node instanceof Element element) || isRemoved.test(element))) {
        return FilterResult.SKIP_ENTIRELY;
      }
      retained.add(node);
      return FilterResult.CONTINUE;
    });
    return blocks.stream().filter(block -> retained.contains(block.owner())).toList();
  }

  private boolean isUnrelated(Element element) {
    return !articleAncestors.contains(element)
        && (NAVIGATION_TAGS.contains(element.normalName())
            || BOILERPLATE_ROLE.matcher(element.attr("role")).matches()
            || isTeaser(element)
            || COMMENT_NAME.matcher(getNames(element)).find());
  }

  /**
   * Whether {@code element} is a secondary article whose heading links to another page. The main
   * article can have such headings too.
   */
  private boolean isTeaser(Element element) {
    return hasTitledArticle
        && element.nameIs("article")
        && !isWrapper(element, getStatistics(element).proseLength())
        && element.selectFirst(":is(h2, h3, h4) > a[href]:not([href*=#]), a > :is(h2, h3, h4)")
            != null;
  }

  private boolean isBoilerplate(Element element) {
    HtmlTextStatistics text = getStatistics(element);
    if (text.length() == 0
        || articleAncestors.contains(element)
        || isWrapper(element, text.proseLength())) {
      return false;
    }
    String names = getNames(element);
    boolean isBodyText =
        text.proseLength() + text.dataLength() >= 0.75 * text.length()
            && (element.nameIs("p") || text.length() >= MIN_BODY_TEXT_LENGTH);
    return BOILERPLATE_TAGS.contains(element.normalName())
        || (BOILERPLATE_NAME.matcher(names).find() && !(isBodyText && isTextSection(element)))
        || (LINK_LIST_NAME.matcher(names).find()
            && element.selectFirst("a[href]") != null
            && !(isBodyText && isTextSection(element)))
        || (!isBodyText && AMBIGUOUS_NAME.matcher(names).find());
  }

  /** The footer of a very short article can also have most of the prose. */
  private boolean isWrapper(Element element, int proseLength) {
    return proseLength > MAX_BOILERPLATE_FRACTION * pageProseLength
        && (proseLength > MAX_FOOTER_LENGTH
            || pageProseLength - proseLength < MIN_BODY_TEXT_LENGTH
            || element.selectFirst("h1") != null);
  }

  /** Whether {@code element} is a sequence of paragraphs without images, controls or link lists. */
  private boolean isTextSection(Element element) {
    return element.children().stream()
                .filter(child -> child.nameIs("p") || isHeading(child))
                .count()
            >= 3
        && getStatistics(element).linkBlockCount() == 0
        && element.selectFirst("img, button, input") == null;
  }

  private HtmlTextStatistics getStatistics(Element element) {
    return statistics.getOrDefault(element, HtmlTextStatistics.EMPTY);
  }

  /** Whether the inline {@code element} is a caption, or is boilerplate that ends its block. */
  private static boolean isSeparateBlock(Element element) {
    Node next = element.nextSibling();
    if (next instanceof TextNode text && text.isBlank()) {
      next = next.nextSibling();
    }
    String names = getNames(element);
    if (next instanceof TextNode text && !text.getWholeText().matches("(?s)\\s*+\\p{Lu}.*")) {
      return false;
    }
    return CAPTION_NAME.matcher(names).find()
        || ((next == null || HtmlBlockExtractor.isBlock(next))
            && (element.nameIs("button") || BOILERPLATE_NAME.matcher(names).find()));
  }

  /** The ID of a heading or section states its subject, such as "cookies", and is omitted. */
  private static String getNames(Element element) {
    if (element.attributesSize() == 0 || element.nameIs("article")) {
      return "";
    }
    boolean isSubjectId =
        isHeading(element)
            || isHeading(element.parent())
            || (isHeading(element.firstElementChild())
                && Stream.of(
                        element.parent(),
                        element.previousElementSibling(),
                        element.nextElementSibling())
                    .anyMatch(other -> isPeerSection(element, other)));
    String names = element.className() + " " + (isSubjectId ? "" : element.id());
    return CAMEL_CASE_BOUNDARY.matcher(names).replaceAll("-").toLowerCase(Locale.ROOT);
  }

  private static boolean isPeerSection(Element section, @Nullable Element other) {
    return other != null
        && other.nameIs(section.normalName())
        && other.className().equals(section.className())
        && Stream.iterate(other.firstElementChild(), Objects::nonNull, Element::nextElementSibling)
            .limit(3)
            .anyMatch(HtmlBoilerplateFilter::isHeading);
  }

  private static boolean isHeading(@Nullable Element element) {
    return element != null && element.normalName().matches("h[1-6]");
  }

  private static Pattern compileNames(String alternatives) {
    return Pattern.compile(
        "(?<![a-z])(?<!with-|has-|no-|tag-|category-)(?:" + alternatives + ")(?![a-z])");
  }
}
