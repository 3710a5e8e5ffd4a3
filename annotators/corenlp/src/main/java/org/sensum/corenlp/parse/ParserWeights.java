// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.sensum.corenlp.model.FlatInput;
import org.sensum.corenlp.model.FlatOutput;
import org.sensum.corenlp.model.HashedIndex;

/** The numbers of one of CoreNLP's neural dependency parsers. */
public final class ParserWeights {
  /** Words, then tags, then labels, are numbered in one series. */
  final HashedIndex words;

  final List<String> tags;
  final List<String> labels;
  final int embeddingSize;
  final float[] embeddings;

  /** A row for each input, over the hidden units; then the bias. */
  final float[][] hidden;

  /** A row for each hidden unit, over the transitions. */
  final float[][] output;

  private ParserWeights(
      HashedIndex words,
      List<String> tags,
      List<String> labels,
      float[] embeddings,
      float[][] hidden,
      float[][] output) {
    this.words = words;
    this.tags = tags;
    this.labels = labels;
    this.embeddings = embeddings;
    this.hidden = hidden;
    this.output = output;
    embeddingSize = (hidden.length - 1) / ParserState.FEATURES;
  }

  /** Reads a model as CoreNLP ships it: gzipped lines of numbers. */
  public static ParserWeights fromStock(InputStream gzipped) throws IOException {
    BufferedReader in =
        new BufferedReader(new InputStreamReader(new GZIPInputStream(gzipped, 1 << 16), UTF_8));
    Map<String, String> header = new HashMap<>();
    while (!header.containsKey("preComputed")) {
      String[] setting = line(in).split("=", 2);
      header.put(setting[0], setting[1]);
    }
    int wordCount = Integer.parseInt(header.get("dict"));
    int tagCount = Integer.parseInt(header.get("pos"));
    int labelCount = Integer.parseInt(header.get("label"));
    int size = Integer.parseInt(header.get("embeddingSize"));
    int hiddenSize = Integer.parseInt(header.get("hiddenSize"));

    List<String> names = new ArrayList<>();
    float[] embeddings = new float[(wordCount + tagCount + labelCount) * size];
    for (int at = 0; at < embeddings.length; at += size) {
      String[] nameAndNumbers = line(in).split(" ", 2);
      names.add(nameAndNumbers[0]);
      System.arraycopy(numbers(nameAndNumbers[1], size), 0, embeddings, at, size);
    }
    Map<String, Integer> words = new HashMap<>();
    for (int id = 0; id < wordCount; id++) {
      words.put(names.get(id), id);
    }
    return new ParserWeights(
        HashedIndex.of(words),
        List.copyOf(names.subList(wordCount, wordCount + tagCount)),
        List.copyOf(names.subList(wordCount + tagCount, names.size())),
        embeddings,
        rows(in, size * ParserState.FEATURES + 1, hiddenSize),
        rows(in, hiddenSize, 2 * labelCount - 1));
  }

  static ParserWeights read(FlatInput in) throws IOException {
    return new ParserWeights(
        HashedIndex.read(in), in.names(), in.names(), in.floats(), in.matrix(), in.matrix());
  }

  public void write(FlatOutput out) throws IOException {
    words.write(out);
    out.names(tags);
    out.names(labels);
    out.floats(embeddings);
    out.matrix(hidden);
    out.matrix(output);
  }

  int firstTag() {
    return firstLabel() - tags.size();
  }

  int firstLabel() {
    return embeddings.length / embeddingSize - labels.size();
  }

  private static float[][] rows(BufferedReader in, int count, int width) throws IOException {
    float[][] rows = new float[count][];
    for (int i = 0; i < count; i++) {
      rows[i] = numbers(line(in), width);
    }
    return rows;
  }

  private static float[] numbers(String line, int count) {
    String[] fields = line.split(" ", -1);
    float[] numbers = new float[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = Float.parseFloat(fields[i]);
    }
    return numbers;
  }

  private static String line(BufferedReader in) throws IOException {
    String line = in.readLine();
    if (line == null) {
      throw new EOFException("it is cut short");
    }
    return line;
  }
}
