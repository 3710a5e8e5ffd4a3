package org.sensum.benchmark.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.sensum.benchmark.results.ExperimentVariants.Preprocessing;
import org.sensum.evaluation.Measure;
import org.sensum.evaluation.ScoreKey;
import org.sensum.evaluation.SetScores;
import org.sensum.evaluation.rouge.Metric;
import org.sensum.evaluation.statistics.Estimate;
import org.sensum.runner.Method;

/** The social paper's figure 3 as SVG: recall over the weight of user context. */
final class WeightPlot {
  private static final int WIDTH = 340;
  private static final int HEIGHT = 240;
  private static final int TOP = 40;
  private static final int MARGIN = 50;
  private static final int MAX_TICK_COUNT = 7;

  private final StringBuilder svg = new StringBuilder();
  private final SetScores scores;
  private final List<Double> weights;

  /** Maps a weight and a score to a point of one panel. */
  private record Axes(int left, double bottom, double top) {
    double toX(double weight) {
      return left + weight * WIDTH;
    }

    double toY(double score) {
      return TOP + HEIGHT * (top - score) / (top - bottom);
    }

    String formatPoint(double weight, double score) {
      return String.format(Locale.ROOT, "%.1f,%.1f", toX(weight), toY(score));
    }
  }

  WeightPlot(Measurements measurements) {
    scores = measurements.socialScores();
    weights = measurements.experiment().userContextWeights();
  }

  String render() {
    int width = 2 * (WIDTH + MARGIN) + MARGIN / 2;
    int legend = TOP + HEIGHT + 65;
    appendElement(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif'"
            + " font-size='12'>",
        width, legend + 20);
    appendElement("<title>Recall of the social method over the weight of user context</title>");
    appendElement("<rect width='100%%' height='100%%' fill='white'/>");
    drawPanel(Metric.ROUGE_1, MARGIN);
    drawPanel(Metric.ROUGE_2, 2 * MARGIN + WIDTH);
    for (Preprocessing preprocessing : Preprocessing.values()) {
      int left = MARGIN + (preprocessing == Preprocessing.RAW ? 0 : 100);
      appendElement(
          "<rect x='%d' y='%d' width='18' height='4' fill='%s'/>",
          left, legend - 6, getColor(preprocessing));
      drawLabel(left + 24, legend, "start", preprocessing.getLabel() + " text");
    }
    drawLabel(
        MARGIN + 240, legend, "start", "solid: social, with its 95% interval; dashed: lexrank");
    appendElement("</svg>");
    return svg.toString();
  }

  private void drawPanel(Metric metric, int left) {
    List<Estimate> estimates = new ArrayList<>();
    for (Preprocessing preprocessing : Preprocessing.values()) {
      estimates.addAll(estimateCurve(preprocessing, metric));
      estimates.add(estimateLexRank(preprocessing, metric));
    }
    double low = estimates.stream().mapToDouble(Estimate::low).min().orElseThrow();
    double high = estimates.stream().mapToDouble(Estimate::high).max().orElseThrow();
    int step = 1 + (int) ((high - low) / MAX_TICK_COUNT);
    int bottom = step * (int) (low / step);
    Axes axes = new Axes(left, bottom, step * (Math.floor(high / step) + 1));
    for (int tick = bottom; tick <= axes.top(); tick += step) {
      drawHorizontalLine(axes, tick, "stroke='#ddd'");
      drawLabel(left - 8, axes.toY(tick) + 4, "end", Integer.toString(tick));
    }
    for (String tick : List.of("0", "0.2", "0.4", "0.6", "0.8", "1")) {
      drawLabel(axes.toX(Double.parseDouble(tick)), TOP + HEIGHT + 18, "middle", tick);
    }
    drawLabel(axes.toX(0.5), TOP - 16, "middle", metric.label() + " recall");
    drawLabel(axes.toX(0.5), TOP + HEIGHT + 38, "middle", "userContextWeight");
    for (Preprocessing preprocessing : Preprocessing.values()) {
      drawSeries(axes, estimateCurve(preprocessing, metric), getColor(preprocessing));
      drawHorizontalLine(
          axes,
          estimateLexRank(preprocessing, metric).value(),
          "stroke='" + getColor(preprocessing) + "' stroke-width='1.5' stroke-dasharray='6 4'");
    }
  }

  private void drawSeries(Axes axes, List<Estimate> curve, String color) {
    List<String> line = new ArrayList<>();
    List<String> band = new ArrayList<>();
    for (int i = 0; i < curve.size(); i++) {
      line.add(axes.formatPoint(weights.get(i), curve.get(i).value()));
      band.add(axes.formatPoint(weights.get(i), curve.get(i).high()));
      band.addFirst(axes.formatPoint(weights.get(i), curve.get(i).low()));
    }
    appendElement(
        "<polygon points='%s' fill='%s' fill-opacity='0.12'/>", String.join(" ", band), color);
    appendElement(
        "<polyline points='%s' fill='none' stroke='%s' stroke-width='2.5'/>",
        String.join(" ", line), color);
  }

  private void drawHorizontalLine(Axes axes, double score, String style) {
    appendElement(
        "<polyline points='%s %s' %s/>",
        axes.formatPoint(0, score), axes.formatPoint(1, score), style);
  }

  private void drawLabel(double x, double y, String anchor, String text) {
    appendElement("<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>", x, y, anchor, text);
  }

  private List<Estimate> estimateCurve(Preprocessing preprocessing, Metric metric) {
    return weights.stream()
        .map(weight ->
            scores.estimateMean(
                preprocessing.getSystemName(ExperimentVariants.createSocialVariant(weight)),
                ScoreKey.of(metric, Measure.RECALL)))
        .toList();
  }

  private Estimate estimateLexRank(Preprocessing preprocessing, Metric metric) {
    return scores.estimateMean(
        preprocessing.getSystemName(Method.LEXRANK), ScoreKey.of(metric, Measure.RECALL));
  }

  private static String getColor(Preprocessing preprocessing) {
    return preprocessing == Preprocessing.RAW ? "#d55e00" : "#0072b2";
  }

  @SuppressWarnings("AnnotateFormatMethod") // error_prone_annotations is not a dependency.
  private void appendElement(String element, Object... values) {
    svg.append(String.format(Locale.ROOT, element, values)).append('\n');
  }
}
