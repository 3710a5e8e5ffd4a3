package org.sensum.io.read.pdf;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Orders the blocks of a page with the recursive XY-cut algorithm. */
final class ReadingOrder {
  private static final int MAX_BLOCK_COUNT = 500;

  private ReadingOrder() {}

  /** A page with too many blocks to be prose keeps the order in which it was drawn. */
  static List<TextBlock> sortBlocks(List<TextBlock> blocks) {
    if (blocks.size() < 2 || blocks.size() > MAX_BLOCK_COUNT) {
      return blocks;
    }
    List<List<TextBlock>> parts = splitColumns(blocks);
    if (parts.size() == 1) {
      parts = splitBands(blocks);
    }
    if (parts.size() == 1) {
      return blocks.stream().sorted(comparingDouble(TextBlock::top)).toList();
    }
    return parts.stream().flatMap(part -> sortBlocks(part).stream()).toList();
  }

  private static List<List<TextBlock>> splitColumns(List<TextBlock> blocks) {
    return splitAtGaps(blocks, TextBlock::left, TextBlock::right);
  }

  /** Two columns often have a gap at the same height; bands that share a gutter stay together. */
  private static List<List<TextBlock>> splitBands(List<TextBlock> blocks) {
    List<List<TextBlock>> bands = new ArrayList<>();
    for (List<TextBlock> band : splitAtGaps(blocks, TextBlock::top, TextBlock::bottom)) {
      List<TextBlock> merged = new ArrayList<>(bands.isEmpty() ? List.of() : bands.getLast());
      merged.addAll(band);
      if (!bands.isEmpty() && splitColumns(merged).size() > 1) {
        bands.set(bands.size() - 1, merged);
      } else {
        bands.add(band);
      }
    }
    return bands;
  }

  /** Sorts {@code items} by {@code start}, and groups those whose intervals overlap. */
  static <T> List<List<T>> splitAtGaps(
      List<T> items, ToDoubleFunction<T> start, ToDoubleFunction<T> end) {
    List<List<T>> parts = new ArrayList<>();
    double maxEnd = Double.NEGATIVE_INFINITY;
    for (T item : items.stream().sorted(comparingDouble(start)).toList()) {
      if (parts.isEmpty() || start.applyAsDouble(item) > maxEnd) {
        parts.add(new ArrayList<>());
      }
      parts.getLast().add(item);
      maxEnd = Math.max(maxEnd, end.applyAsDouble(item));
    }
    return parts;
  }
}
