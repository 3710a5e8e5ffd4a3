package org.sensum.embeddings;

import java.util.List;

/**
 * The output of {@link SentenceEncoder#encode} for one text.
 *
 * @param vector the sentence vector: the normalized mean of all token vectors
 * @param wordPieces the encoded word pieces in text order, without the start and end tokens
 */
public record TextEmbedding(UnitVector vector, List<WordPiece> wordPieces) {
  /**
   * A word piece in its context.
   *
   * @param begin the UTF-16 offset of its first character in the text
   * @param end the offset after its last character
   * @param vector its normalized contextual vector
   */
  public record WordPiece(int begin, int end, UnitVector vector) {}

  /** Copies {@code wordPieces}. */
  public TextEmbedding {
    wordPieces = List.copyOf(wordPieces);
  }
}
