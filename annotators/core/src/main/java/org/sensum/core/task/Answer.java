package org.sensum.core.task;

/**
 * The span of a task's text that answers its query.
 *
 * @param begin UTF-16 offset of the first character, as in {@link ChosenSentence}
 * @param end offset after the last character
 */
public record Answer(int begin, int end) {}
