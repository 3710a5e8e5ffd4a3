package org.sensum.core.novelty;

/**
 * One or more consecutive words of a sentence.
 *
 * @param begin its start offset
 * @param end its exclusive end offset
 */
public record WordSpan(int begin, int end) {}
