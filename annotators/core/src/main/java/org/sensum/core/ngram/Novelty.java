package org.sensum.core.ngram;

/** What a sentence adds to the seen text, in descending order of priority for a summary. */
public enum Novelty {
  /** A seen sentence with a fact changed. */
  FACT_CHANGE,
  /** Any other unseen sentence, and every sentence of a task without seen text. */
  NEW,
  /** Probably a seen sentence in other words. It is selected only after all of the above. */
  PARAPHRASE,
  /** A seen sentence. It is never selected. */
  SEEN
}
