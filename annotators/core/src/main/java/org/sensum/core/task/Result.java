package org.sensum.core.task;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.sensum.core.text.Whitespace;

/**
 * A task's summary.
 *
 * @param id the ID of the task
 * @param method the name of the method that made the summary
 * @param sentences in reading order
 * @param notices warnings for the user, such as why there are no sentences
 */
public record Result(String id, String method, List<ChosenSentence> sentences, List<String> notices)
    implements Outcome {

  /** Copies the lists. */
  public Result {
    sentences = List.copyOf(sentences);
    notices = List.copyOf(notices);
  }

  /**
   * Measures the summary.
   *
   * @return the number of whitespace-separated words
   */
  public int words() {
    return sentences.stream().mapToInt(sentence -> Whitespace.countWords(sentence.text())).sum();
  }

  /**
   * Joins the sentences.
   *
   * @return one sentence per line, without citations
   */
  public String text() {
    return sentences.stream().map(ChosenSentence::text).collect(joining("\n"));
  }
}
