// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.entity;

import edu.stanford.nlp.math.ArrayMath;
import edu.stanford.nlp.process.Americanize;
import java.util.Arrays;
import org.sensum.core.text.WordCache;
import org.sensum.corenlp.model.FlatInput;
import org.sensum.engines.resources.ModelResource;

/**
 * CoreNLP's three-class entity recognizer (Finkel et al. 2005): the same conditional random field
 * and the same Viterbi search, without building the names of features. Safe for all threads.
 */
public final class EntityLabeller {
  public static final String OUTSIDE = "O";

  private final EntityWeights weights;
  private final WordCache<EntityWord> known = new WordCache<>(60_000);

  private EntityLabeller(EntityWeights weights) {
    this.weights = weights;
  }

  /** Returns the converted English model, which {@code models} loads once. */
  public static EntityLabeller load(ModelResource models) {
    return models.getModel(
        FlatInput.createLoader(
            "entity model", EntityLabeller.class, in -> new EntityLabeller(EntityWeights.read(in))),
        "classpath:/org/sensum/corenlp/model/entity.flat");
  }

  /**
   * PERSON, LOCATION, ORGANIZATION or {@link #OUTSIDE} for each word of a sentence.
   *
   * @param properNouns which words are tagged NNP
   */
  public String[] labels(String[] words, boolean[] properNouns) {
    EntityWord[] seen = new EntityWord[words.length];
    for (int at = 0; at < words.length; at++) {
      seen[at] =
          known.get(words[at], word -> new EntityWord(Americanize.americanize(word), weights));
    }
    SentenceFeatures features = new SentenceFeatures(weights, seen, properNouns);
    int count = weights.labels.size();
    int[] bestPrevious = new int[words.length * count];
    double[] paths = new double[count];
    Arrays.fill(paths, 1, count, Double.NEGATIVE_INFINITY);
    for (int at = 0; at < words.length; at++) {
      double[] extended = features.nodeScores(at);
      double[] edges = features.edgeScores(at);
      for (int label = 0; label < count; label++) {
        int best = 0;
        for (int previous = 1; previous < count; previous++) {
          if (paths[previous] + edges[previous * count + label]
              > paths[best] + edges[best * count + label]) {
            best = previous;
          }
        }
        extended[label] += paths[best] + edges[best * count + label];
        bestPrevious[at * count + label] = best;
      }
      paths = extended;
    }
    String[] labels = new String[words.length];
    int label = ArrayMath.argmax(paths);
    for (int at = words.length - 1; at >= 0; at--) {
      labels[at] = weights.labels.get(label);
      label = bestPrevious[at * count + label];
    }
    return labels;
  }
}
