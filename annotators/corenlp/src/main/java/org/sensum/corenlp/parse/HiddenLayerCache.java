// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.parse;

import static org.sensum.corenlp.parse.ParserState.FEATURES;
import static org.sensum.corenlp.parse.ParserState.PLACES;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * What each input adds to the hidden layer, beyond what an empty place would. Most places are
 * empty, and so cost nothing. Rows are kept for tags, labels and common words, from their first
 * use: at most 80 MB. Safe for all threads.
 */
final class HiddenLayerCache {
  /** Models list their words by falling frequency. */
  private static final int COMMON_WORDS = 1000;

  private static final String EMPTY = "-NULL-";

  /** The bias plus the rows of all places empty. */
  final float[] base;

  private final ParserWeights weights;
  private final int firstTag;
  private final int[] emptyIds = new int[FEATURES];
  private final AtomicReferenceArray<float[]> kept;

  HiddenLayerCache(ParserWeights weights) {
    this.weights = weights;
    firstTag = weights.firstTag();
    int size = weights.embeddingSize;
    float[] empties = new float[FEATURES * size];
    for (int feature = 0; feature < FEATURES; feature++) {
      emptyIds[feature] =
          switch (feature / PLACES) {
            case 0 -> weights.words.get(EMPTY);
            case 1 -> firstTag + weights.tags.indexOf(EMPTY);
            default -> weights.firstLabel() + weights.labels.indexOf(EMPTY);
          };
      System.arraycopy(weights.embeddings, emptyIds[feature] * size, empties, feature * size, size);
    }
    base = weights.hidden[empties.length].clone();
    Vectors.addProduct(base, empties, weights.hidden, 0);
    kept =
        new AtomicReferenceArray<>(
            (COMMON_WORDS + weights.tags.size() + weights.labels.size()) * FEATURES);
  }

  float[] row(int feature, int id) {
    float[] row = findRow(feature, id);
    return row != null ? row : getRows(feature, new int[] {id})[0];
  }

  /** Returns the row of each of {@code ids}, and computes the uncached ones together. */
  float[][] getRows(int feature, int[] ids) {
    int size = weights.embeddingSize;
    float[][] rows = new float[ids.length][];
    List<float[]> newRows = new ArrayList<>();
    List<float[]> differences = new ArrayList<>();
    for (int k = 0; k < ids.length; k++) {
      float[] row = findRow(feature, ids[k]);
      if (row == null) {
        float[] difference = new float[size];
        for (int i = 0; i < size; i++) {
          difference[i] =
              weights.embeddings[ids[k] * size + i]
                  - weights.embeddings[emptyIds[feature] * size + i];
        }
        differences.add(difference);
        row = new float[base.length];
        newRows.add(row);
      }
      rows[k] = row;
    }
    Vectors.addProducts(
        newRows.toArray(new float[0][]),
        differences.toArray(new float[0][]),
        weights.hidden,
        feature * size);
    for (int k = 0; k < ids.length; k++) {
      if (isCacheable(ids[k]) && findRow(feature, ids[k]) == null) {
        kept.set(getSlot(feature, ids[k]), rows[k]);
      }
    }
    return rows;
  }

  private float @Nullable [] findRow(int feature, int id) {
    return isCacheable(id) ? kept.get(getSlot(feature, id)) : null;
  }

  private boolean isCacheable(int id) {
    return id < COMMON_WORDS || id >= firstTag;
  }

  private int getSlot(int feature, int id) {
    return (id < firstTag ? id : id - firstTag + COMMON_WORDS) * FEATURES + feature;
  }
}
