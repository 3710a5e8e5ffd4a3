package org.sensum.engines.select;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.FSArray;
import org.jspecify.annotations.Nullable;
import org.sensum.core.compression.CompressedSentence;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.ScoredSentence;
import org.sensum.core.task.Limit;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.KeptSpan;
import org.sensum.type.Summary;
import org.sensum.type.SummarySentence;

/**
 * Base class of the selectors. It writes the {@link Summary} in reading order, and the notices for
 * an empty one.
 */
public abstract class Selector extends LengthLimitedAnnotator {
  /** The version of Sensum's types, which each summary records. */
  public static final int FORMAT_VERSION = 1;

  /** The name of the method, as results report it. */
  public static final String PARAM_METHOD = "method";

  @ConfigurationParameter(name = PARAM_METHOD, defaultValue = "custom")
  private String method;

  /** Whether to add a SelectionDecision to every sentence. It does not change the summary. */
  public static final String PARAM_EXPLAIN = "explain";

  @ConfigurationParameter(name = PARAM_EXPLAIN, defaultValue = "true")
  private boolean explain;

  /**
   * Selects the sentences of the summary.
   *
   * @param view the task; at least one of its candidates fits {@code budget}
   * @param budget the length limit
   * @return the selected sentences, best first
   */
  protected abstract List<ScoredSentence> selectSentences(TaskView view, Budget budget);

  /** Returns whether the decisions are recorded in the CAS. */
  protected final boolean isExplaining() {
    return explain;
  }

  /** Returns the method name to report for this task. */
  protected String getMethodName(TaskView view) {
    return method;
  }

  /**
   * Selects the passages of the summary. By default they are the result of {@link
   * #selectSentences}.
   *
   * @param view the task
   * @param limit the length limit
   * @return the selected passages, best first
   */
  protected List<ScoredPassage> selectPassages(TaskView view, Limit limit) {
    Budget budget = createBudget(view, limit);
    if (view.candidates().isEmpty()) {
      Notices.add(view.jcas(), "no text to summarize");
    } else if (IntStream.range(0, view.candidates().size()).noneMatch(i -> budget.fits(i, 0))) {
      List<ScoredPassage> compressed = selectCompressed(view, budget);
      if (!compressed.isEmpty()) {
        return compressed;
      }
      Notices.add(view.jcas(), "no sentence fits in " + budget.describeCapacity());
    } else {
      return selectWithinBudget(view, budget);
    }
    return List.of();
  }

  /** Selects passages, given that no candidate fits {@code budget} without deletions. */
  List<ScoredPassage> selectCompressed(TaskView view, Budget budget) {
    return List.of();
  }

  /** Selects passages, given that at least one candidate fits {@code budget}. */
  List<ScoredPassage> selectWithinBudget(TaskView view, Budget budget) {
    List<ScoredSentence> selection = selectSentences(view, budget);
    return toPassages(view.candidates(), selection);
  }

  static Budget createBudget(TaskView view, Limit limit) {
    return Budget.of(
        limit,
        view.candidates().stream().mapToInt(Passage::countWords).toArray(),
        i -> view.candidates().get(i).text());
  }

  static List<ScoredPassage> toPassages(List<Passage> passages, List<ScoredSentence> selection) {
    return selection.stream()
        .map(selected -> new ScoredPassage(passages.get(selected.sentence()), selected.score()))
        .toList();
  }

  @Override
  public final void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    Limit limit = getLimit(jcas);
    DecisionWriter.removeDecisions(jcas);
    List<ScoredPassage> selection = selectPassages(view, limit);
    if (explain) {
      new DecisionWriter(view).completeDecisions(selection, createBudget(view, limit));
    }
    jcas.removeAllIncludingSubtypes(Summary.type);
    jcas.removeAllIncludingSubtypes(SummarySentence.type);
    jcas.removeAllIncludingSubtypes(KeptSpan.type);
    Summary summary = new Summary(jcas);
    summary.setFormatVersion(FORMAT_VERSION);
    summary.setMethod(getMethodName(view));
    summary.setLimitUnit(limit.unit().label());
    summary.setLimit(limit.amount());
    summary.setSentences(FSArray.create(jcas, annotateSelection(view, selection)));
    summary.addToIndexes();
  }

  /** The reading order is by date, with undated documents last, then by text offset. */
  private static SummarySentence[] annotateSelection(TaskView view, List<ScoredPassage> selection) {
    record DatedSentence(@Nullable String date, SummarySentence sentence) {}
    List<DatedSentence> datedSentences = new ArrayList<>();
    for (ScoredPassage selected : selection) {
      Passage passage = selected.passage();
      SummarySentence sentence =
          new SummarySentence(
              view.jcas(), passage.sentence().getBegin(), passage.sentence().getEnd());
      sentence.setSentence(passage.sentence());
      sentence.setSource(view.sources().get(passage.source()).id());
      sentence.setRank(datedSentences.size() + 1);
      sentence.setScore(selected.score());
      sentence.addToIndexes();
      for (CompressedSentence.Range range : selected.keptRanges()) {
        int offset = sentence.getBegin();
        new KeptSpan(view.jcas(), offset + range.begin(), offset + range.end()).addToIndexes();
      }
      datedSentences.add(new DatedSentence(view.sources().get(passage.source()).date(), sentence));
    }
    Comparator<DatedSentence> byDate = comparing(DatedSentence::date, nullsLast(naturalOrder()));
    return datedSentences.stream()
        .sorted(byDate.thenComparingInt(dated -> dated.sentence().getBegin()))
        .map(DatedSentence::sentence)
        .toArray(SummarySentence[]::new);
  }
}
