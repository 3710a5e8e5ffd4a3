package org.sensum.io.read.markup;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.sensum.core.task.Block.Kind;

/**
 * Totals over the blocks in an element, in the unit of {@link HtmlBlock#length()}.
 *
 * @param length the length of all text
 * @param proseLength the length of prose, without link text
 * @param dataLength the length of tables, code and list items that are not prose, without link text
 * @param linkBlockCount the number of blocks that are links
 */
record HtmlTextStatistics(int length, int proseLength, int dataLength, int linkBlockCount) {
  static final HtmlTextStatistics EMPTY = new HtmlTextStatistics(0, 0, 0, 0);

  /** Computes the totals of each element in {@code root} that contains a block, in linear time. */
  static Map<Element, HtmlTextStatistics> computeAll(Element root, List<HtmlBlock> blocks) {
    Map<Element, HtmlTextStatistics> totals = new HashMap<>();
    blocks.forEach(block -> totals.merge(block.owner(), of(block), HtmlTextStatistics::add));
    for (Element element : root.getAllElements().reversed()) {
      HtmlTextStatistics total = totals.get(element);
      if (total != null && !element.equals(root)) {
        totals.merge(element.parent(), total, HtmlTextStatistics::add);
      }
    }
    return totals;
  }

  private static HtmlTextStatistics of(HtmlBlock block) {
    int nonLinkLength = block.length() - block.linkLength();
    boolean isProse = block.isProse();
    boolean isData =
        block.kind() == Kind.TABLE || block.kind() == Kind.CODE || block.kind() == Kind.LIST_ITEM;
    return new HtmlTextStatistics(
        block.length(),
        isProse ? nonLinkLength : 0,
        isData && !isProse ? nonLinkLength : 0,
        block.isLink() ? 1 : 0);
  }

  private HtmlTextStatistics add(HtmlTextStatistics other) {
    return new HtmlTextStatistics(
        length + other.length,
        proseLength + other.proseLength,
        dataLength + other.dataLength,
        linkBlockCount + other.linkBlockCount);
  }
}
