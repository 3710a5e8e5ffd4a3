package org.sensum.engines.select;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;
import static java.util.Comparator.reverseOrder;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.RankOrder;
import org.sensum.core.selection.ScoredSentence;
import org.sensum.engines.cas.MissingLayerException;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.Source;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.SentenceScore;

/**
 * Selects sentences greedily by a score, or a product of scores, within the limit. Ties are broken
 * by tieBreak, then by document date (oldest first, or newest first if there are seen documents),
 * then by position.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.LengthLimit",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceScore"
    },
    outputs = {
      "org.sensum.type.Notice",
      "org.sensum.type.Summary",
      "org.sensum.type.SummarySentence",
      "org.sensum.type.SelectionDecision"
    })
public class RankSelector extends Selector {
  /** The names of the scores to rank by. Several are multiplied. */
  public static final String PARAM_SCORES = "scores";

  @ConfigurationParameter(name = PARAM_SCORES)
  private String[] scores;

  @Override
  protected List<ScoredSentence> selectSentences(TaskView view, Budget budget) {
    List<Passage> candidates = view.candidates();
    double[] values = new double[candidates.size()];
    double[] tieBreaks = new double[candidates.size()];
    Arrays.fill(values, 1);
    for (String name : scores) {
      IdentityHashMap<Sentence, SentenceScore> named =
          Scores.getScoresBySentence(view.jcas(), name);
      if (named.isEmpty()) {
        throw new MissingLayerException("scores named " + name, "their scorer");
      }
      for (int i = 0; i < values.length; i++) {
        SentenceScore score = named.get(candidates.get(i).sentence());
        values[i] *= score == null ? 0 : score.getValue();
        tieBreaks[i] += score == null ? 0 : score.getTieBreak();
      }
    }
    boolean isUpdate = view.sources().stream().anyMatch(Source::seen);
    Comparator<String> dateOrder = isUpdate ? reverseOrder() : naturalOrder();
    Comparator<ScoredSentence> byDate =
        comparing(
            scored -> view.sources().get(candidates.get(scored.sentence()).source()).date(),
            nullsLast(dateOrder));
    Comparator<ScoredSentence> byScore =
        comparingDouble(ScoredSentence::score)
            .thenComparingDouble(scored -> tieBreaks[scored.sentence()]);
    List<ScoredSentence> ranking =
        IntStream.range(0, values.length)
            .mapToObj(i -> new ScoredSentence(i, values[i]))
            .sorted(byScore.reversed().thenComparing(byDate))
            .toList();
    List<ScoredSentence> selection = RankOrder.selectSentences(ranking, budget);
    if (isExplaining()) {
      new DecisionWriter(view)
          .putDecisions(candidates, RankOrder.explainRejections(ranking, selection));
    }
    return selection;
  }
}
