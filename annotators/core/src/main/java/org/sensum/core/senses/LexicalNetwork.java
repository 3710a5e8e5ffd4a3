package org.sensum.core.senses;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sensum.core.senses.InductionSettings.Support;

/**
 * The words of a corpus, linked by co-occurrence: section 3.1 of the bag-of-senses paper (CEA LIST
 * at TAC 2008). A link's cohesion is its pointwise mutual information, over the largest in the
 * network. Immutable; serializable only so that a cluster can send it to its workers.
 */
public final class LexicalNetwork implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int WORDS_PER_JOB = 512;

  private final String language;
  private final InductionSettings settings;
  private final Word[] words;
  private final Links[] links;

  /** One word's links, the most cohesive first and then in the order of the words. */
  @SuppressWarnings("ArrayRecordComponent") // Millions of numbers, and never compared.
  record Links(int[] others, int[] counts, int[] documents, float[] cohesions)
      implements Serializable {
    boolean has(int link, Support support) {
      return support.isMetBy(counts[link], documents[link]);
    }
  }

  private LexicalNetwork(String language, InductionSettings settings, Word[] words, Links[] links) {
    this.language = language;
    this.settings = settings;
    this.words = words;
    this.links = links;
  }

  /** Counts the pairs, as a parallel stream: in the caller's fork-join pool, if it is in one. */
  public static LexicalNetwork of(CorpusCounts corpus, InductionSettings settings) {
    List<Word> words = corpus.vocabulary(settings.minWordCount());
    PairCounter counter =
        new PairCounter(corpus.documentsIn(words), words.size(), settings.window());
    Support loosest = settings.loosestSupport();
    PairCounter.Row[] rows = new PairCounter.Row[words.size()];
    IntStream.rangeClosed(0, rows.length / WORDS_PER_JOB)
        .parallel()
        .forEach(job -> {
          PairCounter.RowAccumulator accumulator = counter.new RowAccumulator();
          int end = Math.min(rows.length, (job + 1) * WORDS_PER_JOB);
          for (int word = job * WORDS_PER_JOB; word < end; word++) {
            rows[word] = accumulator.row(word, loosest);
          }
        });
    return of(corpus.language(), settings, words, rows, counter.margins());
  }

  static LexicalNetwork of(
      String language,
      InductionSettings settings,
      List<Word> words,
      PairCounter.Row[] rows,
      long[] margins) {
    MutualInformation information = new MutualInformation(margins);
    double largest =
        IntStream.range(0, rows.length)
            .parallel()
            .mapToDouble(word -> Arrays.stream(information.of(word, rows[word])).max().orElse(0))
            .max()
            .orElse(0);
    Links[] links = new Links[rows.length];
    Arrays.parallelSetAll(
        links,
        word ->
            cohesive(
                rows[word], information.of(word, rows[word]), largest, settings.minCohesion()));
    return new LexicalNetwork(language, settings, words.toArray(Word[]::new), links);
  }

  private static Links cohesive(
      PairCounter.Row row, double[] information, double largest, double minCohesion) {
    int[] kept =
        IntStream.range(0, information.length)
            .filter(pair -> information[pair] > 0 && information[pair] / largest >= minCohesion)
            .toArray();
    IntArrays.mergeSort(kept, (a, b) -> Double.compare(information[b], information[a]));
    float[] cohesions = new float[kept.length];
    for (int link = 0; link < kept.length; link++) {
      cohesions[link] = (float) (information[kept[link]] / largest);
    }
    return new Links(
        gather(row.others(), kept),
        gather(row.counts(), kept),
        gather(row.documents(), kept),
        cohesions);
  }

  private static int[] gather(int[] values, int[] indexes) {
    return Arrays.stream(indexes).map(place -> values[place]).toArray();
  }

  public String language() {
    return language;
  }

  /** The number of words. They are numbered from 0, in alphabetical order. */
  public int size() {
    return words.length;
  }

  public Word word(int number) {
    return words[number];
  }

  InductionSettings settings() {
    return settings;
  }

  Links links(int word) {
    return links[word];
  }

  /** log(c(x,y) C / (c(x) c(y))), from the margins and the total of the symmetric table. */
  private static final class MutualInformation {
    private final long[] margins;
    private final double total;

    MutualInformation(long[] margins) {
      this.margins = margins;
      total = (double) Arrays.stream(margins).sum();
    }

    double[] of(int word, PairCounter.Row row) {
      double[] information = new double[row.others().length];
      for (int pair = 0; pair < information.length; pair++) {
        double expected = (double) margins[word] * margins[row.others()[pair]] / total;
        // StrictMath gives the same bits on every machine, and so the same senses.
        information[pair] = StrictMath.log(row.counts()[pair] / expected);
      }
      return information;
    }
  }
}
