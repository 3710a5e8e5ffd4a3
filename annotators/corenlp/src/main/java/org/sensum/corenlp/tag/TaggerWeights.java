// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.tag;

import java.io.IOException;
import java.util.List;
import org.sensum.corenlp.model.FlatInput;
import org.sensum.corenlp.model.FlatOutput;
import org.sensum.corenlp.model.HashedIndex;

/** The numbers of CoreNLP's left3words tagger, in flat arrays. */
public final class TaggerWeights {
  /** The entry for words that are not in the dictionary. */
  static final int UNKNOWN_WORD = 0;

  static final int COUNT = 0;
  static final int COMMONEST_TAG = 1;
  static final int CANDIDATE_COUNT = 2;
  static final int CANDIDATES = 3;

  final List<String> tags;

  /** From a word to where its entry starts in {@link #entries}. */
  final HashedIndex dictionary;

  /** For each word: its count, its commonest tag, how many tags it may have, and those tags. */
  final int[] entries;

  final HashedIndex clusters;

  /** From "template:value" to a row of weights. */
  final HashedIndex features;

  private final Rows rows;

  /**
   * A sparse matrix of features by tags. It holds exp(weight), so that tagging needs no exp or log.
   */
  static final class Rows {
    private final int[] starts;
    private final int[] tags;
    private final double[] factors;

    Rows(int[] starts, int[] tags, double[] factors) {
      this.starts = starts;
      this.tags = tags;
      this.factors = factors;
    }
  }

  TaggerWeights(
      List<String> tags,
      HashedIndex dictionary,
      int[] entries,
      HashedIndex clusters,
      HashedIndex features,
      Rows rows) {
    this.tags = tags;
    this.dictionary = dictionary;
    this.entries = entries;
    this.clusters = clusters;
    this.features = features;
    this.rows = rows;
  }

  static TaggerWeights read(FlatInput in) throws IOException {
    return new TaggerWeights(
        in.names(),
        HashedIndex.read(in),
        in.ints(),
        HashedIndex.read(in),
        HashedIndex.read(in),
        new Rows(in.ints(), in.ints(), in.doubles()));
  }

  public void write(FlatOutput out) throws IOException {
    out.names(tags);
    dictionary.write(out);
    out.ints(entries);
    clusters.write(out);
    features.write(out);
    out.ints(rows.starts);
    out.ints(rows.tags);
    out.doubles(rows.factors);
  }

  /** Multiplies the odds of each tag by those of one feature, if the model has it. */
  void apply(int row, double[] odds) {
    if (row != HashedIndex.ABSENT) {
      for (int i = rows.starts[row], end = rows.starts[row + 1]; i < end; i++) {
        odds[rows.tags[i]] *= rows.factors[i];
      }
    }
  }

  void apply(int[] featureRows, double[] odds) {
    for (int row : featureRows) {
      apply(row, odds);
    }
  }
}
