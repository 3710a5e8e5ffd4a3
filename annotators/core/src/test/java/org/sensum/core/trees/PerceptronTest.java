package org.sensum.core.trees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PerceptronTest {
  private static final List<String> NAMES = List.of("a", "b", "c", "d", "e", "f");
  private static final int UNIT_COUNT = 5;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 37, 512, 1100})
  void storedPerceptronEqualsTheFormula(int rowCount) throws IOException {
    Random random = new Random(rowCount);
    FeatureTable table = new FeatureTable(rowCount);
    NAMES.reversed().forEach(name -> table.add(name, _ -> 10 * random.nextGaussian()));
    float[][] hiddenWeights = new float[UNIT_COUNT][];
    Arrays.setAll(hiddenWeights, _ -> createWeights(NAMES.size() + 1, random));
    Perceptron perceptron =
        new Perceptron(
            NAMES,
            new float[] {1, 2, 3, 4, 5, 6},
            hiddenWeights,
            createWeights(UNIT_COUNT + 1, random));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    perceptron.write(new DataOutputStream(bytes));

    assertThat(Perceptron.read(ByteBuffer.wrap(bytes.toByteArray())).predict(table))
        .containsExactly(
            ArrayMath.tabulate(rowCount, row -> evaluateRow(perceptron, table, row)), within(1e-4));
    assertThat(Perceptron.EMPTY.predict(table)).containsExactly(new double[rowCount]);
  }

  private static double evaluateRow(Perceptron perceptron, FeatureTable table, int row) {
    double output = perceptron.outputWeights()[UNIT_COUNT];
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
      double sum = perceptron.hiddenWeights()[unit][NAMES.size()];
      for (int feature = 0; feature < NAMES.size(); feature++) {
        double value = table.getColumn(NAMES.get(feature))[row];
        sum +=
            perceptron.hiddenWeights()[unit][feature]
                * value
                / (Math.abs(value) + perceptron.scales()[feature]);
      }
      output += perceptron.outputWeights()[unit] * Math.max(0, sum);
    }
    return output;
  }

  private static float[] createWeights(int count, Random random) {
    float[] weights = new float[count];
    for (int i = 0; i < count; i++) {
      weights[i] = (float) random.nextGaussian();
    }
    return weights;
  }
}
