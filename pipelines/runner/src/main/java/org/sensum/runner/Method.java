package org.sensum.runner;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import org.sensum.core.SensumException;

/** The summarization methods. Each is defined by the aggregate descriptor of its name. */
public enum Method {
  /** A two-stage learned ranker, then maximum-coverage selection. The default. */
  FUSION,
  /**
   * The first stage of fusion, which needs only tokens and stems, in any language that has a
   * stemmer.
   */
  QUICK,
  /** Sense relevance: ceaList3. */
  SENSES,
  /** Sense relevance times the number of nominal dependencies: ceaList1. */
  SENSES_NOMINAL,
  /** Proximity of the topic words: ceaList2. */
  COMPACTNESS,
  /** Document context and user context from bookmarks: SCSum. */
  SOCIAL,
  /** Document context alone: DCDSum. */
  DOCUMENT_CONTEXT,
  /** Centrality within the document: DCISum. */
  LEXRANK,
  /** Random sentences: RANDSum. */
  RANDOM,
  /** Bigrams weighted by document frequency. */
  COVERAGE,
  /** Okapi BM25 over sentences: the baseline for questions. */
  BM25,
  /** The leading sentences. */
  LEAD;

  /**
   * Parses a method name.
   *
   * @param label a name such as {@code senses-nominal}
   * @return the method
   * @throws SensumException if {@code label} is unknown
   */
  public static Method ofLabel(String label) {
    for (Method method : values()) {
      if (method.label().equals(label)) {
        return method;
      }
    }
    throw new SensumException(
        "there is no method '%s'; choose from %s"
            .formatted(label, Arrays.stream(values()).map(Method::label).collect(joining(", "))));
  }

  /**
   * Returns the name on the command line and in results.
   *
   * @return a name such as {@code senses-nominal}
   */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * Tests whether the method uses bookmarks. It parses the method's descriptor.
   *
   * @return whether the aggregate declares the parameter {@code socialModel}
   */
  public boolean readsBookmarks() {
    return Parameters.of(Descriptors.readByName(descriptorName())).isDeclared("", "socialModel");
  }

  /**
   * Tests whether the method can delete parts of sentences. It parses the method's descriptor.
   *
   * @return whether the aggregate declares the parameter {@code compress}
   */
  public boolean supportsCompression() {
    return Parameters.of(Descriptors.readByName(descriptorName())).isDeclared("", "compress");
  }

  /**
   * Returns the UIMA import name of the method's aggregate.
   *
   * @return a name such as {@code org.sensum.methods.fusion}
   */
  public String descriptorName() {
    return "org.sensum.methods." + label();
  }

  @Override
  public String toString() {
    return label();
  }
}
