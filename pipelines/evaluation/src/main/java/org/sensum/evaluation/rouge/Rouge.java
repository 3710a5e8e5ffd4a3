package org.sensum.evaluation.rouge;

import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.sensum.core.SensumException;
import org.sensum.core.text.Language;

/**
 * Scores summaries against one task's references (Lin 2004). Recall, precision and F1 are each
 * averaged over the references. Thread-safe.
 */
public final class Rouge {
  private static final int UNKNOWN_TOKEN_ID = 0;

  private final Language language;
  private final Object2IntMap<String> tokenIds = new Object2IntOpenHashMap<>();
  private final List<int[][]> references;
  private final Map<Metric, List<long[]>> referenceNgrams = new EnumMap<>(Metric.class);

  /**
   * Creates a scorer for English.
   *
   * @param references at least one reference summary
   */
  public Rouge(List<String> references) {
    this(references, Language.ENGLISH);
  }

  /**
   * Creates a scorer.
   *
   * @param references at least one reference summary
   * @param language selects the tokenizer and the stemmer
   */
  public Rouge(List<String> references, Language language) {
    if (references.isEmpty()) {
      throw new SensumException("ROUGE requires at least 1 entry in \"references\", got 0");
    }
    this.language = language;
    for (String reference : references) {
      RougeTokens.of(reference, language)
          .forEach(word -> tokenIds.putIfAbsent(word, tokenIds.size() + 1));
    }
    this.references = references.stream().map(this::encodeLines).toList();
    for (Metric metric : List.of(Metric.ROUGE_1, Metric.ROUGE_2, Metric.ROUGE_SU4)) {
      referenceNgrams.put(
          metric, this.references.stream().map(lines -> extractNgrams(lines, metric)).toList());
    }
  }

  /**
   * {@return the score under every metric}
   *
   * @param summary one sentence per line
   */
  public Map<Metric, Score> score(String summary) {
    int[][] lines = encodeLines(summary);
    Map<Metric, Score> scores = new EnumMap<>(Metric.class);
    for (Metric metric : Metric.values()) {
      scores.put(metric, score(lines, metric));
    }
    return scores;
  }

  /**
   * {@return the score under one metric}
   *
   * @param summary one sentence per line
   * @param metric the ROUGE variant
   */
  public Score score(String summary, Metric metric) {
    return score(encodeLines(summary), metric);
  }

  Score score(int[][] summary, Metric metric) {
    List<long[]> expected = referenceNgrams.get(metric);
    if (expected == null) {
      return computeMean(references.stream().map(lines -> UnionLcs.score(lines, summary)).toList());
    }
    long[] actual = extractNgrams(summary, metric);
    return computeMean(
        expected.stream()
            .map(ngrams -> Score.of(countMatches(ngrams, actual), ngrams.length, actual.length))
            .toList());
  }

  /** Tokens that occur in no reference never match, so they share one ID. */
  int[] encodeTokens(String text) {
    return RougeTokens.of(text, language).stream()
        .mapToInt(word -> tokenIds.getOrDefault(word, UNKNOWN_TOKEN_ID))
        .toArray();
  }

  private int[][] encodeLines(String text) {
    return Arrays.stream(text.split("\n")).map(this::encodeTokens).toArray(int[][]::new);
  }

  /** Returns sorted n-gram keys. Bigrams cross sentence boundaries, as in rouge-score. */
  private static long[] extractNgrams(int[][] lines, Metric metric) {
    int[] words = Arrays.stream(lines).flatMapToInt(Arrays::stream).toArray();
    int maxDistance = metric == Metric.ROUGE_1 ? 0 : metric == Metric.ROUGE_2 ? 1 : 5;
    long[] ngrams = new long[words.length * (maxDistance + 1)];
    int count = 0;
    for (int i = 0; i < words.length; i++) {
      if (metric != Metric.ROUGE_2) {
        ngrams[count++] = -1L - words[i];
      }
      for (int j = i + 1; j <= i + maxDistance && j < words.length; j++) {
        ngrams[count++] = ((long) words[i] << Integer.SIZE) | words[j];
      }
    }
    Arrays.sort(ngrams, 0, count);
    return Arrays.copyOf(ngrams, count);
  }

  private static int countMatches(long[] first, long[] second) {
    int matchCount = 0;
    for (int i = 0, j = 0; i < first.length && j < second.length; ) {
      int order = Long.compare(first[i], second[j]);
      matchCount += order == 0 ? 1 : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return matchCount;
  }

  private static Score computeMean(List<Score> scores) {
    double recall = 0;
    double precision = 0;
    double f1 = 0;
    for (Score score : scores) {
      recall += score.recall();
      precision += score.precision();
      f1 += score.f1();
    }
    return new Score(recall / scores.size(), precision / scores.size(), f1 / scores.size());
  }
}
