package org.sensum.core.senses;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sensum.core.senses.InductionSettings.Support;

/**
 * One word's co-occurrences in some of a corpus's documents. It is the way to a {@link
 * LexicalNetwork} for a corpus that no one machine can hold: count each part, add up each word's
 * rows, and only then drop the rare pairs. Serializable so that a cluster can shuffle it.
 */
public final class PairRow implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Support ANY = new Support(1, 1);

  private final int word;
  private final long margin;
  private final int[] others;
  private final int[] counts;
  private final int[] documents;

  private PairRow(int word, long margin, int[] others, int[] counts, int[] documents) {
    this.word = word;
    this.margin = margin;
    this.others = others;
    this.counts = counts;
    this.documents = documents;
  }

  /**
   * The rows of one part, made one at a time as the stream is read.
   *
   * @param vocabulary the words that are frequent enough in the whole corpus, sorted
   */
  public static Stream<PairRow> count(
      CorpusCounts part, List<Word> vocabulary, InductionSettings settings) {
    PairCounter counter =
        new PairCounter(part.documentsIn(vocabulary), vocabulary.size(), settings.window());
    long[] margins = counter.margins();
    PairCounter.RowAccumulator accumulator = counter.new RowAccumulator();
    return IntStream.range(0, margins.length)
        .filter(word -> margins[word] > 0)
        .mapToObj(word -> {
          PairCounter.Row row = accumulator.row(word, ANY);
          return new PairRow(word, margins[word], row.others(), row.counts(), row.documents());
        });
  }

  /** The network for each word's row over the whole corpus, after {@link #filterBySupport}. */
  public static LexicalNetwork createNetwork(
      String language, List<Word> vocabulary, List<PairRow> totals, InductionSettings settings) {
    PairCounter.Row[] rows = new PairCounter.Row[vocabulary.size()];
    Arrays.fill(rows, new PairCounter.Row(new int[0], new int[0], new int[0]));
    long[] margins = new long[rows.length];
    for (PairRow total : totals) {
      rows[total.word] = new PairCounter.Row(total.others, total.counts, total.documents);
      margins[total.word] = total.margin;
    }
    return LexicalNetwork.of(language, settings, vocabulary, rows, margins);
  }

  /** The word's index in the vocabulary. */
  public int word() {
    return word;
  }

  /** The sum with the same word's row from other documents. */
  public PairRow plus(PairRow other) {
    Sum sum = new Sum();
    for (int i = 0, j = 0; i < others.length || j < other.others.length; ) {
      if (j == other.others.length || (i < others.length && others[i] <= other.others[j])) {
        sum.add(this, i++);
      } else {
        sum.add(other, j++);
      }
    }
    return sum.row(word, margin + other.margin);
  }

  /** The row without the pairs that are too rare to be links. They still count in its margin. */
  public PairRow filterBySupport(InductionSettings settings) {
    Support support = settings.loosestSupport();
    Sum kept = new Sum();
    for (int i = 0; i < others.length; i++) {
      if (support.isMetBy(counts[i], documents[i])) {
        kept.add(this, i);
      }
    }
    return kept.row(word, margin);
  }

  /** Takes pairs in ascending order of the other word. */
  private static final class Sum {
    private final IntArrayList others = new IntArrayList();
    private final IntArrayList counts = new IntArrayList();
    private final IntArrayList documents = new IntArrayList();

    void add(PairRow row, int pair) {
      boolean again = !others.isEmpty() && others.topInt() == row.others[pair];
      if (!again) {
        others.add(row.others[pair]);
      }
      counts.add(Math.addExact(row.counts[pair], again ? counts.popInt() : 0));
      documents.add(row.documents[pair] + (again ? documents.popInt() : 0));
    }

    PairRow row(int word, long margin) {
      return new PairRow(
          word, margin, others.toIntArray(), counts.toIntArray(), documents.toIntArray());
    }
  }
}
