package org.sensum.core.trees;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sensum.core.serialization.StoredFormat;

/**
 * A multilayer perceptron with one hidden layer of rectified linear units. It evaluates many rows
 * at once, in loops that the JIT compiler vectorizes.
 *
 * @param featureNames the input columns
 * @param scales by feature: the second argument of {@link #squashValue}
 * @param hiddenWeights by unit: one weight for each feature, then the bias
 * @param outputWeights one weight for each unit, then the bias
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Perceptron(
    List<String> featureNames, float[] scales, float[][] hiddenWeights, float[] outputWeights) {
  /** Predicts 0 for every row. */
  public static final Perceptron EMPTY =
      new Perceptron(List.of(), new float[0], new float[0][], new float[1]);

  private static final int BLOCK_ROW_COUNT = 512;

  /**
   * Maps {@code value} monotonically into (-1, 1), so that inputs unlike the training data cannot
   * dominate. A value equal to {@code scale} maps to 0.5.
   */
  public static float squashValue(float value, float scale) {
    return value / (Math.abs(value) + scale);
  }

  /** Returns the output for each row of {@code table}. */
  public double[] predict(FeatureTable table) {
    double[] predictions = new double[table.getRowCount()];
    int blockRowCount = Math.min(BLOCK_ROW_COUNT, predictions.length);
    float[][] inputs = new float[scales.length + 1][blockRowCount];
    Arrays.fill(inputs[scales.length], 1);
    float[][] activations = new float[outputWeights.length][blockRowCount];
    float[] outputs = new float[blockRowCount];
    for (int firstRow = 0; firstRow < predictions.length; firstRow += blockRowCount) {
      int rowCount = Math.min(blockRowCount, predictions.length - firstRow);
      for (int feature = 0; feature < scales.length; feature++) {
        float[] column = table.getColumn(featureNames.get(feature));
        System.arraycopy(column, firstRow, inputs[feature], 0, rowCount);
        squashValues(inputs[feature], scales[feature]);
      }
      propagateForward(inputs, activations, outputs);
      for (int row = 0; row < rowCount; row++) {
        predictions[firstRow + row] = outputs[row];
      }
    }
    return predictions;
  }

  private static void squashValues(float[] values, float scale) {
    for (int row = 0; row < values.length; row++) {
      values[row] = squashValue(values[row], scale);
    }
  }

  /**
   * Evaluates a block of rows.
   *
   * @param inputs by feature and then by row: the squashed values; the last array is all 1
   * @param activations receives, by unit and then by row, the hidden layer; the last array is set
   *     to 1
   * @param outputs receives the output of each row
   */
  public void propagateForward(float[][] inputs, float[][] activations, float[] outputs) {
    for (int unit = 0; unit < hiddenWeights.length; unit++) {
      ArrayMath.combineLinearly(hiddenWeights[unit], inputs, activations[unit]);
      rectifyValues(activations[unit]);
    }
    Arrays.fill(activations[hiddenWeights.length], 1);
    ArrayMath.combineLinearly(outputWeights, activations, outputs);
  }

  private static void rectifyValues(float[] values) {
    for (int row = 0; row < values.length; row++) {
      // Equal to max(0, value), but faster, because it has no special case for -0.
      values[row] = 0.5f * (values[row] + Math.abs(values[row]));
    }
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeInt(featureNames.size());
    for (String name : featureNames) {
      StoredFormat.writeText(out, name);
    }
    StoredFormat.writeFloats(out, scales);
    StoredFormat.writeFloats(out, outputWeights);
    for (float[] weights : hiddenWeights) {
      StoredFormat.writeFloats(out, weights);
    }
  }

  public static Perceptron read(ByteBuffer in) {
    List<String> names = new ArrayList<>();
    for (int remaining = StoredFormat.readCount(in, Integer.BYTES); remaining > 0; remaining--) {
      names.add(StoredFormat.readText(in));
    }
    float[] scales = StoredFormat.readFloats(in);
    StoredFormat.require(scales.length == names.size(), "scale count", scales.length);
    float[] outputWeights = StoredFormat.readFloats(in);
    StoredFormat.require(outputWeights.length > 0, "output weight count", outputWeights.length);
    float[][] hiddenWeights = new float[outputWeights.length - 1][];
    for (int unit = 0; unit < hiddenWeights.length; unit++) {
      hiddenWeights[unit] = StoredFormat.readFloats(in);
      int weightCount = hiddenWeights[unit].length;
      StoredFormat.require(weightCount == names.size() + 1, "hidden weight count", weightCount);
    }
    return new Perceptron(List.copyOf(names), scales, hiddenWeights, outputWeights);
  }
}
