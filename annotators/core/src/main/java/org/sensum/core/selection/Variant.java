package org.sensum.core.selection;

/**
 * A shortened form of a sentence. A summary has at most one form of each sentence. Each form gets
 * the bonus of the whole sentence, because it retains the main clause.
 *
 * @param ngrams the n-grams of the remaining text
 * @param wordCount its number of words
 * @param cost its length in the unit of the {@link Budget}
 * @param replacesWhole whether the whole sentence is selected only in this form
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Variant(int[] ngrams, int wordCount, int cost, boolean replacesWhole) {}
