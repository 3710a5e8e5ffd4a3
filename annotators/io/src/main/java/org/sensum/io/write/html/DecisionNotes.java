package org.sensum.io.write.html;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.uima.jcas.JCas;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Decisions;
import org.sensum.io.write.html.MarkedText.Mark;
import org.sensum.io.write.html.Note.Section;
import org.sensum.type.SelectionDecision;

/** States the selector's decision for each sentence. */
final class DecisionNotes {
  private final IdentityHashMap<Sentence, SelectionDecision> decisions;

  DecisionNotes(JCas jcas) {
    decisions = Decisions.read(jcas);
  }

  /** A user's own selector may record no decision; the note then gives no reason. */
  Note createNote(Sentence sentence, boolean isChosen) {
    SelectionDecision decision = decisions.get(sentence);
    String verdict = isChosen ? "Chosen" : "Not chosen";
    String text =
        decision == null
            ? verdict + "."
            : Whitespace.normalizeWhitespace(Decisions.describe(decision));
    List<Mark> marks =
        text.startsWith(verdict) ? List.of(new Mark("b", 0, verdict.length())) : List.of();
    return new Note(
        Section.DECISION,
        "Decision",
        new MarkedText(text, marks),
        decision == null ? 0 : decision.getRelatedRank());
  }
}
