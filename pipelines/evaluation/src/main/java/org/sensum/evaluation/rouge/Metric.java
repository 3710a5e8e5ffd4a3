package org.sensum.evaluation.rouge;

/** The variants of ROUGE (Lin 2004). */
public enum Metric {
  /** Unigrams. */
  ROUGE_1("ROUGE-1"),
  /** Bigrams. */
  ROUGE_2("ROUGE-2"),
  /** Unigrams, and skip-bigrams with a gap of at most 4 tokens. */
  ROUGE_SU4("ROUGE-SU4"),
  /** Longest common subsequences at summary level, where a line is a sentence. */
  ROUGE_L("ROUGE-L");

  private final String label;

  Metric(String label) {
    this.label = label;
  }

  /** {@return the name in reports} */
  public String label() {
    return label;
  }
}
