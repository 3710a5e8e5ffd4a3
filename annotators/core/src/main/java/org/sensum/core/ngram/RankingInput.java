package org.sensum.core.ngram;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sensum.core.text.Language;

/**
 * A task as plain-text sentences, so that n-gram features are independent of the upstream
 * tokenizer.
 *
 * @param sentences the candidate sentences, grouped by document
 * @param seen the n-gram statistics of the background documents
 * @param query the query, or the empty string
 * @param readerWeights by {@linkplain Vocabulary#getKey n-gram key}: the gain for covering an
 *     n-gram that readers' tags or comments match, in units of the mean gain per word
 */
public record RankingInput(
    Language language,
    List<InputSentence> sentences,
    BackgroundFrequencies seen,
    String query,
    List<String> titles,
    Map<Long, Double> readerWeights) {

  /**
   * A sentence with normalized whitespace.
   *
   * @param document the ID of its document
   * @param paragraph the ID of its paragraph
   * @param date its document's date in ISO 8601 format
   * @param novelty what it adds to the seen text
   * @param seenOverlap the largest fraction of its content words that one seen sentence contains
   * @param paraphrases the indexes of the sentences in other documents that it only rewords
   */
  public record InputSentence(
      String text,
      int document,
      int paragraph,
      @Nullable String date,
      Novelty novelty,
      double seenOverlap,
      List<Integer> paraphrases) {
    /** Creates a new sentence without paraphrases. */
    public InputSentence(String text, int document, int paragraph, @Nullable String date) {
      this(text, document, paragraph, date, Novelty.NEW, 0, List.of());
    }
  }

  /** Tokenizes and stems {@link #sentences}. */
  public TermSequences analyzeTerms() {
    return TermSequences.of(language, sentences.stream().map(InputSentence::text).toList());
  }

  public RankingInput withQuery(String query) {
    return new RankingInput(language, sentences, seen, query, titles, readerWeights);
  }

  public RankingInput withoutTitles() {
    return new RankingInput(language, sentences, seen, query, List.of(), readerWeights);
  }
}
