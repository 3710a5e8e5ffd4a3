package org.sensum.evaluation.training;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ml.dmlc.xgboost4j.java.Booster;
import ml.dmlc.xgboost4j.java.DMatrix;
import ml.dmlc.xgboost4j.java.XGBoost;
import ml.dmlc.xgboost4j.java.XGBoostError;
import org.sensum.core.SensumException;
import org.sensum.core.trees.GradientBoostedTrees;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * XGBoost hyperparameters. The trees are copied into {@link GradientBoostedTrees}, so that only
 * training needs the native library.
 *
 * @param minLeafWeight the minimum total row weight of a leaf
 */
record Boosting(int treeCount, int depth, double learningRate, double minLeafWeight) {
  GradientBoostedTrees fit(Rows rows, int threads, long seed) {
    if (rows.labels.isEmpty()) {
      return GradientBoostedTrees.EMPTY;
    }
    try {
      List<GradientBoostedTrees.Node> nodes = new ArrayList<>();
      for (String tree : trainBooster(rows, threads, seed)) {
        nodes.add(parseNode(JsonMapper.shared().readTree(tree)));
      }
      return GradientBoostedTrees.of(rows.columnNames, depth, nodes);
    } catch (XGBoostError | JacksonException e) {
      throw new SensumException("XGBoost failed: " + e.getMessage(), e);
    } catch (LinkageError e) {
      throw new SensumException(
          "training needs XGBoost's native library and OpenMP (libgomp or libomp): "
              + SensumException.findMessage(e),
          e);
    }
  }

  private String[] trainBooster(Rows rows, int threads, long seed) throws XGBoostError {
    DMatrix matrix =
        new DMatrix(rows.values.elements(), rows.labels.size(), rows.columnNames.size(), Float.NaN);
    try {
      matrix.setLabel(rows.labels.toFloatArray());
      matrix.setWeight(rows.weights.toFloatArray());
      Booster booster =
          XGBoost.train(matrix, createParameters(threads, seed), treeCount, Map.of(), null, null);
      try {
        return booster.getModelDump((String) null, false, "json");
      } finally {
        booster.dispose();
      }
    } finally {
      matrix.dispose();
    }
  }

  private Map<String, Object> createParameters(int threads, long seed) {
    Map<String, Object> parameters = new HashMap<>();
    parameters.put("objective", "reg:squarederror");
    parameters.put("base_score", 0);
    parameters.put("tree_method", "hist");
    parameters.put("max_bin", 64);
    parameters.put("max_depth", depth);
    parameters.put("eta", learningRate);
    parameters.put("min_child_weight", minLeafWeight);
    parameters.put("lambda", minLeafWeight);
    parameters.put("colsample_bynode", 0.4);
    parameters.put("nthread", threads);
    parameters.put("seed", seed);
    parameters.put("verbosity", 0);
    return parameters;
  }

  private static GradientBoostedTrees.Node parseNode(JsonNode node) {
    if (node.has("leaf")) {
      return new GradientBoostedTrees.Leaf(node.path("leaf").floatValue());
    }
    return new GradientBoostedTrees.Split(
        Integer.parseInt(node.path("split").asString().substring("f".length())),
        node.path("split_condition").floatValue(),
        parseChild(node, "yes"),
        parseChild(node, "no"));
  }

  private static GradientBoostedTrees.Node parseChild(JsonNode parent, String branch) {
    JsonNode children = parent.path("children");
    return parseNode(
        children.path(children.path(0).path("nodeid").equals(parent.path(branch)) ? 0 : 1));
  }
}
