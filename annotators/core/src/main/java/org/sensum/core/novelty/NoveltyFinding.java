package org.sensum.core.novelty;

import java.util.List;

/**
 * What change detection found for one sentence.
 *
 * @param status its relation to the seen text
 * @param seenSentence the number of the matching sentence in the {@link SeenIndex}; -1 if it is new
 * @param similarity its similarity to that sentence, from 0 to 1
 * @param overlap the largest fraction of its topical stems that one seen sentence contains
 * @param isFactChange whether it is a change that deserves priority in a summary
 * @param edits the differences, if the status is {@link NoveltyStatus#CHANGED}
 */
public record NoveltyFinding(
    NoveltyStatus status,
    int seenSentence,
    double similarity,
    double overlap,
    boolean isFactChange,
    List<WordEdit> edits) {
  /** Copies {@code edits}. */
  public NoveltyFinding {
    edits = List.copyOf(edits);
  }

  static NoveltyFinding ofSeen(int seenSentence) {
    return new NoveltyFinding(NoveltyStatus.SEEN, seenSentence, 1, 1, false, List.of());
  }

  /** Creates the finding of a sentence without a match. */
  static NoveltyFinding ofNew(double overlap) {
    return new NoveltyFinding(NoveltyStatus.NEW, -1, 0, overlap, false, List.of());
  }

  static NoveltyFinding of(SentenceComparison comparison, int seenSentence, boolean isInRevision) {
    NoveltyStatus status = comparison.getStatus();
    return status == NoveltyStatus.NEW
        ? ofNew(comparison.getOverlap())
        : new NoveltyFinding(
            status,
            seenSentence,
            comparison.getSimilarity(),
            comparison.getOverlap(),
            comparison.isFactChange() || (isInRevision && comparison.isEdit()),
            status == NoveltyStatus.CHANGED ? comparison.getEdits() : List.of());
  }
}
