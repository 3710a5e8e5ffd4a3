package org.sensum.evaluation;

import static java.util.stream.Collectors.joining;
import static org.sensum.evaluation.NumberFormats.formatDecimal;
import static org.sensum.evaluation.NumberFormats.formatDifference;
import static org.sensum.evaluation.NumberFormats.formatEstimate;

import java.util.ArrayList;
import java.util.List;
import org.sensum.core.text.Whitespace;
import org.sensum.evaluation.statistics.Bootstrap;
import org.sensum.evaluation.statistics.Bootstrap.PairedScores;

/** Renders a report as plain-text tables. */
public final class TextReport {
  private final StringBuilder text = new StringBuilder();
  private final Measure comparedMeasure;

  private TextReport(Measure comparedMeasure) {
    this.comparedMeasure = comparedMeasure;
  }

  /**
   * {@return the settings, then the scores and the paired comparisons of each set}
   *
   * @param report the report to render
   * @param comparedMeasure the ROUGE measure on which systems are compared with the baseline
   */
  public static String render(Report report, Measure comparedMeasure) {
    TextReport renderer = new TextReport(comparedMeasure);
    List<List<String>> settings = new ArrayList<>();
    report.getSettings().forEach((name, value) -> settings.add(List.of(name + ":", value)));
    renderer.appendTable(settings);
    boolean hasComparisons = !report.sets().getFirst().getComparedSystems().isEmpty();
    for (SetScores scores : report.sets()) {
      renderer.appendScores(scores);
      if (hasComparisons) {
        renderer.appendComparisons(scores);
      }
    }
    if (hasComparisons && report.sets().size() > 1) {
      renderer.appendMeanRatios(report.sets());
    }
    return renderer.text.toString();
  }

  private static String describeSet(SetScores scores) {
    return scores.set().name()
        + ": "
        + scores.getTaskCount()
        + " scored"
        + describeCount(scores.countTasks(ScoreKey.ANSWER_RECALL), "with answers")
        + describeCount(scores.contextTaskCount(), "without references")
        + describeCount(scores.failures().size(), "FAILED")
        + ", at most "
        + scores.set().describeLimit()
        + scores.set().bookmarks().stream().map(file -> ", bookmarks " + file).collect(joining());
  }

  private static String describeCount(int count, String label) {
    return count == 0 ? "" : ", " + count + " " + label;
  }

  private void appendScores(SetScores scores) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("method", "words", "metric", "recall", "precision", "F1"));
    List<ScoreKey> keys = scores.getKeys();
    for (String system : scores.scoresBySystem().keySet()) {
      String wordCount = formatDecimal(scores.computeMeanWordCount(system), 1);
      for (ScoreKey key : keys) {
        // Recall is the first measure of every metric, so it starts a row.
        if (key.measure() == Measure.RECALL) {
          rows.add(new ArrayList<>(List.of(system, wordCount, key.metric())));
        }
        rows.getLast().add(formatEstimate(scores.estimateMean(system, key)));
      }
    }
    appendHeading(describeSet(scores));
    appendTable(rows);
  }

  private void appendComparisons(SetScores scores) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("method", "metric", "difference", "ratio", "p"));
    for (String system : scores.getComparedSystems()) {
      for (ScoreKey key : getComparedKeys(List.of(scores))) {
        PairedScores paired = scores.getPairedScores(system, scores.getBaseline(), key);
        rows.add(
            List.of(
                system,
                getLabel(key),
                formatDifference(Bootstrap.estimateDifference(paired)),
                formatEstimate(Bootstrap.estimateRatio(paired)),
                formatDecimal(Bootstrap.computePValue(paired), 4)));
      }
    }
    appendHeading(
        comparedMeasure.label() + " against " + scores.getBaseline() + ", paired by task");
    appendTable(rows);
  }

  private void appendMeanRatios(List<SetScores> sets) {
    String baseline = sets.getFirst().getBaseline();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("method", "metric", "ratio"));
    for (String system : sets.getFirst().getComparedSystems()) {
      for (ScoreKey key : getComparedKeys(sets)) {
        List<PairedScores> paired =
            sets.stream().map(set -> set.getPairedScores(system, baseline, key)).toList();
        rows.add(List.of(system, getLabel(key), formatEstimate(Bootstrap.estimateRatio(paired))));
      }
    }
    appendHeading(
        "All sets: geometric mean of the " + comparedMeasure.label() + " ratios to " + baseline);
    appendTable(rows);
  }

  private List<ScoreKey> getComparedKeys(List<SetScores> sets) {
    return ScoreKey.ALL.stream()
        .filter(key -> key.measure() == comparedMeasure || key.equals(ScoreKey.ANSWER_RECALL))
        .filter(key -> sets.stream().allMatch(set -> set.countTasks(key) > 0))
        .toList();
  }

  private String getLabel(ScoreKey key) {
    return key.metric() + (key.measure() == comparedMeasure ? "" : " " + key.measure().label());
  }

  private void appendHeading(String heading) {
    text.append('\n').append(Whitespace.normalizeWhitespace(heading)).append('\n');
  }

  private void appendTable(List<List<String>> rows) {
    int[] widths = new int[rows.getFirst().size()];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < row.size(); column++) {
        String cell = Whitespace.normalizeWhitespace(row.get(column));
        line.append(cell).repeat(' ', widths[column] - cell.length() + 2);
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
  }
}
