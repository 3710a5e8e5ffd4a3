package org.sensum.core.social;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** The paper's formulas on full vectors and matrices, to check the fast code against. */
final class Dense {
  private Dense() {}

  static double cosine(double[] a, double[] b) {
    double lengths = Math.sqrt(dot(a, a) * dot(b, b));
    return lengths == 0 ? 0 : dot(a, b) / lengths;
  }

  static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  static SparseVector sparse(double... weights) {
    return SparseVector.unit(
        IntStream.range(0, weights.length).filter(term -> weights[term] > 0).toArray(),
        Arrays.stream(weights).filter(weight -> weight > 0).toArray());
  }

  static List<SparseVector> sparse(List<double[]> vectors) {
    return vectors.stream().map(Dense::sparse).toList();
  }

  /** So sparse that some vectors are empty and some have no neighbour. */
  static List<double[]> randomVectors(Random random, int count, int terms) {
    List<double[]> vectors = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double[] vector = new double[terms];
      for (int left = random.nextInt(5); left > 0; left--) {
        vector[random.nextInt(terms)] += 0.5 + random.nextDouble();
      }
      vectors.add(vector);
    }
    return vectors;
  }

  static double[] centroid(List<double[]> vectors, int terms) {
    double[] centroid = new double[terms];
    for (double[] vector : vectors) {
      double length = Math.sqrt(dot(vector, vector));
      for (int term = 0; length > 0 && term < terms; term++) {
        centroid[term] += vector[term] / length / vectors.size();
      }
    }
    return centroid;
  }

  /** Cosines between linked sentences, in rows that sum to 1. An empty row is spread evenly. */
  static double[][] normalised(List<double[]> vectors, BiPredicate<Integer, Integer> linked) {
    int n = vectors.size();
    double[][] matrix = new double[n][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        matrix[i][j] = i != j && linked.test(i, j) ? cosine(vectors.get(i), vectors.get(j)) : 0;
      }
      double sum = Arrays.stream(matrix[i]).sum();
      for (int j = 0; j < n; j++) {
        matrix[i][j] = sum == 0 ? 1.0 / n : matrix[i][j] / sum;
      }
    }
    return matrix;
  }

  /** The fixed point of formulas 4 to 6, over as many vertices as the teleport vector has. */
  static double[] fixedPoint(double[][] matrix, double[] teleport, double damping) {
    double[] scores = teleport;
    for (int iteration = 0; iteration < 300; iteration++) {
      double[] next = new double[teleport.length];
      for (int i = 0; i < next.length; i++) {
        next[i] = (1 - damping) * teleport[i];
        for (int j = 0; j < next.length; j++) {
          next[i] += damping * scores[j] * matrix[j][i];
        }
      }
      scores = next;
    }
    return scores;
  }

  static double[] even(int n) {
    double[] even = new double[n];
    Arrays.fill(even, 1.0 / n);
    return even;
  }

  /**
   * Formulas 6 and 7 with one walk for each community, scaled once at the end to sum to 1.
   *
   * @param queryIsVertex whether each pseudo-query also takes its fraction of the sentences' edges
   */
  static double[] userView(
      List<double[]> sentences, List<double[]> queries, double damping, boolean queryIsVertex) {
    double[] centroid = centroid(sentences, sentences.get(0).length);
    double[] combined = new double[sentences.size()];
    for (double[] query : queries) {
      List<double[]> vertices = new ArrayList<>(sentences);
      if (queryIsVertex) {
        vertices.add(query);
      }
      double[] relevance = sentences.stream().mapToDouble(s -> cosine(s, query)).toArray();
      double[] scores = fixedPoint(normalised(vertices, (i, j) -> true), relevance, damping);
      for (int i = 0; i < combined.length; i++) {
        combined[i] += cosine(query, centroid) * scores[i];
      }
    }
    double sum = Arrays.stream(combined).sum();
    return Arrays.stream(combined).map(score -> sum == 0 ? 0 : score / sum).toArray();
  }
}
