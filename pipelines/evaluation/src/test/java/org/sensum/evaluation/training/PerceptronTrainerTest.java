package org.sensum.evaluation.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.sensum.core.trees.FeatureTable;
import org.sensum.core.trees.Perceptron;
import org.sensum.evaluation.training.PerceptronTrainer.Settings;

class PerceptronTrainerTest {
  private static final int ROW_COUNT = 40_000;

  /** The rows cycle through the four combinations of two flags. */
  private static FeatureTable createTable(int rowCount, double constant) {
    FeatureTable table = new FeatureTable(rowCount);
    table.add("first", row -> row % 2);
    table.add("second", row -> 1000 * (row / 2 % 2));
    table.addConstant("constant", constant);
    return table;
  }

  private static Rows createRows(IntToDoubleFunction label, double weight) {
    return Rows.sampleTable(createTable(ROW_COUNT, 3), label, weight, _ -> 1, new Random(1));
  }

  @Test
  void learnsExclusiveOrAndIgnoresConstantFeature() {
    Rows rows = createRows(row -> row % 2 ^ row / 2 % 2, 1);

    Perceptron perceptron = PerceptronTrainer.fitPerceptron(rows, new Settings(false, 8, 5), 1);

    double[] predictions = perceptron.predict(createTable(4, 3));
    assertThat(predictions).containsExactly(new double[] {0, 1, 1, 0}, within(0.05));
    assertThat(perceptron.predict(createTable(4, -500))).containsExactly(predictions);
  }

  /** Positive rows have three times the weight of negative ones, so the odds are 3. */
  @Test
  void logisticOutputIsTheWeightedLogOdds() {
    Rows rows = Rows.concatenate(List.of(createRows(_ -> 1, 3), createRows(_ -> 0, 1)));

    Perceptron perceptron = PerceptronTrainer.fitPerceptron(rows, new Settings(true, 8, 3), 1);

    assertThat(perceptron.predict(createTable(1, 3))[0]).isCloseTo(Math.log(3), within(0.06));
  }
}
