package org.sensum.embeddings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.sensum.core.query.Vectors;
import org.sensum.core.query.WordVectors;
import org.sensum.core.text.Language;
import org.sensum.core.text.Term;
import org.sensum.core.trees.ArrayMath;
import org.sensum.core.trees.FeatureTable;

/**
 * The answer reranker's features from a sentence encoder: the cosine of sentence vectors, and late
 * interaction (Khattab and Zaharia 2020), in which each word piece of the query is scored by its
 * most similar word piece in the passage. Stored models find them by name.
 */
public final class SimilarityFeatures {
  /** The column with the calibrated cosine of the query's and the passage's sentence vectors. */
  public static final String COSINE = "sentenceCosine";

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");
  private static final Pattern INTERROGATIVE =
      Pattern.compile("(?i)wh(?:at|om?|ose|en|ere|ich|y)|how|many|much");
  private static final double STOP_WORD_WEIGHT = 0.15;

  /** Above this similarity, a word piece of the passage repeats one of the query. */
  private static final double MIN_REPEAT_SIMILARITY = 0.55;

  private final Calibration calibration;
  private final float[] queryVector;
  private final float[][] queryPieces;
  private final float[][] centeredQueryPieces;

  // By word piece of the query.
  private final double[] idfWeights;
  private final double[] interrogativeWeights;
  private final boolean[] isContent;

  /**
   * The cosines that an encoder gives to unrelated texts, which range from about 0 (MiniLM) to 0.7
   * (E5). They are mapped to 0, so that one reranker serves different encoders.
   */
  record Calibration(double sentenceCosine, double pieceCosine) {
    static Calibration of(Function<String, TextEmbedding> encoder) {
      TextEmbedding left = encoder.apply("The committee postponed its budget vote.");
      TextEmbedding right = encoder.apply("Wild salmon swim upstream in autumn.");
      return new Calibration(
          left.vector().computeCosine(right.vector()),
          Vectors.computeDotProduct(computeMean(toArrays(left)), computeMean(toArrays(right))));
    }
  }

  /**
   * Encodes a query.
   *
   * @param encoder a {@link SentenceEncoder}, or a cache of one
   * @param query the query
   * @param wordVectors the source of English IDFs
   */
  public SimilarityFeatures(
      Function<String, TextEmbedding> encoder, String query, WordVectors wordVectors) {
    this(Calibration.of(encoder), query, encoder.apply(query), wordVectors);
  }

  /** Reuses the {@code calibration} of the encoder that computed the query's {@code embedding}. */
  SimilarityFeatures(
      Calibration calibration, String query, TextEmbedding embedding, WordVectors wordVectors) {
    this.calibration = calibration;
    queryVector = embedding.vector().toArray();
    queryPieces = toArrays(embedding);
    centeredQueryPieces = subtractMean(queryPieces);
    idfWeights = new double[queryPieces.length];
    interrogativeWeights = new double[queryPieces.length];
    isContent = new boolean[queryPieces.length];
    for (MatchResult word : WORD.matcher(query).results().toList()) {
      List<Integer> pieces = new ArrayList<>();
      for (int i = 0; i < queryPieces.length; i++) {
        int begin = embedding.wordPieces().get(i).begin();
        if (begin >= word.start() && begin < word.end()) {
          pieces.add(i);
        }
      }
      Term term = Language.ENGLISH.analyzeToken(word.group());
      double weight =
          term.isContent()
              ? wordVectors.getIdf(wordVectors.findIndex(term.stem()))
              : STOP_WORD_WEIGHT;
      for (int piece : pieces) {
        isContent[piece] = term.isContent();
        idfWeights[piece] = weight / pieces.size();
        interrogativeWeights[piece] = INTERROGATIVE.matcher(word.group()).matches() ? 1 : 0;
      }
    }
  }

  /**
   * Returns the text to encode for a passage.
   *
   * @param context its heading and lead-in; may be empty
   * @param text the passage
   * @return the context, followed by the passage
   */
  public static String joinWithContext(String context, String text) {
    if (context.isEmpty()) {
      return text;
    }
    return context
        + (Character.isLetterOrDigit(context.codePointBefore(context.length())) ? ": " : " ")
        + text;
  }

  /**
   * Adds the feature columns.
   *
   * @param table a table with one row for each passage
   * @param passages the embeddings of the passages
   */
  public void addColumns(FeatureTable table, List<TextEmbedding> passages) {
    float[][] vectors =
        passages.stream().map(passage -> passage.vector().toArray()).toArray(float[][]::new);
    double[] cosines =
        ArrayMath.tabulate(
            vectors.length,
            row ->
                calibrate(
                    Vectors.computeDotProduct(queryVector, vectors[row]),
                    calibration.sentenceCosine));
    addWithGap(table, COSINE, row -> cosines[row]);
    float[] centroid = computeMean(vectors);
    float[] centeredQuery = subtract(queryVector, centroid);
    table.add(
        "centeredCosine",
        row -> Vectors.computeDotProduct(centeredQuery, subtract(vectors[row], centroid)));
    table.add(
        "centroidCosine",
        row ->
            calibrate(
                Vectors.computeDotProduct(centroid, vectors[row]), calibration.sentenceCosine));

    List<float[][]> pieces = passages.stream().map(SimilarityFeatures::toArrays).toList();
    List<double[][]> similarities =
        pieces.stream()
            .map(passage -> computeSimilarities(queryPieces, passage, calibration.pieceCosine))
            .toList();
    List<double[]> best = similarities.stream().map(SimilarityFeatures::findRowMaxima).toList();
    List<double[]> centeredBest =
        pieces.stream()
            .map(passage ->
                findRowMaxima(computeSimilarities(centeredQueryPieces, subtractMean(passage), 0)))
            .toList();
    double[] uniform = ArrayMath.tabulate(queryPieces.length, _ -> 1);
    // A term that every passage matches does not discriminate between them.
    double[] selectiveWeights =
        ArrayMath.tabulate(
            queryPieces.length,
            piece ->
                idfWeights[piece]
                    * Math.log1p(
                        best.size()
                            / (0.5
                                + best.stream()
                                    .filter(row -> row[piece] > MIN_REPEAT_SIMILARITY)
                                    .count())));
    addWithGap(table, "meanMaxSim", row -> computeMean(best.get(row), uniform));
    addWithGap(table, "idfMaxSim", row -> computeMean(best.get(row), idfWeights));
    addWithGap(table, "selectiveMaxSim", row -> computeMean(best.get(row), selectiveWeights));
    addWithGap(
        table, "interrogativeMaxSim", row -> computeMean(best.get(row), interrogativeWeights));
    addWithGap(table, "centeredMaxSim", row -> computeMean(centeredBest.get(row), uniform));
    addWithGap(
        table,
        "centeredInterrogativeMaxSim",
        row -> computeMean(centeredBest.get(row), interrogativeWeights));
    addWithGap(
        table, "novelInterrogativeSim", row -> computeNovelSimilarity(similarities.get(row)));
  }

  /** In context, an interrogative's vector resembles the answer: a piece that the query lacks. */
  private double computeNovelSimilarity(double[][] similarities) {
    double best = 0;
    for (int column = 0; similarities.length > 0 && column < similarities[0].length; column++) {
      double[] values = new double[similarities.length];
      boolean isNovel = true;
      for (int piece = 0; piece < values.length; piece++) {
        values[piece] = similarities[piece][column];
        isNovel &= !isContent[piece] || values[piece] < MIN_REPEAT_SIMILARITY;
      }
      best = isNovel ? Math.max(best, computeMean(values, interrogativeWeights)) : best;
    }
    return best;
  }

  private static void addWithGap(FeatureTable table, String name, IntToDoubleFunction value) {
    table.addWithGap(name, ArrayMath.tabulate(table.getRowCount(), value));
  }

  private static double[][] computeSimilarities(
      float[][] rows, float[][] columns, double unrelatedCosine) {
    double[][] similarities = new double[rows.length][columns.length];
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < columns.length; column++) {
        similarities[row][column] =
            calibrate(Vectors.computeDotProduct(rows[row], columns[column]), unrelatedCosine);
      }
    }
    return similarities;
  }

  private static double[] findRowMaxima(double[][] matrix) {
    return Arrays.stream(matrix).mapToDouble(ArrayMath::computeMaxOrZero).toArray();
  }

  private static double calibrate(double cosine, double unrelatedCosine) {
    return (cosine - unrelatedCosine) / Math.max(1e-3, 1 - unrelatedCosine);
  }

  private static float[][] toArrays(TextEmbedding embedding) {
    return embedding.wordPieces().stream()
        .map(piece -> piece.vector().toArray())
        .toArray(float[][]::new);
  }

  private static float[][] subtractMean(float[][] vectors) {
    float[] mean = computeMean(vectors);
    return Arrays.stream(vectors).map(vector -> subtract(vector, mean)).toArray(float[][]::new);
  }

  /** Returns the normalized difference. */
  private static float[] subtract(float[] vector, float[] subtrahend) {
    float[] difference = vector.clone();
    Vectors.addScaled(difference, -1, subtrahend);
    return Vectors.normalize(difference);
  }

  private static float[] computeMean(float[][] vectors) {
    float[] mean = new float[vectors.length == 0 ? 0 : vectors[0].length];
    for (float[] vector : vectors) {
      Vectors.addScaled(mean, 1.0 / vectors.length, vector);
    }
    return mean;
  }

  private static double computeMean(double[] values, double[] weights) {
    double sum = 0;
    double totalWeight = 1e-9;
    for (int i = 0; i < values.length; i++) {
      sum += weights[i] * values[i];
      totalWeight += weights[i];
    }
    return sum / totalWeight;
  }
}
