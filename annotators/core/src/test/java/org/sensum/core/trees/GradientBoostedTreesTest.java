package org.sensum.core.trees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sensum.core.trees.GradientBoostedTrees.Leaf;
import org.sensum.core.trees.GradientBoostedTrees.Node;
import org.sensum.core.trees.GradientBoostedTrees.Split;

class GradientBoostedTreesTest {
  private static final List<String> NAMES = List.of("a", "b", "c");
  private final Random random = new Random(5);

  @Test
  void matchesRecursiveTraversalOfUnbalancedTrees() {
    List<Node> trees = Stream.generate(() -> createRandomTree(5)).limit(30).toList();
    FeatureTable table = new FeatureTable(300);
    // Permuted columns, with integers that often equal a threshold, and both signs of 0.
    for (String name : List.of("c", "a", "b")) {
      table.add(name, row -> (random.nextBoolean() ? 1.0 : -1.0) * random.nextInt(3));
    }
    double[] expected =
        ArrayMath.tabulate(
            300, row -> trees.stream().mapToDouble(tree -> traverseTree(tree, table, row)).sum());
    assertThat(GradientBoostedTrees.of(NAMES, 5, trees).predict(table)).containsExactly(expected);
  }

  @Test
  void errorNamesMissingFeature() {
    assertThatThrownBy(
            () -> GradientBoostedTrees.of(NAMES, 1, List.of()).predict(new FeatureTable(1)))
        .hasMessage("the ranking model needs the unknown feature a");
  }

  private Node createRandomTree(int depth) {
    return depth == 0 || random.nextInt(5) == 0
        ? new Leaf(random.nextInt(100))
        : new Split(
            random.nextInt(3),
            random.nextInt(5) - 2,
            createRandomTree(depth - 1),
            createRandomTree(depth - 1));
  }

  private static double traverseTree(Node node, FeatureTable table, int row) {
    return switch (node) {
      case Leaf leaf -> leaf.value();
      case Split split ->
          traverseTree(
              table.getColumn(NAMES.get(split.feature()))[row] < split.threshold()
                  ? split.below()
                  : split.atOrAbove(),
              table,
              row);
    };
  }
}
