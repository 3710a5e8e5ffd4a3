package org.sensum.core.ranking;

import java.util.Arrays;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.trees.FeatureTable;

/**
 * Features of a sentence from where its n-grams occurred last and occur next. They distinguish a
 * sentence that introduces a topic from one that continues or repeats it.
 */
final class RecurrenceFeatures {
  private static final int ABSENT = -1;

  /** A unigram resumes an earlier topic if its last occurrence is more sentences back than this. */
  private static final int MAX_CONTINUATION_DISTANCE = 5;

  private final StemmedText text;
  private final double[] idf;
  private final FeatureTable table;

  /** By n-gram: the last sentence so far that contains it. */
  private final int[] lastSentences;

  private RecurrenceFeatures(FeatureTable table, StemmedText text, double[] idf) {
    this.table = table;
    this.text = text;
    this.idf = idf;
    lastSentences = new int[text.getNgramCount()];
    Arrays.fill(lastSentences, ABSENT);
  }

  static void addFeatures(FeatureTable table, StemmedText text, double[] idf) {
    RecurrenceFeatures features = new RecurrenceFeatures(table, text, idf);
    features.addBigramFeatures();
    features.addUnigramFeatures();
  }

  private void addBigramFeatures() {
    double[] repeatedLater = new double[text.size()];
    double[] repeatedEarlier = new double[text.size()];
    double[] sharedRuns = new double[text.size()];
    for (int i = 0; i < text.size(); i++) {
      int previousSource = ABSENT;
      for (int bigram : text.sentences.get(i).bigrams()) {
        int source = lastSentences[bigram];
        if (text.sentenceFrequency[bigram] > 1) {
          (source == ABSENT ? repeatedLater : repeatedEarlier)[i] += idf[bigram];
        }
        // Consecutive bigrams from the same sentence indicate a copied phrase.
        if (source != ABSENT && source != i && source == previousSource) {
          sharedRuns[i]++;
          sharedRuns[source]++;
        }
        previousSource = source;
        lastSentences[bigram] = i;
      }
    }
    addDensity("bigramsRepeatedLater", repeatedLater);
    addDensity("bigramsRepeatedEarlier", repeatedEarlier);
    addDensity("sharedBigramRuns", sharedRuns);
  }

  private void addUnigramFeatures() {
    double[] introduced = new double[text.size()];
    double[] resumed = new double[text.size()];
    double[] backwardCohesion = new double[text.size()];
    double[] forwardCohesion = new double[text.size()];
    for (int i = 0; i < text.size(); i++) {
      for (int unigram : text.sentences.get(i).contentUnigrams()) {
        int source = lastSentences[unigram];
        if (source == ABSENT) {
          introduced[i] += idf[unigram];
        } else {
          backwardCohesion[i] += idf[unigram] / (i - source);
          forwardCohesion[source] += idf[unigram] / (i - source);
          resumed[i] += i - source > MAX_CONTINUATION_DISTANCE ? idf[unigram] : 0;
        }
        lastSentences[unigram] = i;
      }
    }
    addDensity("introducedUnigrams", introduced);
    addDensity("resumedUnigrams", resumed);
    addDensity("backwardCohesion", backwardCohesion);
    addDensity("forwardCohesion", forwardCohesion);
  }

  private void addDensity(String name, double[] sums) {
    table.add(name, i -> sums[i] / SentenceSpace.getSmoothedWordCount(text, i));
  }
}
