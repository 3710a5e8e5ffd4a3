package org.sensum.core.query;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.sensum.core.text.Punctuation;
import org.sensum.core.text.Term;
import org.sensum.core.trees.ArrayMath;

/** The binary features that tell a specific question from a request for a broad summary. */
public final class QueryTypeFeatures {
  /** A passage matches if it has this fraction of the best passage's coverage. */
  private static final double MIN_RELATIVE_COVERAGE = 0.5;

  // Keywords name a topic if this many passages match them, or fewer that are much of the text.
  private static final int MIN_TOPIC_MATCH_COUNT = 48;
  private static final int MIN_DENSE_MATCH_COUNT = 12;
  private static final double MIN_DENSE_MATCH_FRACTION = 0.15;

  private static final Set<String> SUMMARY_VERB_STEMS =
      Set.of("compar", "describ", "discuss", "summar", "summaris");

  private QueryTypeFeatures() {}

  /** Returns the {@link SparseWeights} keys of the features that are present. */
  public static int[] computeKeys(QueryMatch match) {
    List<Term> terms = match.query.terms();
    List<String> features = new ArrayList<>(List.of("bias"));
    if (match.index.language.isEnglish()) {
      terms.forEach(term -> features.add("word " + term.stem()));
    }
    if (isSentence(match.query)) {
      features.add(match.query.text().matches("(?s).*[?？؟;]\\W*") ? "question" : "statement");
    } else {
      // Keywords are specific if few passages match them.
      long matchCount = countMatches(match);
      for (int bound = 8; bound <= matchCount; bound *= 2) {
        features.add("matches " + bound);
      }
      features.add("keywords");
    }
    return features.stream()
        .mapToInt(feature -> SparseWeights.computeKey(feature.hashCode()))
        .distinct()
        .toArray();
  }

  /**
   * Returns whether the query is an instruction such as "Summarize", or keywords that name a topic.
   */
  static boolean isEvidentlyBroad(QueryMatch match) {
    if (isSentence(match.query)) {
      return match.query.terms().stream()
          .limit(1)
          .map(Term::stem)
          .anyMatch(SUMMARY_VERB_STEMS::contains);
    }
    long matchCount = countMatches(match);
    return matchCount >= MIN_TOPIC_MATCH_COUNT
        || matchCount
            >= Math.max(MIN_DENSE_MATCH_COUNT, MIN_DENSE_MATCH_FRACTION * match.index.size());
  }

  private static long countMatches(QueryMatch match) {
    double threshold = MIN_RELATIVE_COVERAGE * ArrayMath.computeMaxOrZero(match.coverage);
    return Arrays.stream(match.coverage).filter(value -> value > threshold).count();
  }

  private static boolean isSentence(Query query) {
    String text = query.text().strip();
    return (!text.isEmpty() && Punctuation.isTerminatorAt(text, text.length() - 1))
        || query.terms().size() - query.getContentStems().size() >= 2;
  }
}
