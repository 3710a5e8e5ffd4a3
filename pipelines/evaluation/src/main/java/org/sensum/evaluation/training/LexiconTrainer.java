package org.sensum.evaluation.training;

import static java.util.Comparator.comparingInt;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ranking.Lexicon;
import org.sensum.core.ranking.SentenceFeatures;
import org.sensum.core.trees.ArrayMath;

/** Trains the {@link Lexicon}: the IDF, log lift and linear weight of each frequent n-gram. */
final class LexiconTrainer {
  /**
   * The minimum number of task groups per n-gram, which excludes the vocabulary of any single text.
   */
  private static final int MIN_GROUP_COUNT = 3;

  private static final double MIN_GROUP_FRACTION = 0.002;
  private static final double LIFT_PRIOR = 1.5;
  private static final int FREQUENCY_BUCKET_COUNT = 8;
  private static final int EPOCH_COUNT = 2;
  private static final double LEARNING_RATE = 0.15;
  private static final double INITIAL_ACCUMULATOR = 8;

  /** Sentence weights are scaled by {@code min(1, MAX_EFFECTIVE_SENTENCES / sentenceCount)}. */
  private static final double MAX_EFFECTIVE_SENTENCES = 150;

  /** An example whose n-grams are indexes into {@link #keys}. Infrequent n-grams are omitted. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record IndexedExample(
      Example example,
      int[] ngrams,
      float[] observed,
      float[] expected,
      List<SentenceSample> sentences) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record SentenceSample(int[] ngrams, double scale, double target, double weight) {}

  private final List<IndexedExample> indexedExamples = new ArrayList<>();
  private final int[] groupSizes;
  private final int[] keys;

  LexiconTrainer(List<Example> examples, int threads) {
    List<Example> byGroup = examples.stream().sorted(comparingInt(Example::group)).toList();
    groupSizes = new int[examples.size()];
    examples.forEach(example -> groupSizes[example.group()]++);
    keys = findFrequentKeys(byGroup, threads);
    OrderedParallelExecutor.run(
        byGroup.stream(), threads, this::indexExample, indexedExamples::add);
  }

  private static int[] findFrequentKeys(List<Example> byGroup, int threads) {
    record Keys(int group, IntOpenHashSet keys) {}
    Int2IntOpenHashMap groups = new Int2IntOpenHashMap();
    Int2IntOpenHashMap lastGroupIds = new Int2IntOpenHashMap();
    OrderedParallelExecutor.run(
        byGroup.stream(),
        threads,
        example ->
            new Keys(
                example.group() + 1, new IntOpenHashSet(computeShortKeys(example.encodeText()))),
        groupKeys ->
            groupKeys
                .keys()
                .forEach(key -> {
                  if (lastGroupIds.put(key, groupKeys.group()) != groupKeys.group()) {
                    groups.addTo(key, 1);
                  }
                }));
    return groups
        .keySet()
        .intStream()
        .filter(key -> groups.get(key) >= MIN_GROUP_COUNT)
        .sorted()
        .toArray();
  }

  private static int[] computeShortKeys(StemmedText text) {
    return IntStream.range(0, text.getNgramCount())
        .map(ngram -> Lexicon.computeShortKey(text.vocabulary.getKey(ngram)))
        .toArray();
  }

  private IndexedExample indexExample(Example example) {
    Example.Labelled labelled = example.computeLabels();
    StemmedText text = labelled.text();
    int[] keyIndexes =
        Arrays.stream(computeShortKeys(text)).map(key -> Arrays.binarySearch(keys, key)).toArray();
    double[] bucketSums = new double[2 * FREQUENCY_BUCKET_COUNT];
    int[] bucketSizes = new int[2 * FREQUENCY_BUCKET_COUNT];
    for (int ngram = 0; ngram < keyIndexes.length; ngram++) {
      bucketSums[getFrequencyBucket(text, ngram)] += labelled.referenceFractions()[ngram];
      bucketSizes[getFrequencyBucket(text, ngram)]++;
    }
    int[] frequent =
        IntStream.range(0, keyIndexes.length)
            .filter(id -> keyIndexes[id] >= 0 && text.sentenceFrequency[id] > 0)
            .toArray();
    float[] observed = new float[frequent.length];
    float[] expected = new float[frequent.length];
    for (int i = 0; i < frequent.length; i++) {
      int bucket = getFrequencyBucket(text, frequent[i]);
      observed[i] = (float) labelled.referenceFractions()[frequent[i]];
      expected[i] = (float) (bucketSums[bucket] / bucketSizes[bucket]);
    }
    List<SentenceSample> sentences = new ArrayList<>();
    double weight =
        example.weight()
            * Math.min(1, MAX_EFFECTIVE_SENTENCES / text.size())
            / Math.sqrt(groupSizes[example.group()]);
    for (int i = 0; i < text.size(); i++) {
      EncodedSentence encoded = text.sentences.get(i);
      int[] ngramIndexes =
          IntStream.concat(Arrays.stream(encoded.unigrams()), Arrays.stream(encoded.bigrams()))
              .map(id -> keyIndexes[id])
              .filter(keyIndex -> keyIndex >= 0)
              .toArray();
      sentences.add(
          new SentenceSample(
              ngramIndexes,
              SentenceFeatures.computeLengthNormalizer(encoded.unigrams().length),
              labelled.targets()[i],
              weight));
    }
    return new IndexedExample(
        example,
        Arrays.stream(frequent).map(id -> keyIndexes[id]).toArray(),
        observed,
        expected,
        sentences);
  }

  /** Buckets unigrams and bigrams separately, by the binary logarithm of their frequency. */
  private static int getFrequencyBucket(StemmedText text, int ngram) {
    int magnitude = Integer.SIZE - Integer.numberOfLeadingZeros(text.sentenceFrequency[ngram]);
    return Math.min(magnitude, FREQUENCY_BUCKET_COUNT - 1)
        + (text.vocabulary.isBigram(ngram) ? FREQUENCY_BUCKET_COUNT : 0);
  }

  /** Fits a lexicon to the examples that match {@code filter}. */
  Lexicon fit(Predicate<Example> filter, long seed) {
    Statistics all = new Statistics(filter, seed);
    Statistics withQuery =
        new Statistics(
            filter.and(example -> !example.isSynthetic() && !example.input().query().isEmpty()),
            seed);
    int[] retained = IntStream.range(0, keys.length).filter(all::isFrequent).toArray();
    float[] fields = new float[3 * retained.length];
    float[] queryFields = new float[2 * retained.length];
    for (int i = 0; i < retained.length; i++) {
      int ngram = retained[i];
      fields[3 * i] = quantize(all.computeIdf(ngram));
      fields[3 * i + 1] = quantize(all.computeLogLift(ngram));
      fields[3 * i + 2] = quantize(all.linearWeights[ngram]);
      queryFields[2 * i] = quantize(withQuery.computeLogLift(ngram));
      queryFields[2 * i + 1] = quantize(withQuery.linearWeights[ngram]);
    }
    return new Lexicon(
        Arrays.stream(retained).map(ngram -> keys[ngram]).toArray(), fields, queryFields);
  }

  /**
   * The statistics of some examples. Each array is indexed like {@link #keys}. Frequencies are
   * weighted, so that the vocabulary of a small set is retained beside a large one.
   */
  private final class Statistics {
    private final int[] groupCounts = new int[keys.length];
    private final double[] groupWeights = new double[keys.length];
    private final double[] observed = new double[keys.length];
    private final double[] expected = new double[keys.length];
    private final double totalGroupWeight;
    private final double minGroupWeight;
    private final double[] linearWeights;

    Statistics(Predicate<Example> filter, long seed) {
      List<IndexedExample> included =
          indexedExamples.stream().filter(indexed -> filter.test(indexed.example())).toList();
      int[] lastGroupIds = new int[keys.length];
      int previousGroup = -1;
      double weightSum = 0;
      for (IndexedExample indexed : included) {
        Example example = indexed.example();
        int group = example.group();
        double groupWeight = example.weight() * Math.sqrt(groupSizes[group]);
        double liftWeight = Math.sqrt(example.weight() / groupSizes[group]);
        weightSum += group == previousGroup ? 0 : groupWeight;
        previousGroup = group;
        for (int i = 0; i < indexed.ngrams().length; i++) {
          int ngram = indexed.ngrams()[i];
          if (lastGroupIds[ngram] != group + 1) {
            lastGroupIds[ngram] = group + 1;
            groupCounts[ngram]++;
            groupWeights[ngram] += groupWeight;
          }
          observed[ngram] += liftWeight * indexed.observed()[i];
          expected[ngram] += liftWeight * indexed.expected()[i];
        }
      }
      totalGroupWeight = weightSum;
      minGroupWeight = Math.max(MIN_GROUP_COUNT, MIN_GROUP_FRACTION * weightSum);
      boolean[] frequentFlags = new boolean[keys.length];
      for (int ngram = 0; ngram < keys.length; ngram++) {
        frequentFlags[ngram] = isFrequent(ngram);
      }
      linearWeights = fitLinearWeights(included, ngram -> frequentFlags[ngram], seed);
    }

    boolean isFrequent(int ngram) {
      return groupCounts[ngram] >= MIN_GROUP_COUNT && groupWeights[ngram] >= minGroupWeight;
    }

    double computeIdf(int ngram) {
      return Math.log(totalGroupWeight / groupWeights[ngram])
          / Math.log(2 * totalGroupWeight / minGroupWeight);
    }

    double computeLogLift(int ngram) {
      return isFrequent(ngram)
          ? Math.log((observed[ngram] + LIFT_PRIOR) / (expected[ngram] + LIFT_PRIOR))
          : 0;
    }
  }

  /** Fits a linear model of the sentence regression target with AdaGrad. */
  private double[] fitLinearWeights(
      List<IndexedExample> included, IntPredicate isRetained, long seed) {
    List<SentenceSample> sentences = new ArrayList<>();
    included.forEach(indexed -> sentences.addAll(indexed.sentences()));
    double[] linearWeights = new double[keys.length];
    double[] squaredGradients = new double[keys.length];
    Random random = new Random(seed);
    for (int epoch = 0; epoch < EPOCH_COUNT; epoch++) {
      Collections.shuffle(sentences, random);
      for (SentenceSample sentence : sentences) {
        double predicted = ArrayMath.sumAt(linearWeights, sentence.ngrams()) * sentence.scale();
        double gradient = (sentence.target() - predicted) * sentence.scale() * sentence.weight();
        for (int ngram : sentence.ngrams()) {
          if (isRetained.test(ngram)) {
            squaredGradients[ngram] += gradient * gradient;
            linearWeights[ngram] +=
                LEARNING_RATE * gradient / Math.sqrt(INITIAL_ACCUMULATOR + squaredGradients[ngram]);
          }
        }
      }
    }
    return linearWeights;
  }

  /**
   * Rounds to multiples of 1/128. More precision only adds noise, and triples the compressed size.
   */
  private static float quantize(double value) {
    return Math.round(value * 128) / 128f;
  }
}
