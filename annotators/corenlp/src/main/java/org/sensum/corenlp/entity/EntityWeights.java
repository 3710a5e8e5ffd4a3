// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.entity;

import edu.stanford.nlp.ie.crf.CRFClassifier;
import edu.stanford.nlp.ie.crf.CRFLabel;
import edu.stanford.nlp.util.Index;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sensum.corenlp.model.Fields;
import org.sensum.corenlp.model.FlatInput;
import org.sensum.corenlp.model.FlatOutput;
import org.sensum.corenlp.model.HashedIndex;
import org.sensum.corenlp.model.PolynomialHash;

/** The numbers of CoreNLP's three-class entity model, in flat arrays. */
public final class EntityWeights {
  /** The first is the label of words outside any entity. */
  final List<String> labels;

  final HashedIndex clusters;
  final HashedIndex lowerCaseWords;

  /** From a feature's name to where its weights start. */
  private final HashedIndex features;

  /** A weight for each label or, for a feature of an edge, each pair (previous, current). */
  private final float[] weights;

  private EntityWeights(
      List<String> labels,
      HashedIndex clusters,
      HashedIndex lowerCaseWords,
      HashedIndex features,
      float[] weights) {
    this.labels = labels;
    this.clusters = clusters;
    this.lowerCaseWords = lowerCaseWords;
    this.features = features;
    this.weights = weights;
  }

  /** Takes the numbers out of CoreNLP's classifier, which has no public way to give them. */
  public static EntityWeights fromStock(CRFClassifier<?> stock) {
    Index<String> names = Fields.read(stock, "featureIndex");
    float[][] rows = Fields.read(stock, "weights");
    List<Index<CRFLabel>> columns = Fields.read(stock, "labelIndices");
    int labelCount = stock.classIndex.size();
    int size = 0;
    for (float[] row : rows) {
      size += row.length;
    }
    float[] weights = new float[size];
    Map<String, Integer> features = new HashMap<>();
    int start = 0;
    for (int feature = 0; feature < rows.length; feature++) {
      float[] row = rows[feature];
      for (int column = 0; column < row.length; column++) {
        int[] labels = columns.get(row.length == labelCount ? 0 : 1).get(column).getLabel();
        weights[start + (labels.length == 1 ? labels[0] : labels[0] * labelCount + labels[1])] =
            row[column];
      }
      features.put(names.get(feature), start);
      start += row.length;
    }
    Map<String, String> lexicon = Fields.read(stock.featureFactories.get(0), "lexicon");
    Map<String, Integer> clusters = new HashMap<>();
    lexicon.forEach((word, cluster) -> clusters.put(word, Integer.valueOf(cluster)));
    Map<String, Integer> lowerCaseWords = new HashMap<>();
    stock.getKnownLCWords().forEach(word -> lowerCaseWords.put(word, 0));
    return new EntityWeights(
        stock.classIndex.objectsList(),
        HashedIndex.of(clusters),
        HashedIndex.of(lowerCaseWords),
        HashedIndex.of(features),
        weights);
  }

  static EntityWeights read(FlatInput in) throws IOException {
    return new EntityWeights(
        in.names(), HashedIndex.read(in), HashedIndex.read(in), HashedIndex.read(in), in.floats());
  }

  public void write(FlatOutput out) throws IOException {
    out.names(labels);
    clusters.write(out);
    lowerCaseWords.write(out);
    features.write(out);
    out.floats(weights);
  }

  /** Adds the weights of the feature whose name is a value and then a template, if there is one. */
  void add(PolynomialHash value, PolynomialHash template, double[] scores) {
    int start = features.get(value.then(template).hash());
    if (start != HashedIndex.ABSENT) {
      for (int i = 0; i < scores.length; i++) {
        scores[i] += weights[start + i];
      }
    }
  }
}
