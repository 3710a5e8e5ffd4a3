package org.sensum.core.query;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.sensum.core.ngram.Vocabulary;
import org.sensum.core.text.Term;
import org.sensum.core.trees.ArrayMath;

/**
 * The cross product of a query's unigrams and bigrams with each candidate's unigrams, as hashed
 * features. Their weights express which words answer which: "why" with "because", for example.
 *
 * @param queryHashes the hashes of the query's n-grams
 * @param termHashes the hashes of the distinct unigrams of all candidates
 * @param candidateTerms by candidate: its distinct unigrams, as indexes of {@code termHashes}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record AssociationFeatures(int[] queryHashes, int[] termHashes, int[][] candidateTerms) {
  private static final int MAX_QUERY_LENGTH = 32;
  private static final int MAX_DIGIT_COUNT = 5;

  public static AssociationFeatures of(QueryMatch match) {
    List<String> stems =
        match.query.terms().stream().limit(MAX_QUERY_LENGTH).map(Term::stem).toList();
    IntStream bigrams =
        IntStream.range(1, stems.size())
            .map(i -> (stems.get(i - 1) + ' ' + stems.get(i)).hashCode());
    // The constant 0 pairs with every unigram, as its prior.
    int[] queryHashes =
        IntStream.concat(
                IntStream.of(0),
                IntStream.concat(stems.stream().mapToInt(String::hashCode), bigrams))
            .distinct()
            .toArray();
    Int2IntOpenHashMap indexByUnigram = new Int2IntOpenHashMap();
    IntArrayList termHashes = new IntArrayList();
    int[][] candidateTerms = new int[match.candidates.length][];
    for (int row = 0; row < candidateTerms.length; row++) {
      int[] unigrams =
          Arrays.stream(match.index.passages.get(match.candidates[row]).terms().unigrams())
              .distinct()
              .toArray();
      for (int i = 0; i < unigrams.length; i++) {
        if (!indexByUnigram.containsKey(unigrams[i])) {
          indexByUnigram.put(unigrams[i], termHashes.size());
          termHashes.add(computeHash(unigrams[i], match.index.vocabulary));
        }
        unigrams[i] = indexByUnigram.get(unigrams[i]);
      }
      candidateTerms[row] = unigrams;
    }
    return new AssociationFeatures(queryHashes, termHashes.toIntArray(), candidateTerms);
  }

  /** Numbers with the same count of digits share a hash. */
  private static int computeHash(int unigram, Vocabulary vocabulary) {
    String stem = vocabulary.getStem(unigram);
    return vocabulary.isNumber(unigram)
        ? Math.min(stem.length(), MAX_DIGIT_COUNT)
        : stem.hashCode();
  }

  /**
   * Returns the {@link SparseWeights} key of a query n-gram's pair with the term at {@code term}.
   */
  public int getKey(int queryHash, int term) {
    return SparseWeights.computeKey(((long) queryHash << Integer.SIZE) ^ termHashes[term]);
  }

  /**
   * Returns the value of every feature of a candidate, which gives its vector about unit length.
   */
  public double getFeatureValue(int candidate) {
    return 1 / Math.sqrt((candidateTerms[candidate].length + 4.0) * queryHashes.length);
  }

  /** Returns each candidate's dot product with the weights that {@code weightOfKey} gives. */
  public double[] computeScores(IntToDoubleFunction weightOfKey) {
    double[] termWeights = new double[termHashes.length];
    for (int term = 0; term < termWeights.length; term++) {
      for (int queryHash : queryHashes) {
        termWeights[term] += weightOfKey.applyAsDouble(getKey(queryHash, term));
      }
    }
    return ArrayMath.tabulate(
        candidateTerms.length,
        row -> getFeatureValue(row) * ArrayMath.sumAt(termWeights, candidateTerms[row]));
  }
}
