package org.sensum.core.trees;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sensum.core.serialization.StoredFormat;

/**
 * Gradient-boosted regression trees in flat arrays. Every tree is complete, with the children of
 * node n at 2n and 2n + 1, so that inference is branch-free.
 */
public final class GradientBoostedTrees {
  /** Predicts 0 for every row. */
  public static final GradientBoostedTrees EMPTY = of(List.of(), 0, List.of());

  private static final int MAX_DEPTH = 12;
  private static final int BLOCK_ROW_COUNT = 128;

  /** A tree node, as exported by the learner. */
  public sealed interface Node {}

  /** A terminal node. */
  public record Leaf(float value) implements Node {}

  /** Rows whose feature is less than the threshold go to {@code below}. */
  public record Split(int feature, float threshold, Node below, Node atOrAbove) implements Node {}

  private final List<String> featureNames;
  private final int depth;
  private final int[] features;

  /** For each tree: an unused slot, the thresholds, then the leaves. */
  private final float[] values;

  private GradientBoostedTrees(
      List<String> featureNames, int depth, int[] features, float[] values) {
    this.featureNames = List.copyOf(featureNames);
    this.depth = depth;
    this.features = features;
    this.values = values;
  }

  public static GradientBoostedTrees of(List<String> featureNames, int depth, List<Node> trees) {
    GradientBoostedTrees ensemble =
        new GradientBoostedTrees(
            featureNames,
            depth,
            new int[trees.size() << depth],
            new float[trees.size() << (depth + 1)]);
    for (int tree = 0; tree < trees.size(); tree++) {
      ensemble.storeNode(trees.get(tree), tree, 1);
    }
    return ensemble;
  }

  private void storeNode(Node node, int tree, int nodeIndex) {
    switch (node) {
      case Split split -> {
        features[(tree << depth) + nodeIndex] = split.feature();
        values[(tree << (depth + 1)) + nodeIndex] = split.threshold();
        storeNode(split.atOrAbove(), tree, 2 * nodeIndex);
        storeNode(split.below(), tree, 2 * nodeIndex + 1);
      }
      case Leaf _ when nodeIndex < 1 << depth -> {
        storeNode(node, tree, 2 * nodeIndex);
        storeNode(node, tree, 2 * nodeIndex + 1);
      }
      case Leaf leaf -> values[(tree << (depth + 1)) + nodeIndex] = leaf.value();
    }
  }

  public List<String> getFeatureNames() {
    return featureNames;
  }

  /** Returns the sum of the trees' predictions for each row of {@code table}. */
  public double[] predict(FeatureTable table) {
    List<float[]> columns = featureNames.stream().map(table::getColumn).toList();
    double[] sums = new double[table.getRowCount() + 3];
    float[] block = new float[columns.size() * BLOCK_ROW_COUNT];
    for (int firstRow = 0; firstRow < table.getRowCount(); firstRow += BLOCK_ROW_COUNT) {
      int rowCount = Math.min(BLOCK_ROW_COUNT, table.getRowCount() - firstRow);
      for (int column = 0; column < columns.size(); column++) {
        System.arraycopy(columns.get(column), firstRow, block, column * BLOCK_ROW_COUNT, rowCount);
      }
      for (int row = 0; row < rowCount; row += 4) {
        accumulateFourRows(block, row, sums, firstRow + row);
      }
    }
    return Arrays.copyOf(sums, table.getRowCount());
  }

  /** Traverses each tree for four rows at once, so that their memory loads overlap. */
  private void accumulateFourRows(float[] block, int row, double[] sums, int sumOffset) {
    for (int treeOffset = 0; treeOffset < features.length; treeOffset += 1 << depth) {
      int a = 1;
      int b = 1;
      int c = 1;
      int d = 1;
      for (int level = 0; level < depth; level++) {
        a = getChildIndex(treeOffset, a, block, row);
        b = getChildIndex(treeOffset, b, block, row + 1);
        c = getChildIndex(treeOffset, c, block, row + 2);
        d = getChildIndex(treeOffset, d, block, row + 3);
      }
      sums[sumOffset] += values[2 * treeOffset + a];
      sums[sumOffset + 1] += values[2 * treeOffset + b];
      sums[sumOffset + 2] += values[2 * treeOffset + c];
      sums[sumOffset + 3] += values[2 * treeOffset + d];
    }
  }

  private int getChildIndex(int treeOffset, int node, float[] block, int row) {
    float difference =
        block[features[treeOffset + node] * BLOCK_ROW_COUNT + row] - values[2 * treeOffset + node];
    return 2 * node + (Float.floatToRawIntBits(difference) >>> 31);
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeInt(featureNames.size());
    for (String name : featureNames) {
      StoredFormat.writeText(out, name);
    }
    out.writeInt(depth);
    StoredFormat.writeInts(out, features);
    StoredFormat.writeFloats(out, values);
  }

  public static GradientBoostedTrees read(ByteBuffer in) {
    List<String> names = new ArrayList<>();
    for (int remaining = in.getInt(); remaining > 0; remaining--) {
      names.add(StoredFormat.readText(in));
    }
    int depth = in.getInt();
    int[] features = StoredFormat.readInts(in, names.size());
    float[] values = StoredFormat.readFloats(in);
    StoredFormat.require(depth >= 0 && depth <= MAX_DEPTH, "tree depth", depth);
    StoredFormat.require(values.length == 2 * features.length, "tree value count", values.length);
    return new GradientBoostedTrees(names, depth, features, values);
  }
}
