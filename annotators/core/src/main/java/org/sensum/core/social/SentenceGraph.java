package org.sensum.core.social;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The graph of cosines between sentences, with no threshold and no self-loops, and the walks on it
 * of Hu et al. 2011, formulas 4 to 6.
 *
 * <p>With X the unit vectors, the weights are XXᵀ, which is never formed. A product with it adds
 * the sentences up term by term and lets each read the sums back, less the fraction of its own
 * group: the sentence itself or, across documents, its document. An iteration thus costs as much as
 * X has entries. Immutable.
 */
public final class SentenceGraph {
  private final int size;
  private final int[] rowStarts;
  private final double[] weights;
  private final int[] columns;
  private final int columnCount;

  /** Across documents, the column of each entry's term within its own document; else empty. */
  private final int[] ownColumns;

  private final int ownColumnCount;
  private final double[] squaredLengths;
  private final double[] degrees;

  /** Edges between all sentences. */
  public static SentenceGraph allPairs(List<SparseVector> sentences) {
    return new SentenceGraph(sentences, row -> 0, row -> row, false);
  }

  /**
   * Edges between the sentences of one document.
   *
   * @param documents a number for each sentence's document
   */
  public static SentenceGraph withinDocuments(List<SparseVector> sentences, int[] documents) {
    return new SentenceGraph(sentences, row -> documents[row], row -> row, false);
  }

  /**
   * Edges between the sentences of different documents.
   *
   * @param documents a number for each sentence's document
   */
  public static SentenceGraph acrossDocuments(List<SparseVector> sentences, int[] documents) {
    return new SentenceGraph(sentences, row -> 0, row -> documents[row], true);
  }

  /**
   * Edges join sentences of one scope and of different groups. Terms that can form no edge are left
   * out, so that a sentence without edges has a degree of exactly 0, not a rounding error.
   */
  private SentenceGraph(
      List<SparseVector> sentences,
      IntUnaryOperator scope,
      IntUnaryOperator group,
      boolean groupsAreDocuments) {
    size = sentences.size();
    int[] allColumns = number(sentences, scope);
    int[] allOwnColumns = groupsAreDocuments ? number(sentences, group) : new int[0];
    columnCount = Arrays.stream(allColumns).max().orElse(-1) + 1;
    ownColumnCount = Arrays.stream(allOwnColumns).max().orElse(-1) + 1;
    boolean[] shared = sharedColumns(sentences, allColumns, columnCount, group);
    rowStarts = new int[size + 1];
    squaredLengths = new double[size];
    weights = new double[allColumns.length];
    int entry = 0;
    int kept = 0;
    for (int row = 0; row < size; row++) {
      SparseVector sentence = sentences.get(row);
      for (int i = 0; i < sentence.size(); i++, entry++) {
        if (shared[allColumns[entry]]) {
          allColumns[kept] = allColumns[entry];
          if (groupsAreDocuments) {
            allOwnColumns[kept] = allOwnColumns[entry];
          }
          weights[kept++] = sentence.weight(i);
          squaredLengths[row] += sentence.weight(i) * sentence.weight(i);
        }
      }
      rowStarts[row + 1] = kept;
    }
    columns = allColumns;
    ownColumns = allOwnColumns;
    double[] ones = new double[size];
    Arrays.fill(ones, 1);
    degrees = multiply(ones);
  }

  /** Numbers the distinct pairs of a part and a term from 0, and gives each entry its number. */
  private static int[] number(List<SparseVector> sentences, IntUnaryOperator part) {
    int[] numbered = new int[sentences.stream().mapToInt(SparseVector::size).sum()];
    Long2IntOpenHashMap numbers = new Long2IntOpenHashMap(numbered.length / 4);
    numbers.defaultReturnValue(-1);
    int entry = 0;
    for (int row = 0; row < sentences.size(); row++) {
      SparseVector sentence = sentences.get(row);
      long high = (long) part.applyAsInt(row) << Integer.SIZE;
      for (int i = 0; i < sentence.size(); i++) {
        int next = numbers.size();
        int known = numbers.putIfAbsent(high | Integer.toUnsignedLong(sentence.term(i)), next);
        numbered[entry++] = known < 0 ? next : known;
      }
    }
    return numbered;
  }

  private static boolean[] sharedColumns(
      List<SparseVector> sentences, int[] columns, int columnCount, IntUnaryOperator group) {
    boolean[] met = new boolean[columnCount];
    boolean[] shared = new boolean[columnCount];
    int[] lastGroup = new int[columnCount];
    int entry = 0;
    for (int row = 0; row < sentences.size(); row++) {
      int own = group.applyAsInt(row);
      for (int end = entry + sentences.get(row).size(); entry < end; entry++) {
        int column = columns[entry];
        shared[column] |= met[column] && lastGroup[column] != own;
        met[column] = true;
        lastGroup[column] = own;
      }
    }
    return shared;
  }

  /** The sum of the weights of a sentence's edges. */
  public double degree(int sentence) {
    return degrees[sentence];
  }

  /** Centrality when the walk teleports to every sentence alike. The scores sum to 1. */
  public double[] rank(PageRankParameters walk) {
    double[] even = new double[size];
    Arrays.fill(even, 1);
    return rank(even, walk);
  }

  /**
   * Centrality when the walk teleports in proportion to the given weights. A sentence without edges
   * passes its score to all alike, which keeps the result linear in the teleport vector.
   *
   * @param teleport not negative, in any scale
   * @return scores that sum to 1, or zeros if every teleport weight is 0
   */
  public double[] rank(double[] teleport, PageRankParameters walk) {
    double total = Arrays.stream(teleport).sum();
    double[] scores = new double[size];
    if (total == 0) {
      return scores;
    }
    Arrays.setAll(scores, row -> teleport[row] / total);
    double[] restart = scores.clone();
    double[] outflow = new double[size];
    for (int iteration = 0; iteration < walk.maxRounds(); iteration++) {
      double stranded = 0;
      for (int row = 0; row < size; row++) {
        if (degrees[row] > 0) {
          outflow[row] = scores[row] / degrees[row];
        } else {
          stranded += scores[row];
        }
      }
      double[] inflow = multiply(outflow);
      double change = 0;
      for (int row = 0; row < size; row++) {
        double next =
            walk.damping() * (inflow[row] + stranded / size) + (1 - walk.damping()) * restart[row];
        change += Math.abs(next - scores[row]);
        scores[row] = next;
      }
      if (change < walk.tolerance()) {
        break;
      }
    }
    return scores;
  }

  /** For each sentence, the sum over its edges of the cosine times the other end's value. */
  public double[] multiply(double[] values) {
    double[] product = throughColumns(values, columns, columnCount);
    if (ownColumnCount > 0) {
      double[] own = throughColumns(values, ownColumns, ownColumnCount);
      for (int row = 0; row < size; row++) {
        product[row] -= own[row];
      }
    } else {
      for (int row = 0; row < size; row++) {
        product[row] -= values[row] * squaredLengths[row];
      }
    }
    return product;
  }

  private double[] throughColumns(double[] values, int[] columnOf, int count) {
    double[] sums = new double[count];
    for (int row = 0; row < size; row++) {
      double value = values[row];
      for (int entry = rowStarts[row], end = rowStarts[row + 1]; entry < end; entry++) {
        sums[columnOf[entry]] += value * weights[entry];
      }
    }
    double[] product = new double[size];
    for (int row = 0; row < size; row++) {
      double sum = 0;
      for (int entry = rowStarts[row], end = rowStarts[row + 1]; entry < end; entry++) {
        sum += weights[entry] * sums[columnOf[entry]];
      }
      product[row] = sum;
    }
    return product;
  }
}
