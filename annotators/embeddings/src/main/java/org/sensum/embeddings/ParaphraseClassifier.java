package org.sensum.embeddings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.sensum.core.novelty.WordSpan;

/**
 * Decides whether a sentence only rewords another. Similar sentence vectors show a shared topic,
 * but not shared facts. So each added word must also have a close counterpart, as in BERTScore
 * (Zhang et al. 2020). Not thread-safe.
 */
final class ParaphraseClassifier {
  // Both thresholds are set for the shipped model, and favor precision: a false match hides news.
  private static final double MIN_SENTENCE_COSINE = 0.65;
  private static final double MIN_WORD_COSINE = 0.42;

  /** The word piece vectors of this many sentences take about 25 MB. */
  private static final int MAX_CACHE_SIZE = 512;

  private final SentenceEncoder encoder;

  /** In access order. Successive tasks of a batch often match the same seen sentences. */
  private final Map<String, TextEmbedding> embeddings = new LinkedHashMap<>(16, 0.75f, true);

  ParaphraseClassifier(SentenceEncoder encoder) {
    this.encoder = encoder;
  }

  /**
   * Returns the sentences' cosine if {@code sentence} says nothing beyond {@code other}.
   *
   * @param addedWords the content words of {@code sentence} that {@code other} lacks
   */
  OptionalDouble matchParaphrase(String sentence, String other, List<WordSpan> addedWords) {
    TextEmbedding embedding = getEmbedding(sentence);
    TextEmbedding otherEmbedding = getEmbedding(other);
    double cosine = embedding.vector().computeCosine(otherEmbedding.vector());
    boolean isParaphrase =
        cosine >= MIN_SENTENCE_COSINE
            && addedWords.stream()
                .allMatch(
                    word -> computeWordCosine(word, embedding, otherEmbedding) >= MIN_WORD_COSINE);
    return isParaphrase ? OptionalDouble.of(cosine) : OptionalDouble.empty();
  }

  /** Returns the mean of the best cosines of the pieces of {@code word}; 0 if it was truncated. */
  private static double computeWordCosine(
      WordSpan word, TextEmbedding embedding, TextEmbedding other) {
    return embedding.wordPieces().stream()
        .filter(piece -> piece.begin() < word.end() && piece.end() > word.begin())
        .mapToDouble(piece ->
            other.wordPieces().stream()
                .mapToDouble(candidate -> candidate.vector().computeCosine(piece.vector()))
                .max()
                .orElse(0))
        .average()
        .orElse(0);
  }

  private TextEmbedding getEmbedding(String sentence) {
    TextEmbedding embedding = embeddings.computeIfAbsent(sentence, encoder::encode);
    if (embeddings.size() > MAX_CACHE_SIZE) {
      embeddings.remove(embeddings.keySet().iterator().next());
    }
    return embedding;
  }
}
