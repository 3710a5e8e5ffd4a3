package org.sensum.io.read.markup;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.sensum.core.layout.PlainLayout;
import org.sensum.core.task.Block.Kind;

/**
 * Selects the blocks of a page's article. It starts at the element that directly contains the most
 * prose, and expands to the ancestors that add more prose than links.
 */
final class HtmlArticleExtractor {
  /** The prose length that one menu entry or teaser link cancels. */
  private static final int LINK_BLOCK_PENALTY = 50;

  private static final int MIN_SECTION_LENGTH = 150;
  private static final int MAX_LABEL_LENGTH = 60;
  private static final int MAX_HEADER_BLOCK_COUNT = 15;
  private static final Pattern ADVERTISEMENT_LABEL =
      Pattern.compile(
          "(?i)\\W*+(?:ad|advert|advertisement|sponsored|anzeige|publicité|publicidade?)\\W*+");
  private static final int MAX_PROMOTION_LENGTH = 250;
  private static final Pattern PROMOTION =
      Pattern.compile(
          "(?:^|[.?!] )(?:Follow|Subscribe|Sign up|Share|Like us)\\b.*"
              + "(?i:twitter|facebook|instagram|youtube|newsletter|inbox| @\\w)");
  private static final double MIN_EXPANSION_GAIN = 1.25;
  private static final double DECLARED_ARTICLE_WEIGHT = 3;

  private final Element body;
  private final List<HtmlBlock> blocks;
  private final Map<Element, HtmlTextStatistics> statistics;

  private HtmlArticleExtractor(Element body) {
    this.body = body;
    blocks = HtmlBoilerplateFilter.listContentBlocks(body);
    statistics = HtmlTextStatistics.computeAll(body, blocks);
  }

  /** Lists the article's blocks, without {@code title}. Modifies {@code body}. */
  static List<HtmlBlock> extractArticle(Element body, @Nullable String title) {
    HtmlArticleExtractor extractor = new HtmlArticleExtractor(body);
    Set<Element> article = new HashSet<>(extractor.findArticleRoot().getAllElements());
    List<HtmlBlock> blocks =
        extractor.blocks.stream()
            .filter(block -> article.contains(block.owner()))
            .collect(Collectors.toCollection(ArrayList::new));
    for (HtmlBlock paragraph : extractor.findOpening(article, title)) {
      if (blocks.stream().noneMatch(block -> block.text().contains(paragraph.text()))) {
        blocks.addFirst(paragraph);
      }
    }
    return blocks.stream().anyMatch(HtmlBlock::isProse) ? trimArticle(blocks, title) : blocks;
  }

  /**
   * Returns, in reverse order, the paragraphs between the main heading and {@code article} or, if
   * that heading is not near, the paragraphs that directly precede {@code article}.
   */
  private List<HtmlBlock> findOpening(Set<Element> article, @Nullable String title) {
    List<HtmlBlock> preceding =
        blocks.stream().takeWhile(block -> !article.contains(block.owner())).toList().reversed();
    for (int i = 0; i < Math.min(preceding.size(), MAX_HEADER_BLOCK_COUNT); i++) {
      if (isMainHeading(preceding.get(i), title)) {
        return preceding.stream().limit(i).filter(HtmlArticleExtractor::isParagraph).toList();
      }
    }
    boolean containsHeading =
        blocks.stream()
            .anyMatch(block -> article.contains(block.owner()) && isMainHeading(block, title));
    return preceding.stream()
        .limit(containsHeading ? 0 : MAX_HEADER_BLOCK_COUNT)
        .takeWhile(HtmlArticleExtractor::isParagraph)
        .toList();
  }

  private static boolean isMainHeading(HtmlBlock block, @Nullable String title) {
    return block.text().equals(title)
        || (block.kind() == Kind.HEADING && block.owner().closest("h1") != null);
  }

  private static boolean isParagraph(HtmlBlock block) {
    return block.isProse()
        && block.length() >= MAX_LABEL_LENGTH
        && HtmlBlock.endsSentence(block.text());
  }

  private Element findArticleRoot() {
    Element seed = findSeed();
    // Images and advertisements split an article into containers that have the same class.
    Map<Element, HtmlTextStatistics> peerStatistics =
        HtmlTextStatistics.computeAll(
            body,
            blocks.stream()
                .filter(block -> block.isProse() && isPeer(seed, findContainer(block)))
                .toList());
    Element root = seed;
    boolean isOutsideArticle = false;
    boolean isOutsideBody = false;
    for (Element child = seed; !child.equals(body); child = getParent(child)) {
      Element parent = getParent(child);
      isOutsideArticle |= child.nameIs("article");
      isOutsideBody |= isOutsideArticle || child.attr("itemprop").equals("articleBody");
      boolean addsPeer = !Objects.equals(peerStatistics.get(parent), peerStatistics.get(child));
      double minGain = isOutsideBody ? DECLARED_ARTICLE_WEIGHT : MIN_EXPANSION_GAIN;
      double currentScore = Math.max(computeScore(root), getStatistics(seed).proseLength());
      if (computeScore(parent) > minGain * currentScore
          || (!isOutsideBody && addsOnlyBodyText(parent, root))
          || (!isOutsideArticle && addsPeer)) {
        root = parent;
      }
    }
    return root;
  }

  /** Returns the element that directly contains the most prose, preferring the declared article. */
  private Element findSeed() {
    Element declared = body.selectFirst("[itemprop=articleBody], article:has(h1)");
    Set<Element> preferred = declared == null ? Set.of() : new HashSet<>(declared.getAllElements());
    Map<Element, Double> scores = new LinkedHashMap<>();
    for (HtmlBlock block : blocks) {
      if (block.isProse()) {
        double weight = preferred.contains(block.owner()) ? DECLARED_ARTICLE_WEIGHT : 1;
        scores.merge(
            findContainer(block), weight * (block.length() - block.linkLength()), Double::sum);
      }
    }
    return scores.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(body);
  }

  private boolean addsOnlyBodyText(Element ancestor, Element element) {
    HtmlTextStatistics outer = getStatistics(ancestor);
    HtmlTextStatistics inner = getStatistics(element);
    int addedProseLength = outer.proseLength() - inner.proseLength();
    return addedProseLength >= MIN_SECTION_LENGTH
        && addedProseLength >= 0.75 * (outer.length() - inner.length())
        && outer.linkBlockCount() == inner.linkBlockCount();
  }

  /** Returns the block-level element that groups {@code block} with its neighbours. */
  private Element findContainer(HtmlBlock block) {
    Element container = block.owner();
    if (!block.text().contains("\n") && getStatistics(container).length() == block.length()) {
      container = getParent(container);
    }
    while (!container.equals(body)
        && (container.nameIs("p") || !HtmlBlockExtractor.isBlock(container))) {
      container = getParent(container);
    }
    return container;
  }

  private Element getParent(Element element) {
    return element.equals(body) ? body : Objects.requireNonNull(element.parent());
  }

  private static boolean isPeer(Element first, Element second) {
    return first.className().equals(second.className())
        && (!first.className().isEmpty() || (first.nameIs("section") && second.nameIs("section")));
  }

  private double computeScore(Element element) {
    HtmlTextStatistics text = getStatistics(element);
    return text.proseLength()
        + 0.5 * text.dataLength()
        - LINK_BLOCK_PENALTY * text.linkBlockCount();
  }

  private HtmlTextStatistics getStatistics(Element element) {
    return statistics.getOrDefault(element, HtmlTextStatistics.EMPTY);
  }

  /** Removes the title, links, photo captions, and the labels before and after the body text. */
  private static List<HtmlBlock> trimArticle(List<HtmlBlock> blocks, @Nullable String title) {
    List<HtmlBlock> article = new ArrayList<>();
    for (HtmlBlock block : blocks) {
      boolean isPhotoCaption =
          block.kind() == Kind.CAPTION
              && block.owner().closest("caption") == null
              && !PlainLayout.isCaption(block.text());
      boolean isTitle = block.text().equals(title) && !block.isProse();
      if (!block.isLink()
          && !isPhotoCaption
          && !isTitle
          && !ADVERTISEMENT_LABEL.matcher(block.text()).matches()) {
        article.add(block);
      }
    }
    int begin = 0;
    int end = article.size();
    while (begin < end && isLabel(article.get(begin))) {
      begin++;
    }
    while (begin < end && (isLabel(article.get(end - 1)) || isPromotion(article.get(end - 1)))) {
      end--;
    }
    return article.subList(begin, end);
  }

  private static boolean isPromotion(HtmlBlock block) {
    return block.length() < MAX_PROMOTION_LENGTH && PROMOTION.matcher(block.text()).find();
  }

  private static boolean isLabel(HtmlBlock block) {
    return block.kind() == Kind.HEADING
        || (block.kind() == Kind.PARAGRAPH
            && !block.isProse()
            && !block.text().endsWith(":")
            && block.length() < MAX_LABEL_LENGTH);
  }
}
