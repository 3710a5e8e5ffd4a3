package org.sensum.core.task;

/**
 * A range of a document's text.
 *
 * @param begin a UTF-16 offset into the text
 * @param end the offset after its last character
 * @param codePointBegin {@code begin} in code points, as Python indexes a string
 * @param codePointEnd {@code end} in code points
 */
public record TextSpan(int begin, int end, int codePointBegin, int codePointEnd) {}
