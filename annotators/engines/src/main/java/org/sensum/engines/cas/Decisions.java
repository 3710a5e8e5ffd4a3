package org.sensum.engines.cas;

import static java.util.stream.Collectors.joining;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.core.selection.DecisionReason;
import org.sensum.type.SelectionDecision;
import org.sensum.type.SentenceNovelty;

/** Reads {@link SelectionDecision} annotations, and words them in English. */
public final class Decisions {
  private Decisions() {}

  /**
   * Reads the decisions.
   *
   * @param jcas a CAS, which may come from XMI without this type
   * @return the decision for each sentence; empty if the selector recorded none
   */
  public static IdentityHashMap<Sentence, SelectionDecision> read(JCas jcas) {
    IdentityHashMap<Sentence, SelectionDecision> decisions = new IdentityHashMap<>();
    if (jcas.getTypeSystem().getType(SelectionDecision._TypeName) != null) {
      jcas.select(SelectionDecision.class)
          .forEach(decision -> decisions.put(decision.getSentence(), decision));
    }
    return decisions;
  }

  /**
   * Reads the terms of a decision.
   *
   * @param decision a decision
   * @return its terms; may be empty
   */
  public static List<String> getTerms(SelectionDecision decision) {
    return decision.getTerms() == null ? List.of() : List.of(decision.getTerms().toArray());
  }

  /**
   * Words a decision.
   *
   * @param decision a decision
   * @return plain text, which may quote the document
   */
  public static String describe(SelectionDecision decision) {
    String terms = getTerms(decision).stream().map(Decisions::quote).collect(joining(", "));
    String reason = describeReason(decision, terms);
    return (decision.getSelected() ? "Chosen" + reason : "Not chosen: " + reason)
        + "."
        + describeEdits(decision.getNovelty());
  }

  private static String describeReason(SelectionDecision decision, String terms) {
    int rank = decision.getRelatedRank();
    String related = rank > 0 ? "choice " + rank : "another sentence";
    return switch (DecisionReason.ofLabel(decision.getReason())) {
      case COVERS_TERMS -> terms.isEmpty() ? " because it fits" : " for these terms: " + terms;
      case ANSWERS_QUERY -> " as a probable answer to the query";
      case CHANGED -> " because it differs from the seen version";
      case STATES_OBLIGATION ->
          " because it states an obligation" + (terms.isEmpty() ? "" : ", and for " + terms);
      case GIVES_CONTEXT -> " because " + related + " needs it as context";
      case HIGH_SCORE -> " for its score";
      case REPEATS -> "it repeats " + related;
      case ALREADY_SEEN -> "it was already seen";
      case REWORDS_SEEN -> "it probably rewords a sentence that was already seen";
      case EXCEEDS_LIMIT -> "it is longer than the length limit allows";
      case DID_NOT_FIT -> "it did not fit in the rest of the length limit";
      case NEEDS_PREVIOUS ->
          "it needs the sentence before" + (terms.isEmpty() ? "" : " to explain " + terms);
      case NEEDS_LEAD_IN -> "it needs the line that introduces its list or table";
      case NEEDS_INTRODUCTION -> "the summary does not introduce " + terms;
      case CROSS_REFERENCE -> "it points to a table, a figure or another part of the document";
      case HEADING -> "it is a heading";
      case NOT_PROSE -> "it is not part of the body text";
      case FRAGMENT -> "it is not a complete sentence of prose";
      case QUESTION -> "it is a question";
      case BOILERPLATE -> "it is boilerplate, such as a byline or a request to read";
      case UNREADABLE -> "part of it could not be read from the file";
      case OFF_QUERY -> "it is off the question";
      case LOW_SCORE -> "its first-stage score is too low for the finalists";
      case ADDS_LESS -> related + " outscored it by adding more new content for its length";
      case OUTSCORED -> "it was outscored by " + related;
    };
  }

  private static String describeEdits(@Nullable SentenceNovelty novelty) {
    if (novelty == null || novelty.getOldWords() == null || novelty.getOldWords().isEmpty()) {
      return "";
    }
    List<String> edits = new ArrayList<>();
    for (int i = 0; i < novelty.getOldWords().size(); i++) {
      String oldWords = novelty.getOldWords().get(i);
      String newWords = novelty.getNewWords().get(i);
      if (oldWords == null || oldWords.isEmpty()) {
        edits.add(quote(newWords) + " was added");
      } else if (newWords == null || newWords.isEmpty()) {
        edits.add(quote(oldWords) + " was removed");
      } else {
        edits.add(quote(oldWords) + " is now " + quote(newWords));
      }
    }
    return " Changed since it was seen: " + String.join("; ", edits) + ".";
  }

  private static String quote(String text) {
    return "“" + text + "”";
  }
}
