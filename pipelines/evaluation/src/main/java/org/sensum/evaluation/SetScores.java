package org.sensum.evaluation;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import org.sensum.core.task.Failure;
import org.sensum.evaluation.statistics.Bootstrap;
import org.sensum.evaluation.statistics.Bootstrap.PairedScores;
import org.sensum.evaluation.statistics.Estimate;

/**
 * The scores of every system on every task of one set. A failed summary scores 0, so that a failure
 * never raises a mean and the systems stay paired by task.
 *
 * @param set the evaluated set
 * @param scoresBySystem the scores in task order, by system name; the first system is the baseline
 * @param contextTaskCount the number of tasks with neither references nor answers
 * @param failures the summaries that could not be produced
 */
public record SetScores(
    TaskSet set,
    SequencedMap<String, List<SummaryScores>> scoresBySystem,
    int contextTaskCount,
    List<Failure> failures) {

  /**
   * The length and scores of one summary.
   *
   * @param wordCount the length in words
   * @param exceedsLimit whether the summary is longer than the set's word limit
   * @param values scores from 0 to 100: ROUGE if the task has references, answer recall if it has
   *     answers
   */
  public record SummaryScores(int wordCount, boolean exceedsLimit, Map<ScoreKey, Double> values) {}

  /** {@return the number of scored tasks} */
  public int getTaskCount() {
    return getSummaries(getBaseline()).size();
  }

  /**
   * {@return the scores in task order, without the tasks to which the key does not apply}
   *
   * @param system a system name
   * @param key the score to return
   */
  public double[] getScores(String system, ScoreKey key) {
    return getSummaries(system).stream()
        .map(summary -> summary.values().get(key))
        .filter(Objects::nonNull)
        .mapToDouble(Double::doubleValue)
        .toArray();
  }

  /**
   * {@return the mean over tasks with its confidence interval}
   *
   * @param system a system name
   * @param key the score to average
   */
  public Estimate estimateMean(String system, ScoreKey key) {
    return Bootstrap.estimateMean(getScores(system, key));
  }

  /**
   * {@return the scores of two systems on the same tasks}
   *
   * @param system a system name
   * @param baseline the name of the system to compare with
   * @param key the score to compare
   */
  public PairedScores getPairedScores(String system, String baseline, ScoreKey key) {
    return new PairedScores(getScores(system, key), getScores(baseline, key));
  }

  /**
   * {@return the number of summaries that exceed the word limit, as external ones can}
   *
   * @param system a system name
   */
  public long countOverLimit(String system) {
    return getSummaries(system).stream().filter(SummaryScores::exceedsLimit).count();
  }

  String getBaseline() {
    return scoresBySystem.sequencedKeySet().getFirst();
  }

  List<String> getComparedSystems() {
    return scoresBySystem.keySet().stream().skip(1).toList();
  }

  /** Returns the number of tasks to which {@code key} applies. */
  int countTasks(ScoreKey key) {
    return getScores(getBaseline(), key).length;
  }

  List<ScoreKey> getKeys() {
    return ScoreKey.ALL.stream().filter(key -> countTasks(key) > 0).toList();
  }

  double computeMeanWordCount(String system) {
    return getSummaries(system).stream().mapToInt(SummaryScores::wordCount).average().orElse(0);
  }

  private List<SummaryScores> getSummaries(String system) {
    return requireNonNull(scoresBySystem.get(system), system);
  }
}
