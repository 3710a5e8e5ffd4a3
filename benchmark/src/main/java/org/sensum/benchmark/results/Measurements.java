package org.sensum.benchmark.results;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sensum.benchmark.results.Experiment.DataSet;
import org.sensum.evaluation.Measure;
import org.sensum.evaluation.ScoreKey;
import org.sensum.evaluation.SetScores;
import org.sensum.evaluation.rouge.Metric;
import org.sensum.evaluation.statistics.Bootstrap.PairedScores;

/**
 * The scores from which the results page is generated.
 *
 * @param scoresBySet the main methods' scores on all the tasks, by set name
 * @param sampleScoresBySet every method's and ablation's scores on the sampled tasks, by set name
 * @param socialScores scores on the set with bookmarks, at the length of its references
 */
record Measurements(
    Experiment experiment,
    Map<String, SetScores> scoresBySet,
    Map<String, SetScores> sampleScoresBySet,
    SetScores socialScores,
    boolean hasHeldOut) {
  private static final ScoreKey ROUGE_2_F1 = ScoreKey.of(Metric.ROUGE_2, Measure.F1);

  List<String> describeFailures() {
    return Stream.of(
            experiment.sets().stream().map(this::getScores),
            experiment.getSampledSets().stream().map(this::getSampleScores),
            Stream.of(socialScores))
        .flatMap(scores -> scores)
        .flatMap(scores ->
            scores.failures().stream()
                .map(failure -> scores.set().name() + ": " + failure.id() + ": " + failure.error()))
        .toList();
  }

  SetScores getScores(DataSet set) {
    return requireNonNull(scoresBySet.get(set.name()));
  }

  SetScores getSampleScores(DataSet set) {
    return requireNonNull(sampleScoresBySet.get(set.name()));
  }

  PairedScores pairSampleRouge2(DataSet set, String system, String baseline) {
    return getSampleScores(set).getPairedScores(system, baseline, ROUGE_2_F1);
  }

  PairedScores pairRouge2(DataSet set, String system, String baseline) {
    return getScores(set).getPairedScores(system, baseline, ROUGE_2_F1);
  }

  /** Only the peer's mean is known, so an interval reflects the variance of the system alone. */
  PairedScores pairRouge2WithPeer(DataSet set, String system) {
    double[] systemScores = getScores(set).getScores(system, ROUGE_2_F1);
    double[] peerScores = new double[systemScores.length];
    Arrays.fill(peerScores, set.getBestPeerRouge2());
    return new PairedScores(systemScores, peerScores);
  }
}
