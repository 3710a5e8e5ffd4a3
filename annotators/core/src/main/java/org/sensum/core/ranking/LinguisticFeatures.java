package org.sensum.core.ranking;

import java.util.List;

/**
 * The reranker's input for one finalist, apart from its named scores.
 *
 * @param sentence the index among the task's candidate sentences
 * @param indexInDocument the index among its document's candidate sentences
 * @param wordCount the number of whitespace-separated words
 * @param pastTense whether the main clause has a verb in the past tense
 * @param reportsSpeech whether the main verb has a clausal complement, as "said" has
 */
public record LinguisticFeatures(
    int sentence,
    int indexInDocument,
    int wordCount,
    List<Entity> entities,
    Subject subject,
    boolean pastTense,
    boolean reportsSpeech) {

  /** A named entity with its label, such as PERSON. */
  public record Entity(String label, String text) {}

  /** The type of the main clause's subject. Stored column names contain the constants' names. */
  public enum Subject {
    NONE,
    PRONOUN,
    NOUN,
    NAME
  }
}
