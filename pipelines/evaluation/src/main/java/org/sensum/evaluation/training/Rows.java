package org.sensum.evaluation.training;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.sensum.core.SensumException;
import org.sensum.core.ranking.FinalistFeatures;
import org.sensum.core.trees.FeatureTable;

/** Labelled, weighted feature rows. The values are in row-major order. */
final class Rows {
  final FloatArrayList values = new FloatArrayList();
  final FloatArrayList labels = new FloatArrayList();
  final FloatArrayList weights = new FloatArrayList();
  List<String> columnNames = List.of();

  /**
   * Samples the rows of {@code table}, with inverse probability weighting.
   *
   * @param samplingProbability by row; values above 1 are treated as 1
   */
  static Rows sampleTable(
      FeatureTable table,
      IntToDoubleFunction label,
      double weight,
      IntToDoubleFunction samplingProbability,
      Random random) {
    Rows rows = new Rows();
    rows.columnNames = table.getColumnNames();
    List<float[]> columns = rows.columnNames.stream().map(table::getColumn).toList();
    for (int row = 0; row < table.getRowCount(); row++) {
      double probability = Math.min(1, samplingProbability.applyAsDouble(row));
      if (random.nextDouble() < probability) {
        for (float[] column : columns) {
          rows.values.add(column[row]);
        }
        rows.labels.add((float) label.applyAsDouble(row));
        rows.weights.add((float) (weight / probability));
      }
    }
    rows.values.trim();
    return rows;
  }

  static Rows concatenate(List<Rows> parts) {
    Rows all = new Rows();
    all.values.ensureCapacity(parts.stream().mapToInt(part -> part.values.size()).sum());
    for (Rows part : parts) {
      if (part.labels.isEmpty()) {
        continue;
      }
      if (!all.labels.isEmpty() && !all.columnNames.equals(part.columnNames)) {
        throw new SensumException(
            "every task must have the same scores, but one has %s and another has %s"
                .formatted(
                    FinalistFeatures.getScoreNames(all.columnNames),
                    FinalistFeatures.getScoreNames(part.columnNames)));
      }
      all.columnNames = part.columnNames;
      all.values.addAll(part.values);
      all.labels.addAll(part.labels);
      all.weights.addAll(part.weights);
    }
    return all;
  }
}
