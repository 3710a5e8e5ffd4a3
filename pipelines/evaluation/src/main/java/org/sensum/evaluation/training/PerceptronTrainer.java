package org.sensum.evaluation.training;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Random;
import org.sensum.core.query.Vectors;
import org.sensum.core.trees.ArrayMath;
import org.sensum.core.trees.Perceptron;

/**
 * Fits a {@link Perceptron} to weighted rows by minibatch gradient descent, with AdamW (Loshchilov
 * and Hutter 2019) and a linearly decreasing learning rate.
 */
final class PerceptronTrainer {
  /**
   * The hyperparameters.
   *
   * @param logistic whether labels are probabilities and outputs are log-odds; otherwise the loss
   *     is the squared error
   */
  record Settings(boolean logistic, int unitCount, int epochCount) {}

  private static final int BATCH_SIZE = 256;
  private static final int MIN_STEP_COUNT = 300;
  private static final int STATISTICS_ROW_COUNT = 20_000;
  private static final double LEARNING_RATE = 0.006;

  /** The weight decay is this divided by the row count, like a prior of constant strength. */
  private static final double PRIOR_ROW_COUNT = 8000;

  private static final double MAX_WEIGHT_DECAY = 5;
  private static final float MOMENTUM_DECAY = 0.9f;
  private static final float VARIANCE_DECAY = 0.995f;

  /** The floor of an input's standard deviation, which bounds the weight of a rare feature. */
  private static final double MIN_DEVIATION = 0.08;

  private final Rows rows;
  private final Settings settings;
  private final Random random;
  private final int featureCount;
  private final int[] order;
  private final float[] means;
  private final float[] inverseDeviations;

  /** Its inputs are standardized after squashing, until {@link #foldStandardization}. */
  private final Perceptron perceptron;

  // The current batch. The last feature and the last unit are the constant 1, for the biases.
  private final float[][] inputsByRow;
  private final float[][] inputsByFeature;
  private final float[][] activations;
  private final float[] outputs = new float[BATCH_SIZE];
  private final float[] errors = new float[BATCH_SIZE];

  private PerceptronTrainer(Rows rows, Settings settings, long seed) {
    this.rows = rows;
    this.settings = settings;
    random = new Random(seed);
    featureCount = rows.columnNames.size();
    order = new int[rows.labels.size()];
    Arrays.setAll(order, row -> row);
    IntArrays.shuffle(order, random);
    means = new float[featureCount];
    inverseDeviations = new float[featureCount];
    float[][] hiddenWeights = new float[settings.unitCount()][];
    Arrays.setAll(hiddenWeights, _ -> createRandomWeights(featureCount + 1));
    perceptron =
        new Perceptron(
            rows.columnNames,
            new float[featureCount],
            hiddenWeights,
            createRandomWeights(settings.unitCount() + 1));
    inputsByRow = new float[BATCH_SIZE][featureCount + 1];
    inputsByFeature = new float[featureCount + 1][BATCH_SIZE];
    activations = new float[settings.unitCount() + 1][BATCH_SIZE];
  }

  static Perceptron fitPerceptron(Rows rows, Settings settings, long seed) {
    if (rows.labels.isEmpty()) {
      return Perceptron.EMPTY;
    }
    PerceptronTrainer trainer = new PerceptronTrainer(rows, settings, seed);
    for (int feature = 0; feature < trainer.featureCount; feature++) {
      trainer.fitInputTransform(feature);
    }
    trainer.descendGradient();
    trainer.foldStandardization();
    return trainer.perceptron;
  }

  private float[] createRandomWeights(int count) {
    float[] weights = new float[count];
    for (int i = 0; i < count; i++) {
      weights[i] = (float) (0.3 * random.nextGaussian() / Math.sqrt(count));
    }
    return weights;
  }

  /** The scale is twice the median magnitude of the non-zero values. */
  private void fitInputTransform(int feature) {
    float[] values = new float[Math.min(order.length, STATISTICS_ROW_COUNT)];
    FloatArrayList magnitudes = new FloatArrayList();
    for (int i = 0; i < values.length; i++) {
      values[i] = rows.values.getFloat(order[i] * featureCount + feature);
      if (values[i] != 0) {
        magnitudes.add(Math.abs(values[i]));
      }
    }
    magnitudes.unstableSort(null);
    float scale = magnitudes.isEmpty() ? 1 : 2 * magnitudes.getFloat(magnitudes.size() / 2);
    double sum = 0;
    double squares = 0;
    for (float value : values) {
      double squashed = Perceptron.squashValue(value, scale);
      sum += squashed;
      squares += squashed * squashed;
    }
    double mean = sum / values.length;
    double variance = squares / values.length - mean * mean;
    perceptron.scales()[feature] = scale;
    means[feature] = (float) mean;
    // A feature that is constant in training must have no effect in inference.
    inverseDeviations[feature] =
        variance < 1e-9 ? 0 : (float) (1 / Math.max(MIN_DEVIATION, Math.sqrt(variance)));
  }

  private void descendGradient() {
    int unitCount = settings.unitCount();
    long stepCount =
        Math.max(MIN_STEP_COUNT, (long) settings.epochCount() * order.length / BATCH_SIZE);
    AdamState[] hiddenStates = new AdamState[unitCount];
    Arrays.setAll(hiddenStates, unit -> new AdamState(perceptron.hiddenWeights()[unit]));
    AdamState outputState = new AdamState(perceptron.outputWeights());
    double weightDecay = Math.min(MAX_WEIGHT_DECAY, PRIOR_ROW_COUNT / order.length);
    float[] deltas = new float[BATCH_SIZE];
    for (long step = 0; step < stepCount; step++) {
      computeErrors(step * BATCH_SIZE);
      double rate = LEARNING_RATE * (1 - (double) step / stepCount);
      double biasCorrection =
          Math.sqrt(1 - StrictMath.pow(VARIANCE_DECAY, step + 1.0))
              / (1 - StrictMath.pow(MOMENTUM_DECAY, step + 1.0));
      float stepSize = (float) (rate * biasCorrection);
      float retention = (float) (1 - rate * weightDecay);
      for (int unit = 0; unit <= unitCount; unit++) {
        outputState.gradient[unit] = Vectors.computeDotProduct(errors, activations[unit]);
      }
      for (int unit = 0; unit < unitCount; unit++) {
        computeDeltas(unit, deltas);
        ArrayMath.combineLinearly(deltas, inputsByRow, hiddenStates[unit].gradient);
        hiddenStates[unit].updateWeights(stepSize, retention);
      }
      outputState.updateWeights(stepSize, retention);
    }
  }

  /** Loads a batch, and computes the derivative of its loss with respect to each output. */
  private void computeErrors(long firstPosition) {
    float[] scales = perceptron.scales();
    int[] batch = new int[BATCH_SIZE];
    for (int i = 0; i < BATCH_SIZE; i++) {
      int position = (int) ((firstPosition + i) % order.length);
      if (position == 0) {
        IntArrays.shuffle(order, random);
      }
      batch[i] = order[position];
      rows.values.getElements(batch[i] * featureCount, inputsByRow[i], 0, featureCount);
    }
    for (int i = 0; i < BATCH_SIZE; i++) {
      float[] inputs = inputsByRow[i];
      for (int feature = 0; feature < featureCount; feature++) {
        inputs[feature] =
            (Perceptron.squashValue(inputs[feature], scales[feature]) - means[feature])
                * inverseDeviations[feature];
      }
      inputs[featureCount] = 1;
      for (int feature = 0; feature <= featureCount; feature++) {
        inputsByFeature[feature][i] = inputs[feature];
      }
    }
    perceptron.propagateForward(inputsByFeature, activations, outputs);
    for (int i = 0; i < BATCH_SIZE; i++) {
      double prediction = settings.logistic() ? 1 / (1 + StrictMath.exp(-outputs[i])) : outputs[i];
      errors[i] =
          (float) (prediction - rows.labels.getFloat(batch[i])) * rows.weights.getFloat(batch[i]);
    }
  }

  /** Stores in {@code deltas} the derivative of the loss with respect to the input of a unit. */
  private void computeDeltas(int unit, float[] deltas) {
    float outputWeight = perceptron.outputWeights()[unit];
    float[] unitActivations = activations[unit];
    for (int i = 0; i < BATCH_SIZE; i++) {
      deltas[i] = errors[i] * outputWeight * Math.signum(unitActivations[i]);
    }
  }

  /** Moves the standardization of the inputs into the hidden layer's weights. */
  private void foldStandardization() {
    for (float[] weights : perceptron.hiddenWeights()) {
      for (int feature = 0; feature < featureCount; feature++) {
        weights[feature] *= inverseDeviations[feature];
        weights[featureCount] -= weights[feature] * means[feature];
      }
    }
  }

  /** The optimizer's state for one array of weights. */
  private static final class AdamState {
    /** Keeps decaying moments and weights above the subnormal range, where arithmetic is slow. */
    private static final float EPSILON = 1e-12f;

    final float[] gradient;
    private final float[] weights;
    private final float[] momentum;
    private final float[] variance;

    AdamState(float[] weights) {
      this.weights = weights;
      gradient = new float[weights.length];
      momentum = new float[weights.length];
      variance = new float[weights.length];
    }

    void updateWeights(float stepSize, float retention) {
      for (int i = 0; i < weights.length; i++) {
        float slope = gradient[i] + EPSILON;
        momentum[i] += (1 - MOMENTUM_DECAY) * (slope - momentum[i]);
        variance[i] += (1 - VARIANCE_DECAY) * (slope * slope - variance[i]);
        weights[i] =
            retention * weights[i]
                - stepSize * momentum[i] / ((float) Math.sqrt(variance[i]) + 1e-6f);
      }
    }
  }
}
