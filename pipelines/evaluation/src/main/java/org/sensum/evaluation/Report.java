package org.sensum.evaluation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sensum.evaluation.statistics.Bootstrap;

/**
 * The results of an evaluation, with the settings that reproduce them.
 *
 * @param commandLine the command that ran the evaluation
 * @param sets the scores of each set
 */
public record Report(String commandLine, List<SetScores> sets) {
  Map<String, String> getSettings() {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("call", commandLine);
    settings.put("rouge", "x 100; stemmed, stop words kept; -L at summary level; no truncation");
    if (sets.stream().anyMatch(set -> set.countTasks(ScoreKey.ANSWER_RECALL) > 0)) {
      settings.put("answer", "percentage of tasks in which a summary sentence overlaps an answer");
    }
    settings.put("averaging", "over references, then over tasks; a failed summary scores 0");
    settings.put(
        "intervals", "95%, from " + Bootstrap.SAMPLE_COUNT + " bootstrap samples of tasks");
    settings.put("test", "paired randomization, two-sided, " + Bootstrap.SAMPLE_COUNT + " samples");
    return settings;
  }
}
