// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.parse;

import static org.sensum.corenlp.parse.ParserState.FEATURES;
import static org.sensum.corenlp.parse.ParserState.FIRST_CHILD_PLACE;
import static org.sensum.corenlp.parse.ParserState.PLACES;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sensum.corenlp.model.FlatInput;
import org.sensum.corenlp.model.HashedIndex;
import org.sensum.engines.resources.ModelResource;

/**
 * CoreNLP's dependency parser (Chen and Manning 2014): the same network and the same greedy search,
 * in time proportional to the length of the sentence. Safe for all threads.
 */
public final class NeuralParser {
  private static final String ROOT = "-ROOT-";
  private static final String UNKNOWN = "-UNKNOWN-";
  private static final int ROOT_LABEL = 0;

  /** The index of the top of the stack in {@link ParserState#fillPlaces}. */
  private static final int STACK_TOP_POSITION = 2;

  /** A longer sentence, from another segmenter, does not retain its rows of 4 KB each. */
  private static final int MAX_RETAINED_TOKEN_COUNT = 500;

  private static final List<String> SUBJECTS = List.of("nsubj", "csubj");

  private final ParserWeights weights;
  private final HiddenLayerCache hiddenRows;

  /** All but the first of the model's labels, which stands for an empty place. */
  private final List<String> arcLabels;

  private NeuralParser(ParserWeights weights) {
    this.weights = weights;
    hiddenRows = new HiddenLayerCache(weights);
    arcLabels = weights.labels.subList(1, weights.labels.size());
  }

  /** Returns the converted English model, which {@code models} loads once. */
  public static NeuralParser loadEnglish(ModelResource models) {
    return models.getModel(
        FlatInput.createLoader(
            "parser model", NeuralParser.class, in -> new NeuralParser(ParserWeights.read(in))),
        "classpath:/org/sensum/corenlp/model/parser.flat");
  }

  /** Reads a model in CoreNLP's gzipped text format, which takes seconds. */
  public static NeuralParser readStock(InputStream in) throws IOException {
    return new NeuralParser(ParserWeights.fromStock(in));
  }

  /** One arc for each word. */
  public List<Arc> parse(String[] words, String[] tags) {
    ParserState state = new ParserState(words.length);
    Scorer scorer = new Scorer(words, tags);
    while (!state.isFinished()) {
      if (state.canJoinWords()) {
        takeBest(scorer.score(state), state);
      } else if (state.canShift()) {
        state.shift();
      } else {
        state.rightArc(ROOT_LABEL);
      }
    }
    List<Arc> arcs = new ArrayList<>(words.length);
    for (int token = 1; token <= words.length; token++) {
      int head = state.heads[token] == 0 ? token : state.heads[token];
      arcs.add(new Arc(head - 1, arcLabels.get(state.labels[token])));
    }
    markPassiveSubjects(arcs);
    return arcs;
  }

  /**
   * CoreNLP's one correction to the network: a verb with a passive auxiliary has such a subject.
   */
  private static void markPassiveSubjects(List<Arc> arcs) {
    boolean[] passive = new boolean[arcs.size()];
    for (Arc arc : arcs) {
      passive[arc.head()] |= arc.label().equals("aux:pass");
    }
    arcs.replaceAll(arc ->
        passive[arc.head()] && SUBJECTS.contains(arc.label())
            ? new Arc(arc.head(), arc.label().concat(":pass"))
            : arc);
  }

  /** The scores are those of a left arc with each label, a right arc with each, and a shift. */
  private void takeBest(float[] scores, ParserState state) {
    int labels = arcLabels.size();
    int shift = 2 * labels;
    int best = ROOT_LABEL + 1;
    for (int move = best + 1; move < (state.canShift() ? shift + 1 : shift); move++) {
      if (scores[move] > scores[best] && move != labels + ROOT_LABEL) {
        best = move;
      }
    }
    if (best == shift) {
      state.shift();
    } else if (best < labels) {
      state.leftArc(best);
    } else {
      state.rightArc(best - labels);
    }
  }

  /** The forward pass for one sentence. */
  private final class Scorer {
    private final int[] wordIds;
    private final int[] tagIds;
    private final int firstArcLabel = weights.firstLabel() + 1;
    private final int[] places = new int[PLACES];
    private final float[][] active = new float[FEATURES][];
    private final float[] hidden = new float[hiddenRows.base.length];
    private final float[] scores = new float[weights.output[0].length];

    /** By position in the parser state, and by token. A rare word's row is costly. */
    private final float[][][] wordRows = new float[PLACES][][];

    Scorer(String[] words, String[] tags) {
      wordIds = new int[words.length + 1];
      tagIds = new int[words.length + 1];
      for (int token = 0; token <= words.length; token++) {
        int word = weights.words.get(token == 0 ? ROOT : words[token - 1]);
        wordIds[token] = word == HashedIndex.ABSENT ? weights.words.get(UNKNOWN) : word;
        int tag = weights.tags.indexOf(token == 0 ? ROOT : tags[token - 1]);
        tagIds[token] = weights.firstTag() + (tag < 0 ? weights.tags.indexOf(UNKNOWN) : tag);
      }
      for (int position = 0; position < PLACES; position++) {
        // Nearly every word passes through the top of the stack and the front of the buffer.
        boolean isFrequent = position >= STACK_TOP_POSITION && position < FIRST_CHILD_PLACE;
        wordRows[position] =
            isFrequent && wordIds.length <= MAX_RETAINED_TOKEN_COUNT
                ? hiddenRows.getRows(position, wordIds)
                : new float[wordIds.length][];
      }
    }

    float[] score(ParserState state) {
      state.fillPlaces(places);
      int count = 0;
      for (int place = 0; place < PLACES; place++) {
        int token = places[place];
        if (token != state.none) {
          active[count++] = getWordRow(place, token);
          active[count++] = hiddenRows.row(PLACES + place, tagIds[token]);
          if (place >= FIRST_CHILD_PLACE) {
            int feature = 2 * PLACES + place - FIRST_CHILD_PLACE;
            active[count++] = hiddenRows.row(feature, firstArcLabel + state.labels[token]);
          }
        }
      }
      System.arraycopy(hiddenRows.base, 0, hidden, 0, hidden.length);
      Vectors.addRows(hidden, active, count);
      Vectors.cube(hidden);
      Arrays.fill(scores, 0);
      Vectors.addProduct(scores, hidden, weights.output, 0);
      return scores;
    }

    private float[] getWordRow(int position, int token) {
      if (wordIds.length > MAX_RETAINED_TOKEN_COUNT) {
        return hiddenRows.row(position, wordIds[token]);
      }
      if (wordRows[position][token] == null) {
        wordRows[position][token] = hiddenRows.row(position, wordIds[token]);
      }
      return wordRows[position][token];
    }
  }
}
