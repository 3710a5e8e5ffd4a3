package org.sensum.evaluation.answers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import org.sensum.core.query.NeuralRanker;
import org.sensum.core.trees.ArrayMath;
import org.sensum.core.trees.FeatureTable;

/**
 * Fits a {@link NeuralRanker} with Adam (Kingma and Ba 2015). The loss of a list is the negative
 * log of the softmax probability of all its answers.
 */
final class RankerTrainer {
  private static final int UNIT_COUNT = 13;
  private static final int EPOCH_COUNT = 25;
  private static final int BATCH_SIZE = 32;
  private static final double LEARNING_RATE = 0.01;
  private static final double L2_PENALTY = 10;
  private static final double MOMENTUM_DECAY = 0.9;
  private static final double VARIANCE_DECAY = 0.99;

  /** The candidates of one query, and the rows of those that answer it. */
  record LabelledList(FeatureTable table, BitSet answers) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record EncodedList(float[][] rows, BitSet answers) {}

  private RankerTrainer() {}

  /** Fits a ranker to those of {@code lists} that have an answer. */
  static NeuralRanker fitRanker(List<LabelledList> lists, long seed) {
    Random random = new Random(seed);
    NeuralRanker ranker = createRanker(lists, random);
    List<EncodedList> encoded = new ArrayList<>();
    lists.stream()
        .filter(list -> !list.answers().isEmpty())
        .forEach(list ->
            encoded.add(new EncodedList(ranker.standardizeRows(list.table()), list.answers())));
    float[] weights = ranker.weights();
    double[] momentum = new double[weights.length];
    double[] variance = new double[weights.length];
    int step = 0;
    for (int epoch = 0; epoch < EPOCH_COUNT; epoch++) {
      Collections.shuffle(encoded, random);
      double rate = LEARNING_RATE * (1 - (double) epoch / EPOCH_COUNT);
      for (int first = 0; first < encoded.size(); first += BATCH_SIZE) {
        List<EncodedList> batch =
            encoded.subList(first, Math.min(encoded.size(), first + BATCH_SIZE));
        float[] gradient = new float[weights.length];
        batch.forEach(list -> addGradient(ranker, list, gradient));
        step++;
        double correction =
            Math.sqrt(1 - Math.pow(VARIANCE_DECAY, step)) / (1 - Math.pow(MOMENTUM_DECAY, step));
        for (int i = 0; i < weights.length; i++) {
          double slope = gradient[i] / batch.size() + 2 * L2_PENALTY * weights[i] / encoded.size();
          momentum[i] += (1 - MOMENTUM_DECAY) * (slope - momentum[i]);
          variance[i] += (1 - VARIANCE_DECAY) * (slope * slope - variance[i]);
          weights[i] -= (float) (rate * correction * momentum[i] / (Math.sqrt(variance[i]) + 1e-8));
        }
      }
    }
    return ranker;
  }

  /** Returns the derivative of a list's loss with respect to each of its {@code scores}. */
  static double[] computeScoreGradient(double[] scores, BitSet answers) {
    double[] probabilities = ArrayMath.computeSoftmax(scores);
    double answerProbability =
        answers.stream().mapToDouble(row -> probabilities[row]).sum() + 1e-300;
    return ArrayMath.tabulate(
        scores.length,
        row -> probabilities[row] * (answers.get(row) ? 1 - 1 / answerProbability : 1));
  }

  private static void addGradient(NeuralRanker ranker, EncodedList list, float[] gradient) {
    double[][] activations = new double[list.rows().length][ranker.getUnitCount()];
    double[] scores =
        ArrayMath.tabulate(
            activations.length, row -> ranker.computeScore(list.rows()[row], activations[row]));
    double[] scoreGradient = computeScoreGradient(scores, list.answers());
    for (int row = 0; row < scores.length; row++) {
      float[] inputs = list.rows()[row];
      for (int unit = 0; unit < activations[row].length; unit++) {
        int offset = unit * (inputs.length + 2);
        double activation = activations[row][unit];
        // The derivative of softsign, in terms of its output.
        double derivative = unit == 0 ? 1 : (1 - Math.abs(activation)) * (1 - Math.abs(activation));
        float delta =
            (float)
                (scoreGradient[row] * ranker.weights()[offset + inputs.length + 1] * derivative);
        for (int feature = 0; feature < inputs.length; feature++) {
          gradient[offset + feature] += delta * inputs[feature];
        }
        gradient[offset + inputs.length] += delta;
        gradient[offset + inputs.length + 1] += (float) (scoreGradient[row] * activation);
      }
    }
  }

  /** Creates a ranker with the features' means and scales, and with small random weights. */
  private static NeuralRanker createRanker(List<LabelledList> lists, Random random) {
    List<String> names = lists.getFirst().table().getColumnNames();
    float[] means = new float[names.size()];
    float[] scales = new float[names.size()];
    for (int feature = 0; feature < names.size(); feature++) {
      DoubleSummaryStatistics values = new DoubleSummaryStatistics();
      DoubleSummaryStatistics squares = new DoubleSummaryStatistics();
      for (LabelledList list : lists) {
        for (double value : list.table().getColumn(names.get(feature))) {
          values.accept(value);
          squares.accept(value * value);
        }
      }
      double variance = squares.getAverage() - values.getAverage() * values.getAverage();
      means[feature] = (float) values.getAverage();
      scales[feature] = variance > 1e-9 ? (float) (1 / Math.sqrt(variance)) : 0;
    }
    float[] weights = new float[UNIT_COUNT * (names.size() + 2)];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (float) (0.1 * random.nextGaussian());
    }
    Arrays.fill(weights, 0, names.size() + 1, 0);
    weights[names.size() + 1] = 1;
    return new NeuralRanker(names, means, scales, weights);
  }
}
