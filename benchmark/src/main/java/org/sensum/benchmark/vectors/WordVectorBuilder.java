package org.sensum.benchmark.vectors;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.query.Vectors;
import org.sensum.core.query.WordVectors;
import org.sensum.core.serialization.AtomicFileWriter;
import org.sensum.core.task.Task;
import org.sensum.core.text.Language;
import org.sensum.core.text.Term;
import org.sensum.embeddings.SentenceEncoder;
import org.sensum.engines.resources.ModelResource;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.ReadOptions;

/**
 * Builds {@code english.vectors}. The vector of a stem is the sentence encoder's vector of its most
 * frequent word in a corpus, centered and reduced by principal component analysis. Arguments: the
 * output file, then the corpus files.
 */
public final class WordVectorBuilder {
  private static final Pattern WORD =
      Pattern.compile("\\b[A-Za-z]{2,24}\\b", Pattern.UNICODE_CHARACTER_CLASS);

  /**
   * A capitalized occurrence counts 1, and a lower-case one this much, so that rare names are left
   * out.
   */
  private static final int LOWER_CASE_WEIGHT = 25;

  private static final int MIN_WEIGHTED_COUNT = 100;

  /** A stem that occurs once in this many words has an IDF of 0.08; the IDF is capped at 1. */
  private static final int COMMON_WORD_INTERVAL = 200;

  private static final double IDF_SCALE = 9;

  /** The occurrences of one stem. */
  private static final class StemCounts {
    private final Map<String, Long> byWord = new TreeMap<>();
    private long count;
    private long weightedCount;

    String getMostFrequentWord() {
      return byWord.entrySet().stream().max(Map.Entry.comparingByValue()).orElseThrow().getKey();
    }
  }

  private WordVectorBuilder() {}

  public static void main(String[] arguments) {
    Map<String, Long> wordCounts = countWords(Arrays.stream(arguments).skip(1).toList());
    long totalCount = wordCounts.values().stream().mapToLong(Long::longValue).sum();
    Map<String, StemCounts> stems = countStems(wordCounts);
    List<String> words = stems.values().stream().map(StemCounts::getMostFrequentWord).toList();
    float[] idfs = new float[stems.size()];
    int index = 0;
    for (StemCounts stem : stems.values()) {
      idfs[index++] =
          (float)
              Math.min(
                  1,
                  Math.log1p((double) totalCount / COMMON_WORD_INTERVAL / stem.count) / IDF_SCALE);
    }
    SentenceEncoder encoder =
        SentenceEncoder.load(new ModelResource(), SentenceEncoder.DEFAULT_MODEL_LOCATION);
    List<float[]> vectors = new ArrayList<>();
    OrderedParallelExecutor.run(
        words.stream(),
        Runtime.getRuntime().availableProcessors(),
        word -> encoder.encode(word).vector().toArray(),
        vectors::add);
    WordVectors result =
        new WordVectors(List.copyOf(stems.keySet()), words, idfs, reduceVectors(vectors));
    AtomicFileWriter.write(Path.of(arguments[0]), result::write);
    System.out.println(result.size() + " stems from " + totalCount + " words");
  }

  private static Map<String, Long> countWords(List<String> corpus) {
    Map<String, Long> counts = new HashMap<>();
    try (var inputs = Inputs.open(corpus, ReadOptions.DEFAULT)) {
      inputs.forEach(input -> {
        if (!(input.read() instanceof Task task)) {
          throw new IllegalArgumentException("cannot read the corpus: " + input.read());
        }
        task.documents()
            .forEach(document ->
                WORD.matcher(document.text())
                    .results()
                    .forEach(word -> counts.merge(word.group(), 1L, Long::sum)));
      });
    }
    return counts;
  }

  private static Map<String, StemCounts> countStems(Map<String, Long> wordCounts) {
    Map<String, StemCounts> stems = new TreeMap<>();
    wordCounts.forEach((word, count) -> {
      Term term = Language.ENGLISH.analyzeToken(word);
      if (term.isContent()) {
        String lowerCase = word.toLowerCase(Locale.ROOT);
        StemCounts stem = stems.computeIfAbsent(term.stem(), _ -> new StemCounts());
        stem.byWord.merge(lowerCase, count, Long::sum);
        stem.count += count;
        stem.weightedCount += count * (word.equals(lowerCase) ? LOWER_CASE_WEIGHT : 1);
      }
    });
    stems.values().removeIf(stem -> stem.weightedCount < MIN_WEIGHTED_COUNT);
    return stems;
  }

  /**
   * Projects the vectors on their principal components, and quantizes each to 6 bits, which
   * compress well.
   */
  private static byte[] reduceVectors(List<float[]> vectors) {
    int length = vectors.getFirst().length;
    float[] mean = new float[length];
    vectors.forEach(vector -> Vectors.addScaled(mean, 1.0 / vectors.size(), vector));
    double[][] centered = new double[vectors.size()][length];
    for (int row = 0; row < centered.length; row++) {
      for (int i = 0; i < length; i++) {
        centered[row][i] = vectors.get(row)[i] - mean[i];
      }
    }
    RealMatrix data = MatrixUtils.createRealMatrix(centered);
    RealMatrix components =
        new EigenDecomposition(data.transpose().multiply(data))
            .getV()
            .getSubMatrix(0, length - 1, 0, WordVectors.DIMENSIONS - 1);
    RealMatrix projected = data.multiply(components);
    byte[] quantized = new byte[vectors.size() * WordVectors.DIMENSIONS];
    for (int row = 0; row < vectors.size(); row++) {
      double[] vector = projected.getRow(row);
      double maximum = Arrays.stream(vector).map(Math::abs).max().orElseThrow();
      for (int i = 0; i < vector.length; i++) {
        quantized[row * vector.length + i] = (byte) Math.round(31 * vector[i] / maximum);
      }
    }
    return quantized;
  }
}
