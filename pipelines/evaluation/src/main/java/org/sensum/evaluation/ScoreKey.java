package org.sensum.evaluation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.sensum.evaluation.rouge.Metric;

/**
 * Identifies one score of a summary, such as ROUGE-2 F1.
 *
 * @param metric the label of the metric in reports
 * @param measure recall, precision or F1
 */
public record ScoreKey(String metric, Measure measure) {
  /** Whether a sentence of the summary overlaps an answer. It has no precision or F1. */
  public static final ScoreKey ANSWER_RECALL = new ScoreKey("answer", Measure.RECALL);

  /** Every key, in the order of reports. */
  static final List<ScoreKey> ALL =
      Stream.concat(
              Arrays.stream(Metric.values())
                  .flatMap(metric -> Arrays.stream(Measure.values()).map(each -> of(metric, each))),
              Stream.of(ANSWER_RECALL))
          .toList();

  /**
   * {@return the key of a ROUGE score}
   *
   * @param metric the ROUGE variant
   * @param measure recall, precision or F1
   */
  public static ScoreKey of(Metric metric, Measure measure) {
    return new ScoreKey(metric.label(), measure);
  }
}
