package org.sensum.core.ngram;

import java.util.List;
import org.sensum.core.ngram.RankingInput.InputSentence;

/** The position of each sentence. Arrays are indexed by sentence, and indexes start at 0. */
public final class SentencePositions {
  public final int documentCount;
  public final int[] documentIndex;

  /** The paragraph index within the whole task. */
  public final int[] paragraphIndex;

  public final int[] indexInDocument;
  public final int[] indexInParagraph;
  public final int[] remainingInDocument;
  public final int[] remainingInParagraph;

  public SentencePositions(List<InputSentence> sentences) {
    int sentenceCount = sentences.size();
    documentIndex = new int[sentenceCount];
    paragraphIndex = new int[sentenceCount];
    indexInDocument = new int[sentenceCount];
    indexInParagraph = new int[sentenceCount];
    remainingInDocument = new int[sentenceCount];
    remainingInParagraph = new int[sentenceCount];
    for (int i = 1; i < sentenceCount; i++) {
      boolean sameDocument = sentences.get(i).document() == sentences.get(i - 1).document();
      boolean sameParagraph =
          sameDocument && sentences.get(i).paragraph() == sentences.get(i - 1).paragraph();
      documentIndex[i] = documentIndex[i - 1] + (sameDocument ? 0 : 1);
      paragraphIndex[i] = paragraphIndex[i - 1] + (sameParagraph ? 0 : 1);
      indexInDocument[i] = sameDocument ? indexInDocument[i - 1] + 1 : 0;
      indexInParagraph[i] = sameParagraph ? indexInParagraph[i - 1] + 1 : 0;
    }
    for (int i = sentenceCount - 2; i >= 0; i--) {
      remainingInDocument[i] = indexInDocument[i + 1] > 0 ? remainingInDocument[i + 1] + 1 : 0;
      remainingInParagraph[i] = indexInParagraph[i + 1] > 0 ? remainingInParagraph[i + 1] + 1 : 0;
    }
    documentCount = sentenceCount == 0 ? 0 : documentIndex[sentenceCount - 1] + 1;
  }

  /** Returns the relative position of {@code sentence} in its document, in [0, 1). */
  public double getRelativePosition(int sentence) {
    return indexInDocument[sentence]
        / (indexInDocument[sentence] + remainingInDocument[sentence] + 1.0);
  }
}
