package org.sensum.engines.select;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.StringArray;
import org.jspecify.annotations.Nullable;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.Decision;
import org.sensum.core.selection.DecisionReason;
import org.sensum.engines.cas.Decisions;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Passage.Role;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.SelectionDecision;
import org.sensum.type.SentenceNovelty;

/** Writes one {@link SelectionDecision} for each sentence; a later one replaces an earlier one. */
public final class DecisionWriter {
  private final TaskView view;
  private final IdentityHashMap<Sentence, SelectionDecision> decisions;

  /**
   * Creates a writer that keeps the decisions that are already in the CAS.
   *
   * @param view the task
   */
  public DecisionWriter(TaskView view) {
    this.view = view;
    decisions = Decisions.read(view.jcas());
  }

  static void removeDecisions(JCas jcas) {
    jcas.removeAllIncludingSubtypes(SelectionDecision.type);
  }

  /**
   * Records decisions.
   *
   * @param passages the passages that the sentence indexes refer to
   * @param decisionsByIndex the decisions, by sentence index
   */
  public void putDecisions(List<Passage> passages, Map<Integer, Decision> decisionsByIndex) {
    for (int index = 0; index < passages.size(); index++) {
      Decision decision = decisionsByIndex.get(index);
      if (decision != null) {
        Sentence related =
            decision.related() == Decision.NO_SENTENCE
                ? null
                : passages.get(decision.related()).sentence();
        SelectionDecision annotation = putDecision(passages.get(index), decision.reason(), related);
        if (!decision.terms().isEmpty()) {
          annotation.setTerms(
              StringArray.create(view.jcas(), decision.terms().toArray(String[]::new)));
        }
      }
    }
  }

  SelectionDecision putDecision(
      Passage passage, DecisionReason reason, @Nullable Sentence related) {
    Sentence sentence = passage.sentence();
    SelectionDecision decision = decisions.get(sentence);
    if (decision == null) {
      decision = new SelectionDecision(view.jcas(), sentence.getBegin(), sentence.getEnd());
      decision.setSentence(sentence);
      decision.addToIndexes();
      decisions.put(sentence, decision);
    }
    decision.setReason(reason.getLabel());
    decision.setRelated(related);
    decision.setTerms(null);
    return decision;
  }

  boolean hasDecision(Passage passage) {
    return decisions.containsKey(passage.sentence());
  }

  /**
   * Adds the decisions that are the same for every selector, and links all to the summary.
   *
   * @param selection the summary, best first
   * @param budget the budget for the candidates
   */
  void completeDecisions(List<ScoredPassage> selection, Budget budget) {
    IdentityHashMap<Sentence, Integer> ranks = new IdentityHashMap<>();
    for (ScoredPassage selected : selection) {
      ranks.put(selected.passage().sentence(), ranks.size() + 1);
      if (!hasDecision(selected.passage())) {
        putDecision(selected.passage(), DecisionReason.HIGH_SCORE, null);
      }
    }
    for (int index = 0; index < view.candidates().size(); index++) {
      Passage passage = view.candidates().get(index);
      if (!hasDecision(passage)) {
        putDecision(
            passage,
            budget.fits(index, 0) ? DecisionReason.OUTSCORED : DecisionReason.EXCEEDS_LIMIT,
            null);
      }
    }
    for (Passage passage : view.passages(Role.HEADING, Role.ASIDE)) {
      if (!hasDecision(passage)) {
        boolean isHeading = passage.role() == Role.HEADING;
        putDecision(passage, isHeading ? DecisionReason.HEADING : DecisionReason.NOT_PROSE, null);
      }
    }
    for (SelectionDecision decision : decisions.values()) {
      decision.setSelected(ranks.containsKey(decision.getSentence()));
      decision.setRelatedRank(ranks.getOrDefault(decision.getRelated(), 0));
    }
    for (SentenceNovelty novelty : view.jcas().select(SentenceNovelty.class)) {
      SelectionDecision decision = decisions.get(novelty.getSentence());
      if (decision != null) {
        decision.setNovelty(novelty);
      }
    }
  }
}
