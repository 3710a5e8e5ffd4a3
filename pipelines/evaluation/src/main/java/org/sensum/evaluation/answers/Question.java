package org.sensum.evaluation.answers;

import java.util.BitSet;
import java.util.List;
import org.sensum.core.query.AnswerIndex;
import org.sensum.core.query.Query;
import org.sensum.core.query.QueryMatch;

/**
 * A training question.
 *
 * @param text the query
 * @param index the passages to rank
 * @param encoderTexts by passage: the text for the sentence encoder
 * @param answers the indexes of the passages that answer it
 * @param group an ID shared by the questions about one document
 */
record Question(
    String text, AnswerIndex index, List<String> encoderTexts, BitSet answers, int group) {
  QueryMatch computeMatch() {
    return new QueryMatch(index, Query.of(text, index.language));
  }

  Question withText(String newText) {
    return new Question(newText, index, encoderTexts, answers, group);
  }
}
