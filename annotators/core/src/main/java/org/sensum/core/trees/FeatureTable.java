package org.sensum.core.trees;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.sensum.core.SensumException;

/** Named feature columns. Models look up columns by name, so their order is irrelevant. */
public final class FeatureTable {
  private final int rowCount;
  private final Map<String, float[]> columns = new LinkedHashMap<>();

  public FeatureTable(int rowCount) {
    this.rowCount = rowCount;
  }

  public void add(String name, double[] values) {
    float[] column = new float[rowCount];
    for (int row = 0; row < rowCount; row++) {
      // Adding 0 normalizes -0 to 0, because GradientBoostedTrees compares by sign bit.
      column[row] = (float) values[row] + 0f;
    }
    columns.put(name, column);
  }

  public void add(String name, IntToDoubleFunction value) {
    add(name, ArrayMath.tabulate(rowCount, value));
  }

  public void addFlag(String name, IntPredicate predicate) {
    add(name, row -> predicate.test(row) ? 1 : 0);
  }

  public void addConstant(String name, double value) {
    float[] column = new float[rowCount];
    Arrays.fill(column, (float) value + 0f);
    columns.put(name, column);
  }

  /**
   * Adds the z-scores of {@code values}, which are comparable across texts of different lengths.
   */
  public void addStandardized(String name, double[] values) {
    add(name, ArrayMath.standardize(values));
  }

  /**
   * Adds {@code values}, and a column with the suffix "Gap" that has their differences from the
   * maximum.
   */
  public void addWithGap(String name, double[] values) {
    double maximum = ArrayMath.computeMaxOrZero(values);
    add(name, values);
    add(name + "Gap", row -> values[row] - maximum);
  }

  public int getRowCount() {
    return rowCount;
  }

  public List<String> getColumnNames() {
    return new ArrayList<>(columns.keySet());
  }

  public float[] getColumn(String name) {
    float[] column = columns.get(name);
    if (column == null) {
      throw new SensumException("the ranking model needs the unknown feature " + name);
    }
    return column;
  }
}
