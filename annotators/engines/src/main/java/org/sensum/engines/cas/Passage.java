package org.sensum.engines.cas;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.List;
import org.sensum.core.text.Whitespace;

/**
 * A sentence with its tokens and its position in the task.
 *
 * @param sentence the sentence annotation
 * @param tokens its tokens, in text order; empty if the CAS has none
 * @param role its function in the task
 * @param source its document's index in {@link TaskView#sources()}; -1 for the query and the titles
 * @param block an ID shared by the sentences of one paragraph, heading or aside
 */
public record Passage(Sentence sentence, List<Token> tokens, Role role, int source, int block) {
  /**
   * Returns the sentence's tokens.
   *
   * @return the tokens, in text order; never empty
   * @throws MissingLayerException if the CAS has sentences but no tokens
   */
  @Override
  public List<Token> tokens() {
    if (tokens.isEmpty()) {
      throw new MissingLayerException("sentences and tokens", "CoreNlpSegmenter");
    }
    return tokens;
  }

  /** The function of a sentence in its task. */
  public enum Role {
    /** Body text of an unseen document. */
    BODY,
    /** A heading of an unseen document. */
    HEADING,
    /** Non-body text of an unseen document, such as a caption. */
    ASIDE,
    /** Any text of a background document. */
    SEEN,
    /** The title of an unseen document. */
    TITLE,
    /** The query. */
    QUERY
  }

  /**
   * Counts words as length limits do.
   *
   * @return the number of whitespace-separated words
   */
  public int countWords() {
    return Whitespace.countWords(
        sentence.getCAS().getDocumentText(), sentence.getBegin(), sentence.getEnd());
  }

  /**
   * Returns the sentence's text.
   *
   * @return the covered text, with normalized whitespace
   */
  public String text() {
    return Whitespace.normalizeWhitespace(sentence.getCoveredText());
  }
}
