package org.sensum.core.query;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.sensum.core.serialization.StoredFormat;
import org.sensum.core.trees.ArrayMath;
import org.sensum.core.trees.FeatureTable;

/**
 * A scoring function over named features: a linear term plus one hidden layer of softsign units.
 * Immutable.
 *
 * @param featureNames the input columns
 * @param means by feature: subtracted from its value
 * @param scales by feature: multiplies its centered value; 0 disables the feature
 * @param weights one row of {@code featureCount + 2} values for each unit: its input weights, its
 *     bias and its output weight. Unit 0 is linear.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record NeuralRanker(
    List<String> featureNames, float[] means, float[] scales, float[] weights) {
  /** Standard scores are clipped, so that inputs unlike the training data cannot dominate. */
  private static final float MAX_STANDARD_SCORE = 5;

  /** Returns one score for each row of {@code table}; a softmax turns them into probabilities. */
  public double[] predict(FeatureTable table) {
    float[][] rows = standardizeRows(table);
    double[] activations = new double[getUnitCount()];
    return ArrayMath.tabulate(rows.length, row -> computeScore(rows[row], activations));
  }

  public int getUnitCount() {
    return weights.length / (featureNames.size() + 2);
  }

  /** Returns the network's inputs, by row and then by feature. */
  public float[][] standardizeRows(FeatureTable table) {
    float[][] rows = new float[table.getRowCount()][featureNames.size()];
    for (int feature = 0; feature < featureNames.size(); feature++) {
      float[] column = table.getColumn(featureNames.get(feature));
      for (int row = 0; row < rows.length; row++) {
        float standardScore = (column[row] - means[feature]) * scales[feature];
        rows[row][feature] = Math.clamp(standardScore, -MAX_STANDARD_SCORE, MAX_STANDARD_SCORE);
      }
    }
    return rows;
  }

  /** Scores one standardized row, and stores the output of each unit in {@code activations}. */
  public double computeScore(float[] inputs, double[] activations) {
    double score = 0;
    for (int unit = 0; unit < activations.length; unit++) {
      int offset = unit * (inputs.length + 2);
      float sum = weights[offset + inputs.length];
      for (int feature = 0; feature < inputs.length; feature++) {
        sum += weights[offset + feature] * inputs[feature];
      }
      activations[unit] = unit == 0 ? sum : sum / (1 + Math.abs(sum));
      score += weights[offset + inputs.length + 1] * activations[unit];
    }
    return score;
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeInt(featureNames.size());
    for (String name : featureNames) {
      StoredFormat.writeText(out, name);
    }
    StoredFormat.writeFloats(out, means);
    StoredFormat.writeFloats(out, scales);
    StoredFormat.writeFloats(out, weights);
  }

  public static NeuralRanker read(ByteBuffer in) {
    List<String> names = new ArrayList<>();
    for (int remaining = StoredFormat.readCount(in, Integer.BYTES); remaining > 0; remaining--) {
      names.add(StoredFormat.readText(in));
    }
    float[] means = StoredFormat.readFloats(in);
    float[] scales = StoredFormat.readFloats(in);
    float[] weights = StoredFormat.readFloats(in);
    StoredFormat.require(means.length == names.size(), "mean count", means.length);
    StoredFormat.require(scales.length == names.size(), "scale count", scales.length);
    StoredFormat.require(weights.length % (names.size() + 2) == 0, "weight count", weights.length);
    return new NeuralRanker(List.copyOf(names), means, scales, weights);
  }
}
