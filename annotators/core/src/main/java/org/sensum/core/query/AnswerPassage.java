package org.sensum.core.query;

import org.sensum.core.ngram.EncodedSentence;

/**
 * A sentence, list item or table row that can answer a query.
 *
 * @param terms its stems
 * @param contextTerms the stems of its heading, and of its list's lead-in or its table's header
 * @param section an ID shared by the consecutive passages of one document and heading
 * @param paragraph an ID shared by the consecutive passages of one paragraph
 */
public record AnswerPassage(
    EncodedSentence terms, EncodedSentence contextTerms, int section, int paragraph) {}
