package org.sensum.core.task;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One sentence of a summary.
 *
 * @param text the span, or the concatenation of {@code kept}, with normalized whitespace and no
 *     terminal escape sequences
 * @param document the ID of its document
 * @param begin a UTF-16 offset into its document's text
 * @param end the offset after its last character
 * @param codePointBegin {@code begin} in code points, as Python indexes a string
 * @param codePointEnd {@code end} in code points
 * @param kept the parts of a compressed sentence that are in {@code text}; empty for a whole one
 * @param page the page on which it begins, if its document has pages
 * @param pageLabel the label of that page, such as {@code xii}, if it is not the page number
 * @param speaker who says it, if its document is a transcript that names speakers
 * @param time when its first cue starts, as {@code HH:MM:SS}, if its document is a transcript
 * @param rank from 1 for the best of the selected sentences
 * @param score the score by which it was selected
 * @param parts every score that the sentence was given, by name
 */
public record ChosenSentence(
    String text,
    String document,
    int begin,
    int end,
    int codePointBegin,
    int codePointEnd,
    List<TextSpan> kept,
    @Nullable Integer page,
    @Nullable String pageLabel,
    @Nullable String speaker,
    @Nullable String time,
    int rank,
    double score,
    Map<String, Double> parts) {}
