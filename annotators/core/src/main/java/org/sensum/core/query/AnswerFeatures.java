package org.sensum.core.query;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.text.Term;
import org.sensum.core.trees.ArrayMath;
import org.sensum.core.trees.FeatureTable;

/** The features of each candidate of a {@link QueryMatch}. Stored models find them by name. */
public final class AnswerFeatures {
  /** The column with the weighted fraction of the query that a passage matches by spelling. */
  public static final String LEXICAL_COVERAGE = "lexicalCoverage";

  /** Bounds the search in a text that is one long paragraph. */
  private static final int MAX_PARAGRAPH_DISTANCE = 12;

  private final QueryMatch match;
  private final AnswerIndex index;
  private final FeatureTable table;
  private final IntSet queryUnigrams = new IntOpenHashSet();

  private AnswerFeatures(QueryMatch match) {
    this.match = match;
    index = match.index;
    table = new FeatureTable(match.candidates.length);
    match.terms.forEach(term -> queryUnigrams.add(term.unigram));
  }

  /** Returns one row for each of {@link QueryMatch#candidates}. */
  public static FeatureTable of(QueryMatch match) {
    AnswerFeatures features = new AnswerFeatures(match);
    features.addTermMatches();
    features.addNeighborMatches();
    features.addWordOrder();
    features.addPassageShape();
    return features.table;
  }

  private void addTermMatches() {
    double[] corpusWeights = match.computeWeights(term -> term.corpusIdf);
    double[] idfWeights =
        match.computeWeights(
            term -> term.unigram == TermMatch.ABSENT ? 0 : index.getLocalIdf(term.unigram));
    double meanLength =
        index.passages.stream()
            .mapToInt(passage -> passage.terms().unigrams().length)
            .average()
            .orElse(1);
    double[] bm25 =
        match.tabulateCandidates(i ->
            match.computeMean(
                idfWeights,
                term -> Bm25.saturateFrequency(getTerms(i).unigrams(), term.unigram, meanLength)));
    double maxBm25 = ArrayMath.computeMaxOrZero(bm25) + 1e-9;
    table.add("bm25", bm25);
    table.add("relativeBm25", row -> bm25[row] / maxBm25);
    addWithGap(LEXICAL_COVERAGE, i -> match.computeMean(match.weights, term -> term.lexical[i]));
    addWithGap("coverage", i -> match.coverage[i]);
    addWithGap("corpusCoverage", i -> match.computeMean(corpusWeights, term -> term.semantic[i]));
    addColumn("contextCoverage", i -> match.computeMean(match.weights, term -> term.contextual[i]));
    addColumn(
        "exclusiveMatch",
        i ->
            match.computeMean(
                corpusWeights,
                term ->
                    term.semantic[i]
                        * term.semantic[i]
                        * term.semantic[i]
                        / (term.passageFrequency + 0.5)));
    addWithGap("vectorCosine", i -> match.cosines[i]);
    table.addConstant("queryLength", Math.log1p(match.terms.size()));
    table.addConstant("hasVectors", index.hasVectors() ? 1 : 0);
  }

  private void addNeighborMatches() {
    addColumn("previousCoverage", i -> match.isInSameSection(i, i - 1) ? match.coverage[i - 1] : 0);
    addColumn("nextCoverage", i -> match.isInSameSection(i, i + 1) ? match.coverage[i + 1] : 0);
    addColumn(
        "previousAddedCoverage",
        i ->
            isInSameParagraph(i, i - 1)
                ? match.computeMean(
                    match.weights, term -> Math.max(0, term.semantic[i - 1] - term.semantic[i]))
                : 0);
    addWithGap(
        "coverageBefore",
        i -> match.computeMean(match.weights, term -> match.computeNearbyMatch(term, i, -1, 0.8)));
    addColumn(
        "coverageAfter",
        i -> match.computeMean(match.weights, term -> match.computeNearbyMatch(term, i, 1, 0.7)));
    addWithGap(
        "paragraphCoverage",
        i -> match.computeMean(match.weights, term -> computeParagraphMatch(term, i)));
  }

  private double computeParagraphMatch(TermMatch term, int passage) {
    double best = 0;
    for (int i = passage - MAX_PARAGRAPH_DISTANCE; i <= passage + MAX_PARAGRAPH_DISTANCE; i++) {
      best = isInSameParagraph(passage, i) ? Math.max(best, term.semantic[i]) : best;
    }
    return best;
  }

  private void addWordOrder() {
    List<Term> terms = match.query.terms();
    Set<List<String>> bigrams = new HashSet<>();
    for (int i = 1; i < terms.size(); i++) {
      bigrams.add(List.of(terms.get(i - 1).stem(), terms.get(i).stem()));
    }
    Set<String> stopWords =
        terms.stream()
            .filter(term -> !term.isContent())
            .map(Term::stem)
            .collect(Collectors.toSet());
    double maxIdf = Bm25.computeIdf(0, index.size());
    addWithGap(
        "bigramMatch",
        i -> {
          int[] unigrams = getTerms(i).unigrams();
          Set<List<String>> unmatched = new HashSet<>(bigrams);
          double sum = 0;
          for (int k = 1; k < unigrams.length; k++) {
            if (unmatched.remove(List.of(getStem(unigrams[k - 1]), getStem(unigrams[k])))) {
              sum +=
                  Math.min(
                      1,
                      (index.getLocalIdf(unigrams[k - 1]) + index.getLocalIdf(unigrams[k]))
                          / maxIdf);
            }
          }
          return sum / (terms.size() + 1);
        });
    addColumn(
        "stopWordMatch",
        i ->
            Arrays.stream(getTerms(i).unigrams())
                    .filter(unigram ->
                        !index.vocabulary.isContent(unigram)
                            && stopWords.contains(getStem(unigram)))
                    .distinct()
                    .mapToDouble(index::getLocalIdf)
                    .sum()
                / (maxIdf * (match.terms.size() + 1)));
    addColumn(
        "earlyMatch",
        i -> match.computeMean(match.weights, term -> computeEarliness(term.unigram, i)));
  }

  /** A query term near the start of a sentence is likely to be its subject. */
  private double computeEarliness(int unigram, int passage) {
    int[] unigrams = getTerms(passage).unigrams();
    for (int position = 0; position < unigrams.length; position++) {
      if (unigrams[position] == unigram) {
        return 1 / (1 + position / 4.0);
      }
    }
    return 0;
  }

  private void addPassageShape() {
    AnswerType answerType = match.query.getAnswerType();
    double maxIdf = Bm25.computeIdf(0, index.size());
    addColumn(
        "answerType",
        i ->
            answerType.computeMatch(
                getTerms(i), index.vocabulary, unigram -> !queryUnigrams.contains(unigram)));
    addColumn("length", i -> Math.log(getTerms(i).unigrams().length + 3.0));
    addColumn("novelTermCount", i -> Math.log1p(findNovelTerms(i).length));
    addColumn(
        "novelTermIdf",
        i ->
            Arrays.stream(findNovelTerms(i)).mapToDouble(index::getLocalIdf).sum()
                / (maxIdf * (findNovelTerms(i).length + 3)));
    addColumn("startsParagraph", i -> isInSameParagraph(i, i - 1) ? 0 : 1);
    addColumn("relativePosition", i -> (double) i / index.size());
  }

  private int[] findNovelTerms(int passage) {
    return Arrays.stream(getTerms(passage).contentUnigrams())
        .filter(unigram -> !queryUnigrams.contains(unigram))
        .toArray();
  }

  private void addColumn(String name, IntToDoubleFunction valueOfPassage) {
    table.add(name, match.tabulateCandidates(valueOfPassage));
  }

  private void addWithGap(String name, IntToDoubleFunction valueOfPassage) {
    table.addWithGap(name, match.tabulateCandidates(valueOfPassage));
  }

  private boolean isInSameParagraph(int passage, int other) {
    return match.isInSameSection(passage, other)
        && index.passages.get(other).paragraph() == index.passages.get(passage).paragraph();
  }

  private EncodedSentence getTerms(int passage) {
    return index.passages.get(passage).terms();
  }

  private String getStem(int unigram) {
    return index.vocabulary.getStem(unigram);
  }
}
