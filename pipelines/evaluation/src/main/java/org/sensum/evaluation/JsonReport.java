package org.sensum.evaluation;

import java.util.Locale;
import org.sensum.evaluation.statistics.Bootstrap;
import org.sensum.evaluation.statistics.Bootstrap.PairedScores;
import org.sensum.evaluation.statistics.Estimate;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Renders a report as JSON. Undefined numbers are null. */
public final class JsonReport {
  private JsonReport() {}

  /**
   * {@return one line of JSON in ASCII, so that task IDs cannot control a terminal}
   *
   * @param report the report to render
   */
  public static String render(Report report) {
    ObjectNode root = JsonMapper.shared().createObjectNode();
    root.putPOJO("settings", report.getSettings());
    ArrayNode sets = root.putArray("sets");
    report.sets().forEach(scores -> putSet(sets.addObject(), scores));
    return JsonMapper.shared()
            .writer()
            .with(JsonWriteFeature.ESCAPE_NON_ASCII)
            .writeValueAsString(root)
        + "\n";
  }

  private static void putSet(ObjectNode node, SetScores scores) {
    ArrayNode methods =
        node.put("name", scores.set().name())
            .put("limit", scores.set().describeLimit())
            .putPOJO("bookmarks", scores.set().bookmarks().stream().map(String::valueOf).toList())
            .put("scored", scores.getTaskCount())
            .put("withAnswers", scores.countTasks(ScoreKey.ANSWER_RECALL))
            .put("withoutReferences", scores.contextTaskCount())
            .putPOJO("failures", scores.failures())
            .put("baseline", scores.getBaseline())
            .putArray("methods");
    scores.scoresBySystem().keySet().forEach(name -> putSystem(methods.addObject(), scores, name));
  }

  private static void putSystem(ObjectNode node, SetScores scores, String system) {
    node.put("method", system)
        .put("words", scores.computeMeanWordCount(system))
        .put("overLimit", scores.countOverLimit(system));
    for (ScoreKey key : scores.getKeys()) {
      ObjectNode measure =
          node.withObjectProperty(key.metric())
              .putObject(key.measure().label().toLowerCase(Locale.ROOT));
      putEstimate(measure, scores.estimateMean(system, key));
      if (!system.equals(scores.getBaseline())) {
        PairedScores paired = scores.getPairedScores(system, scores.getBaseline(), key);
        putEstimate(measure.putObject("difference"), Bootstrap.estimateDifference(paired));
        putEstimate(measure.putObject("ratio"), Bootstrap.estimateRatio(paired));
        putNumber(measure, "p", Bootstrap.computePValue(paired));
      }
    }
  }

  private static void putEstimate(ObjectNode node, Estimate estimate) {
    putNumber(node, "value", estimate.value());
    putNumber(node, "low", estimate.low());
    putNumber(node, "high", estimate.high());
  }

  private static void putNumber(ObjectNode node, String name, double value) {
    node.put(name, Double.isFinite(value) ? Double.valueOf(value) : null);
  }
}
