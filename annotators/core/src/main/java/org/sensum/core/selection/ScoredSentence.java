package org.sensum.core.selection;

/**
 * A selected sentence.
 *
 * @param sentence its index among the candidates
 * @param score its selection score
 * @param variant the index of the selected form in {@link Candidate#variants}, or {@link #WHOLE}
 */
public record ScoredSentence(int sentence, double score, int variant) {
  /** The value of {@link #variant} for a sentence that is not shortened. */
  public static final int WHOLE = -1;

  /** Creates a whole sentence. */
  public ScoredSentence(int sentence, double score) {
    this(sentence, score, WHOLE);
  }
}
