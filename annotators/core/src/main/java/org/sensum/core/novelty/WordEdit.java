package org.sensum.core.novelty;

/**
 * One contiguous difference between two versions of a sentence.
 *
 * @param oldText the removed words; empty for an insertion
 * @param newText the words in their place; empty for a deletion
 */
public record WordEdit(String oldText, String newText) {}
